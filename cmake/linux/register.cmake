# Runs at the end of an install, and does what a package manager would: it tells the desktop of the launcher and the
# file type in `data`. The launcher gets the full path of the `game`, as a desktop's PATH may lack the prefix.

if(NOT "$ENV{DESTDIR}" STREQUAL "")
    return()
endif()

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
cmake_path(ABSOLUTE_PATH data BASE_DIRECTORY "${prefix}")
string(REGEX REPLACE "([\"`$])" "\\\\\\\\\\1" game "${prefix}/${game}")
string(REPLACE % %% game "${game}")

set(launcher "${data}/applications/org.flipwise.Flipwise.desktop")
file(READ "${launcher}" text)
string(REPLACE "Exec=flipwise" "Exec=\"${game}\"" text "${text}")
file(WRITE "${launcher}" "${text}")

# A desktop that lacks these programs has no use for what they write.
execute_process(COMMAND update-mime-database "${data}/mime" ERROR_QUIET)
execute_process(COMMAND update-desktop-database "${data}/applications" ERROR_QUIET)
