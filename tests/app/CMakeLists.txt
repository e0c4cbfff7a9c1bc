add_subdirectory(levels)
add_subdirectory(wording)
