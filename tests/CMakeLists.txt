find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# The tests that run under ThreadSanitizer.
add_custom_target(threaded_tests)

# flipwise_test(NAME [THREADED] [LIBRARIES target...]) builds NAME_test.cpp of the current folder.
function(flipwise_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg THREADED "" LIBRARIES)
    add_executable(${name}_test ${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE flipwise_test_support ${arg_LIBRARIES})
    # Qt Test joins its watchdog thread in a way that ThreadSanitizer cannot see. With this option it starts none.
    add_test(NAME ${name} COMMAND ${name}_test $<$<BOOL:${arg_THREADED}>:-callgrindchild> COMMAND_EXPAND_LISTS)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    if(arg_THREADED)
        set_tests_properties(${name} PROPERTIES LABELS threaded)
        add_dependencies(threaded_tests ${name}_test)
    endif()
endfunction()

add_subdirectory(support)
add_subdirectory(solver)
add_subdirectory(ui)
add_subdirectory(app)

# These two read the source tree.
add_compile_definitions(FLIPWISE_SOURCE="${PROJECT_SOURCE_DIR}")
flipwise_test(includes)
flipwise_test(translations)
target_compile_definitions(translations_test PRIVATE FLIPWISE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

if(FLIPWISE_BENCHMARKS)
    add_subdirectory(bench)
endif()

if(FLIPWISE_FUZZERS)
    add_subdirectory(fuzz)
endif()
