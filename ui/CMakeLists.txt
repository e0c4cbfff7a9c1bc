flipwise_sources(ui .)
add_library(flipwise_ui STATIC ${ui})
set_target_properties(flipwise_ui PROPERTIES AUTOMOC ON)
target_link_libraries(flipwise_ui PUBLIC flipwise_model Qt6::Widgets)

if(TARGET Qt6::Svg)
    target_link_libraries(flipwise_ui PRIVATE Qt6::Svg)
    target_compile_definitions(flipwise_ui PUBLIC FLIPWISE_HAS_SVG)
endif()
