# What every target of the project shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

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

# flipwise_sources(VARIABLE FOLDER...) lists the sources of these folders. A folder belongs to one layer.
function(flipwise_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# A build with sanitizers optimises only the targets that compute. The others take longer to optimise than to run.
function(flipwise_computes)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitized>:-O1>)
    endforeach()
endfunction()
