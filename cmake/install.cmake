# What `cmake --install` and the Debian package hold.

include(GNUInstallDirs)
set(id org.flipwise.Flipwise)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS flipwise flipwise-cli)
install(FILES resources/desktop/${id}.desktop DESTINATION ${data}/applications)
install(FILES resources/desktop/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES resources/desktop/${id}.xml DESTINATION ${data}/mime/packages)
install(FILES resources/icons/flipwise.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES resources/icons/flipwise.png DESTINATION ${data}/icons/hicolor/128x128/apps RENAME ${id}.png)
install(FILES LICENSE DESTINATION ${data}/doc/flipwise RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION ${data}/doc/flipwise)
install(DIRECTORY docs DESTINATION ${data}/doc/flipwise)

foreach(page flipwise.6 flipwise-cli.6)
    set(source ${PROJECT_SOURCE_DIR}/resources/man/${page})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/${page}.gz PATHS ${source} FORMAT raw
        COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${PROJECT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME flipwise)
set(CPACK_PACKAGE_CONTACT "The Flipwise developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle game that always knows the shortest way out")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Light every cell of a board, or turn them all off, under two rules. Flipwise
proves the fewest moves, gives hints, and explains solutions step by step.
It has levels, daily puzzles, an editor and a command-line solver.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, qt6-wayland, fonts-noto-cjk")
include(CPack)
