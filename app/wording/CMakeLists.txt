add_library(flipwise_wording STATIC
    generate_wording.cpp
    languages.cpp
    puzzle_wording.cpp
    read_wording.cpp
    step_caption.cpp
    step_wording.cpp
)
target_link_libraries(flipwise_wording PUBLIC flipwise_solver Qt6::Core)
