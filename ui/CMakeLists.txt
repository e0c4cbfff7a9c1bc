flipwise_sources(ui *)
add_library(flipwise_ui STATIC ${ui})
set_target_properties(flipwise_ui PROPERTIES AUTOMOC ON)
target_link_libraries(flipwise_ui PUBLIC flipwise_model Qt6::Widgets PRIVATE Qt6::Svg)
