add_library(flipwise_levels STATIC
    level_catalog.cpp
    level_texts.cpp
)
target_link_libraries(flipwise_levels PUBLIC flipwise_model Qt6::Core)

set(folder ${PROJECT_SOURCE_DIR}/resources/levels)
qt_add_resources(flipwise_levels levels PREFIX /levels BASE ${folder} FILES ${folder}/plus.json ${folder}/trio.json)
