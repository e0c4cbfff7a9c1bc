add_subdirectory(cli)
add_subdirectory(levels)
add_subdirectory(wording)
