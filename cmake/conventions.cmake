# What every target of the project shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# No file includes one that another library generates, so each library compiles without waiting for the others.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)

# moc 6.4 cannot parse these two headers of libstdc++.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_GLIBCXX_NUMBERS)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400
    FLIPWISE_VERSION="${PROJECT_VERSION}"
)

if(MSVC)
    add_compile_options(/utf-8 /W4)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # A unity file has more sections than an ordinary object file can hold. And GCC may store wide vectors on Windows's
    # stack, which is not aligned for them.
    add_compile_options(-Wa,-mbig-obj -Wa,-muse-unaligned-vector-move)
endif()

# flipwise_sources(VARIABLE FOLDER... [EXCEPT FOLDER...]) lists the sources in these folders and below them.
function(flipwise_sources variable)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" EXCEPT)
    list(TRANSFORM arg_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    foreach(folder IN LISTS arg_EXCEPT)
        list(FILTER found EXCLUDE REGEX "^${folder}/")
    endforeach()
    # Highway includes its user again for each instruction set, and Windows's macros would spoil other files.
    foreach(source IN LISTS found)
        file(STRINGS ${source} standsAlone REGEX "^#include <(hwy/foreach_target|qt_windows).h>")
        if(standsAlone)
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# A build with sanitizers optimises only the targets that compute. The others take longer to optimise than to run.
function(flipwise_computes)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitized>:-O1>)
    endforeach()
endfunction()
