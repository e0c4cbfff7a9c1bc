add_library(flipwise_model STATIC
    model/board.cpp
    model/puzzle.cpp
    model/rule.cpp
    model/solution.cpp
)

add_library(flipwise_solver STATIC
    search.cpp
    solve.cpp
)
target_link_libraries(flipwise_solver PUBLIC flipwise_model tl::expected PRIVATE hwy::hwy Threads::Threads)

add_subdirectory(generate)
add_subdirectory(methods)
add_subdirectory(plus)
add_subdirectory(text)
add_subdirectory(trio)
