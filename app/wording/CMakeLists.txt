add_library(flipwise_wording STATIC
    puzzle_wording.cpp
)
target_link_libraries(flipwise_wording PUBLIC flipwise_solver Qt6::Core)
