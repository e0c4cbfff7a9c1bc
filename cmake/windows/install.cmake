# What Windows adds to the programs: their icon and version, Qt, the licences and an installer.

enable_language(RC)
foreach(program IN LISTS programs)
    configure_file(resources/windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
endforeach()

install(FILES LICENSE DESTINATION licences RENAME flipwise.txt)

# With the libraries that libraries.sh has built.
if(CMAKE_CROSSCOMPILING)
    flipwise_bundle_qt(imageformats/qgif imageformats/qjpeg platforms/qwindows)
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets DESTINATION .)
    file(GLOB runtime ${QT6_INSTALL_PREFIX}/bin/lib*.dll)
    install(FILES ${runtime} DESTINATION .)
    install(DIRECTORY ${QT6_INSTALL_PREFIX}/licences DESTINATION .)
    # Debian's NSIS can make a 64-bit installer, which a Windows that is too old for the game does not start.
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Flipwise)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Flipwise)
set(CPACK_PACKAGE_EXECUTABLES flipwise Flipwise)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_PACKAGE_NAME Flipwise)
set(CPACK_NSIS_DISPLAY_NAME Flipwise)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALLED_ICON_NAME flipwise.exe)
set(CPACK_NSIS_MUI_ICON ${PROJECT_SOURCE_DIR}/resources/windows/flipwise.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

set(tell_explorer [[System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)']])
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX 'Software\Classes\.flipwise' '' 'Flipwise.Game'
    WriteRegStr SHCTX 'Software\Classes\Flipwise.Game' '' 'Flipwise game'
    WriteRegStr SHCTX 'Software\Classes\Flipwise.Game\DefaultIcon' '' '$INSTDIR\flipwise.exe,0'
    WriteRegStr SHCTX 'Software\Classes\Flipwise.Game\shell\open\command' '' '"$INSTDIR\flipwise.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX 'Software\Classes\.flipwise'
    DeleteRegKey SHCTX 'Software\Classes\Flipwise.Game'
]])
string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS ${tell_explorer})
string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS ${tell_explorer})
