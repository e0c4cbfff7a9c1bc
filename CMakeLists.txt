cmake_minimum_required(VERSION 3.25)
project(Flipwise VERSION 3.0.0 DESCRIPTION "A flip puzzle that knows the shortest way out" LANGUAGES CXX)

option(FLIPWISE_SOLVER_ONLY "Build only the solver library, which needs no Qt" OFF)
option(FLIPWISE_TESTS "Build the tests" ON)
option(FLIPWISE_BENCHMARKS "Build the benchmarks" OFF)
option(FLIPWISE_FUZZERS "Build the libFuzzer programs (needs Clang)" OFF)

include(cmake/conventions.cmake)

find_package(hwy REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(solver)
if(FLIPWISE_SOLVER_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets LinguistTools)
# Without one of these, the game is built without the part that needs it.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus Multimedia Svg)

# The folders of "app" that need no widgets, and whose tests need none.
set(shared_folders formats system terminal)
set(core_folders game jobs levels session storage)
set(folders_without_widgets ${shared_folders} ${core_folders} cli picture scanner wording)

add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(translations)

include(cmake/install.cmake)

if(FLIPWISE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
