# Highway 1.0.3 installs no CMake package.
add_library(hwy::hwy STATIC IMPORTED)
find_library(hwy_library hwy REQUIRED)
find_path(hwy_headers hwy/highway.h REQUIRED)
set_target_properties(hwy::hwy PROPERTIES
    IMPORTED_LOCATION ${hwy_library} INTERFACE_INCLUDE_DIRECTORIES ${hwy_headers})
