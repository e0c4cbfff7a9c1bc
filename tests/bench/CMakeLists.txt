find_package(benchmark REQUIRED)

# What every benchmark program shares: the table with its ratios, and the measures.
add_library(flipwise_bench_support STATIC measures.cpp report.cpp)
target_link_libraries(flipwise_bench_support PUBLIC flipwise_test_support benchmark::benchmark)

add_executable(flipwise-bench
    cli_bench.cpp
    main.cpp
    plus_bench.cpp
    reasons_bench.cpp
    trio_bench.cpp
)
target_link_libraries(flipwise-bench PRIVATE flipwise_bench_support)
target_compile_definitions(flipwise-bench PRIVATE FLIPWISE_CP_SAT_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/trio_cp_sat.py")

add_dependencies(flipwise-bench flipwise-cli)
target_compile_definitions(flipwise-bench PRIVATE FLIPWISE_CLI="$<TARGET_FILE:flipwise-cli>")

# A peer, measured where it is installed.
find_library(M4RI_LIBRARY m4ri)
if(M4RI_LIBRARY)
    target_sources(flipwise-bench PRIVATE m4ri_bench.cpp)
    target_link_libraries(flipwise-bench PRIVATE ${M4RI_LIBRARY})
else()
    message(STATUS "M4RI was not found: the benchmarks will not compare with it")
endif()

# Needs an X display, and /proc.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(flipwise-window-bench launch_bench.cpp window_bench.cpp)
    target_link_libraries(flipwise-window-bench PRIVATE flipwise_bench_support flipwise_test_player xcb)
    target_compile_definitions(flipwise-window-bench PRIVATE FLIPWISE_PROGRAM="$<TARGET_FILE:flipwise>")
endif()
