# What `cmake --install` and the packages hold.

set(FLIPWISE_PACKAGE "" CACHE STRING "What cpack makes on Linux: deb or portable. Empty for `cmake --install`")
option(FLIPWISE_BUNDLE "Install Qt and the other libraries too, as packages for others do anyway" OFF)

include(GNUInstallDirs)
set(id org.flipwise.Flipwise)
set(data ${CMAKE_INSTALL_DATADIR})

# The programs look for each other, the speaker and a bundled Qt beside themselves, so they share a folder.
if(WIN32 OR APPLE)
    set(home .)
    set(manual .)
else()
    set(home lib/flipwise)
    set(manual ${data}/doc/flipwise)
endif()
set(programs flipwise flipwise-cli flipwise-scan)
set(binaries ${programs})
if(TARGET speaker AND NOT APPLE)
    list(APPEND binaries speaker)
endif()
install(TARGETS ${binaries} DESTINATION ${home})
install(FILES README.md CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})

set(CPACK_PACKAGE_NAME flipwise)
set(CPACK_PACKAGE_VENDOR "The Flipwise developers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle game that always knows the shortest way out")
string(TOLOWER flipwise-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# flipwise_bundle_qt(PATTERN...) installs Qt's translations and the plugins that match these patterns, such as
# imageformats/*qjpeg. It lists their files in `plugins`.
function(flipwise_bundle_qt)
    foreach(name IN LISTS ARGN)
        cmake_path(GET name PARENT_PATH kind)
        file(GLOB found ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${name}${CMAKE_SHARED_MODULE_SUFFIX})
        install(FILES ${found} DESTINATION ${home}/plugins/${kind})
        list(APPEND plugins ${found})
    endforeach()
    set(plugins ${plugins} PARENT_SCOPE)

    file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/translations translations/*.ts)
    list(TRANSFORM languages REPLACE "flipwise(.*)ts" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase\\1qm")
    install(FILES ${languages} DESTINATION ${home}/translations)
    # With this file beside a program, Qt looks there for its plugins and translations.
    file(WRITE ${PROJECT_BINARY_DIR}/bundle/qt.conf "[Paths]\nPrefix = .\n")
    install(FILES ${PROJECT_BINARY_DIR}/bundle/qt.conf DESTINATION ${home})
endfunction()

if(WIN32)
    include(cmake/windows/install.cmake)
elseif(NOT APPLE)
    include(cmake/linux/install.cmake)
endif()
include(CPack)
