# Runs at the install: copies the libraries that `programs` and `modules` need into `home`, and for a `package` their
# licences too.

if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW)
endif()

# These must be the system's own: the C library, and what talks to its sound server.
set(system "^ld-linux" "^lib(c|dl|m|mvec|pthread|resolv|rt|util)\\.so" "^libpulse" "^libasound")
if(NOT package)
    # conda-forge's build looks for its settings inside the checkout.
    list(APPEND system "^libfontconfig")
endif()
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${modules} PRE_EXCLUDE_REGEXES ${system}
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX doubled)
# One library may be reached by two paths.
foreach(name IN LISTS doubled_FILENAMES)
    list(GET doubled_${name} 0 library)
    list(APPEND libraries ${library})
endforeach()

foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH ${library} library)
    file(INSTALL ${library} DESTINATION ${home}/libraries RENAME ${name} MESSAGE_NEVER)
    if(package)
        cmake_path(GET library FILENAME name)
        execute_process(COMMAND dpkg-query --search */lib/*/${name}
            OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
        string(REGEX MATCH "^[^:]+" owner ${owner})
        file(INSTALL /usr/share/doc/${owner}/copyright DESTINATION ${home}/licences RENAME ${owner}.txt MESSAGE_NEVER)
    endif()
endforeach()
if(package)
    file(INSTALL /usr/share/common-licenses DESTINATION ${home}/licences MESSAGE_NEVER)
    file(INSTALL /usr/share/doc/libexpected-dev/copyright DESTINATION ${home}/licences RENAME tl-expected.txt)
endif()
