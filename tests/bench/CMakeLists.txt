find_package(benchmark REQUIRED)

# What is named launch_* or window_* needs an X display. Every other *_bench.cpp belongs to flipwise-bench, and the
# rest serves both programs.
flipwise_sources(support .)
file(GLOB window RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} launch_*.cpp window_*.cpp)
file(GLOB benchmarks RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_bench.cpp main.cpp)
list(REMOVE_ITEM support ${window} ${benchmarks})
list(REMOVE_ITEM benchmarks ${window} flint_bench.cpp m4ri_bench.cpp)

add_library(flipwise_bench_support STATIC ${support})
target_link_libraries(flipwise_bench_support PUBLIC flipwise_test_support benchmark::benchmark)
target_compile_definitions(flipwise_bench_support PUBLIC FLIPWISE_CP_SAT_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/cp_sat.py")

add_executable(flipwise-bench ${benchmarks})
target_link_libraries(flipwise-bench PRIVATE flipwise_bench_support flipwise_scan)
add_dependencies(flipwise-bench flipwise-cli)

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

if(LINUX)
    add_executable(flipwise-window-bench ${window})
    target_link_libraries(flipwise-window-bench PRIVATE flipwise_bench_support flipwise_test_player xcb)
    target_compile_definitions(flipwise-window-bench PRIVATE FLIPWISE_PROGRAM="$<TARGET_FILE:flipwise>")
endif()
