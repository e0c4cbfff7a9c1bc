find_package(benchmark REQUIRED)

# What every benchmark program shares: the table with its ratios, and the measures.
add_library(flipwise_bench_support STATIC measures.cpp report.cpp)
target_link_libraries(flipwise_bench_support PUBLIC flipwise_test_support benchmark::benchmark)

add_executable(flipwise-bench
    cli_bench.cpp
    cp_sat.cpp
    family_bench.cpp
    family_boards.cpp
    main.cpp
    plus_bench.cpp
    reasons_bench.cpp
    trio_bench.cpp
)
target_link_libraries(flipwise-bench PRIVATE flipwise_bench_support)
target_compile_definitions(flipwise-bench PRIVATE FLIPWISE_CP_SAT_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/cp_sat.py")

add_dependencies(flipwise-bench flipwise-cli)
target_compile_definitions(flipwise-bench PRIVATE FLIPWISE_CLI="$<TARGET_FILE:flipwise-cli>")

# Peers, measured where they are installed.
foreach(peer flint m4ri)
    find_library(${peer}_LIBRARY ${peer})
    if(${peer}_LIBRARY)
        target_sources(flipwise-bench PRIVATE ${peer}_bench.cpp)
        target_link_libraries(flipwise-bench PRIVATE ${${peer}_LIBRARY})
    else()
        message(STATUS "${peer} was not found: the benchmarks will not compare with it")
    endif()
endforeach()

# Needs an X display, and /proc.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(flipwise-window-bench
        family_boards.cpp
        launch_bench.cpp
        window_bench.cpp
        window_inputs.cpp
        window_watch.cpp
    )
    target_link_libraries(flipwise-window-bench PRIVATE flipwise_bench_support flipwise_test_player xcb)
    target_compile_definitions(flipwise-window-bench PRIVATE FLIPWISE_PROGRAM="$<TARGET_FILE:flipwise>")
endif()
