find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_compile_definitions(
    FLIPWISE_SOURCE="${PROJECT_SOURCE_DIR}"
    FLIPWISE_CLI="$<TARGET_FILE:flipwise-cli>"
    FLIPWISE_GAME="$<TARGET_FILE:flipwise>"
    FLIPWISE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
)
set_source_files_properties(project/translations_test.cpp PROPERTIES
    COMPILE_DEFINITIONS FLIPWISE_LEVEL_WORDS="${PROJECT_BINARY_DIR}/translations/level_words.cpp")

# What is named player* drives the window. The rest needs no widgets.
flipwise_sources(support support)
set(player ${support})
list(FILTER player INCLUDE REGEX "/player[^/]*$")
list(REMOVE_ITEM support ${player})
add_library(flipwise_test_support STATIC ${support})
target_link_libraries(flipwise_test_support PUBLIC flipwise_solver Qt6::Test)
add_library(flipwise_test_player STATIC ${player})
target_link_libraries(flipwise_test_player PUBLIC flipwise_test_support flipwise_window)

# No test depends on the desktop that it runs on.
set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en DBUS_SESSION_BUS_ADDRESS=disabled:)
if(WIN32)
    # Off screen, Qt finds no fonts there. And without a console it would report only to a debugger.
    list(APPEND environment QT_QPA_PLATFORM=windows QT_FORCE_STDERR_LOGGING=1)
endif()

# A program of test classes. Each file NAME_test.cpp becomes the test NAME.
function(flipwise_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;OPTIONS")
    add_executable(${program} main.cpp ${arg_SOURCES})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE flipwise_test_support ${arg_LIBRARIES})
    foreach(source IN LISTS arg_SOURCES)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${program} ${CMAKE_MATCH_1} ${arg_OPTIONS} COMMAND_EXPAND_LISTS)
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES
                LABELS ${program} ENVIRONMENT "${environment}")
        endif()
    endforeach()
endfunction()

list(TRANSFORM folders_without_widgets PREPEND app/)
flipwise_sources(solver solver)
flipwise_sources(core project ${folders_without_widgets})
flipwise_sources(window app ui EXCEPT ${folders_without_widgets})

# The classes that also run under ThreadSanitizer get programs of their own, so that it need not build the others.
foreach(kind solver core window)
    foreach(source IN LISTS ${kind})
        file(STRINGS ${source} isThreaded REGEX "^FLIPWISE_THREADED_TEST")
        if(isThreaded)
            list(APPEND threaded_${kind} ${source})
            list(REMOVE_ITEM ${kind} ${source})
        endif()
    endforeach()
endforeach()

flipwise_test_program(solver_tests SOURCES ${solver} LIBRARIES hwy::hwy flipwise_scan)
flipwise_test_program(core_tests SOURCES ${core} LIBRARIES flipwise_core)
flipwise_test_program(window_tests SOURCES ${window} LIBRARIES flipwise_test_player $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
# Qt Test joins its watchdog thread in a way that ThreadSanitizer cannot see. With this option it starts none.
flipwise_test_program(threaded_tests
    SOURCES ${threaded_solver} ${threaded_core} LIBRARIES flipwise_core hwy::hwy OPTIONS $<$<PLATFORM_ID:Linux>:-callgrindchild>)
list(APPEND environment TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/qt.tsan')
flipwise_test_program(threaded_window_tests
    SOURCES ${threaded_window} LIBRARIES flipwise_test_player OPTIONS $<$<PLATFORM_ID:Linux>:-callgrindchild>)
add_dependencies(core_tests flipwise-cli)
add_dependencies(window_tests flipwise)

# Tests spend their time in the code that they test, or else in a brute force, for which a little optimising does.
flipwise_computes(flipwise_test_support solver_tests)
if(NOT MSVC)
    foreach(target flipwise_test_support solver_tests threaded_tests)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endforeach()
    foreach(target core_tests flipwise_test_player threaded_window_tests window_tests)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
endif()

if(FLIPWISE_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(FLIPWISE_FUZZERS)
    add_subdirectory(fuzz)
endif()
