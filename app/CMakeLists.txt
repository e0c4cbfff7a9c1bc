add_subdirectory(wording)
add_subdirectory(levels)
add_subdirectory(storage)
add_subdirectory(cli)
