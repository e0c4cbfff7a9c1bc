add_subdirectory(wording)
add_subdirectory(cli)
