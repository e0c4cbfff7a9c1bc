add_subdirectory(wording)
add_subdirectory(storage)
add_subdirectory(cli)
