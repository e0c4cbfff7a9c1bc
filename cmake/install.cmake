# What `cmake --install` and the Debian package hold.

include(GNUInstallDirs)
set(id org.flipwise.Flipwise)
set(data ${CMAKE_INSTALL_DATADIR})

# Libraries from outside the system's folders, such as conda-forge's, must still be found.
set_target_properties(flipwise flipwise-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS flipwise flipwise-cli)
install(FILES resources/desktop/${id}.desktop DESTINATION ${data}/applications)
install(FILES resources/desktop/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES resources/desktop/${id}.xml DESTINATION ${data}/mime/packages)
install(FILES LICENSE DESTINATION ${data}/doc/flipwise RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION ${data}/doc/flipwise)
install(DIRECTORY docs DESTINATION ${data}/doc/flipwise)

function(flipwise_install_icon context name)
    set(icons ${data}/icons/hicolor)
    install(FILES resources/icons/flipwise.svg DESTINATION ${icons}/scalable/${context} RENAME ${name}.svg)
    install(FILES resources/icons/flipwise.png DESTINATION ${icons}/128x128/${context} RENAME ${name}.png)
endfunction()
flipwise_install_icon(apps ${id})
flipwise_install_icon(mimetypes application-x-flipwise)

# As Debian's policy asks: the best compression, and no time stamp, which CMake's own gzip would write.
function(flipwise_install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    execute_process(COMMAND gzip -9n INPUT_FILE ${PROJECT_SOURCE_DIR}/${source}
        OUTPUT_FILE ${PROJECT_BINARY_DIR}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
if(UNIX)
    flipwise_install_compressed(resources/man/flipwise.6 ${CMAKE_INSTALL_MANDIR}/man6)
    flipwise_install_compressed(resources/man/flipwise-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
    flipwise_install_compressed(resources/desktop/changelog ${data}/doc/flipwise)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME flipwise)
set(CPACK_PACKAGE_CONTACT "The Flipwise developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle game that always knows the shortest way out")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Light every cell of a board in as few moves as you can. Flipwise plays the
whole Lights Out family, proves the fewest moves, and gives hints that say why.
It has lessons, levels, daily puzzles, an editor and a command-line solver.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, fonts-noto-cjk")
include(CPack)
