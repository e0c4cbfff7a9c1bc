# What Linux adds to the programs: links to them, the desktop's files, the man pages and perhaps Qt.

file(RELATIVE_PATH way ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_PREFIX}/${home})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
foreach(program flipwise flipwise-cli)
    file(CREATE_LINK ${way}/${program} ${PROJECT_BINARY_DIR}/links/${program} SYMBOLIC)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ DESTINATION ${CMAKE_INSTALL_BINDIR})

install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
install(FILES resources/desktop/${id}.desktop DESTINATION ${data}/applications)
install(FILES resources/desktop/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES resources/desktop/${id}.xml DESTINATION ${data}/mime/packages)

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
flipwise_install_compressed(resources/man/flipwise.6 ${CMAKE_INSTALL_MANDIR}/man6)
flipwise_install_compressed(resources/man/flipwise-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)

if(FLIPWISE_BUNDLE OR FLIPWISE_PACKAGE STREQUAL portable)
    flipwise_bundle_qt(
        imageformats/*qgif imageformats/*qjpeg imageformats/*qwebp
        platforms/*qoffscreen platforms/*qxcb platforms/*qwayland platforms/*qwayland-generic
        platforminputcontexts/*compose* platforminputcontexts/*ibus*
        wayland-decoration-client/*bradient wayland-shell-integration/*xdg-shell
    )
    # Unlike the newer RUNPATH, an RPATH also serves the libraries' own needs, and the plugins'.
    foreach(binary IN LISTS binaries)
        # Without a path for the build, the RPATH starts with padding, and the bundle gets the system's libraries.
        set_target_properties(${binary} PROPERTIES
            INSTALL_RPATH $ORIGIN/libraries BUILD_RPATH ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS})
        target_link_options(${binary} PRIVATE LINKER:--disable-new-dtags)
    endforeach()
    list(TRANSFORM programs REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE files)
    install(CODE "
        set(programs [[${files}]])
        set(modules [[${plugins};$<$<TARGET_EXISTS:speaker>:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/speaker.plugin>]])
        set(home \"\${CMAKE_INSTALL_PREFIX}/${home}\")
        set(package [[${FLIPWISE_PACKAGE}]])
    ")
    install(SCRIPT cmake/linux/bundle.cmake)
else()
    # Libraries from outside the system's folders must still be found.
    set_target_properties(${binaries} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()

if(FLIPWISE_PACKAGE STREQUAL portable)
    set(CPACK_GENERATOR TGZ)
elseif(FLIPWISE_PACKAGE STREQUAL deb)
    flipwise_install_compressed(resources/desktop/changelog ${manual})
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Light every cell of a board in as few moves as you can. Flipwise plays the
whole Lights Out family, proves the fewest moves, and gives hints that say why.
It has lessons, levels, daily puzzles, an editor and a command-line solver.")
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Loaded at run time, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, hicolor-icon-theme")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, qt6-image-formats-plugins, fonts-noto-cjk")
else()
    install(CODE "set(data [[${data}]])\nset(game [[${home}/flipwise]])")
    install(SCRIPT cmake/linux/register.cmake)
endif()
