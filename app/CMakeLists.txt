set(resources ${PROJECT_SOURCE_DIR}/resources)

flipwise_sources(wording wording)
add_library(flipwise_wording STATIC ${wording})
target_link_libraries(flipwise_wording PUBLIC flipwise_solver Qt6::Core)

# What the command line shares with the game. It needs only Qt Core, and so starts at once.
flipwise_sources(shared ${shared_folders})
add_library(flipwise_shared STATIC ${shared})
target_link_libraries(flipwise_shared PUBLIC flipwise_wording)

flipwise_sources(cli cli)
add_executable(flipwise-cli ${cli})
target_link_libraries(flipwise-cli PRIVATE flipwise_shared)

# `flipwise-cli scan` hands over to a program of its own, as Qt Gui would slow the start of every other command.
flipwise_sources(picture picture)
add_library(flipwise_picture STATIC ${picture})
target_link_libraries(flipwise_picture PUBLIC flipwise_scan flipwise_shared Qt6::Gui)
flipwise_sources(scanner scanner)
add_executable(flipwise-scan ${scanner})
target_link_libraries(flipwise-scan PRIVATE flipwise_picture)
add_dependencies(flipwise-cli flipwise-scan)

set(CMAKE_AUTOMOC ON)

# The game without its widgets. QUndoStack is in Qt Gui.
flipwise_sources(core ${core_folders})
add_library(flipwise_core STATIC ${core})
target_link_libraries(flipwise_core PUBLIC flipwise_shared Qt6::Gui flipwise_picture)
file(GLOB levels CONFIGURE_DEPENDS ${resources}/levels/*.txt)
qt_add_resources(flipwise_core levels PREFIX /levels BASE ${resources}/levels FILES ${levels})

add_library(flipwise_desktop STATIC desktop/desktop.cpp)
target_link_libraries(flipwise_desktop PUBLIC Qt6::Core)
if(TARGET Qt6::DBus AND NOT WIN32 AND NOT APPLE)
    target_link_libraries(flipwise_desktop PRIVATE Qt6::DBus)
endif()

flipwise_sources(window . EXCEPT ${folders_without_widgets} desktop speaker)
list(REMOVE_ITEM window main.cpp)
add_library(flipwise_window STATIC ${window})
target_link_libraries(flipwise_window PUBLIC flipwise_core flipwise_desktop flipwise_ui)

add_executable(flipwise WIN32 MACOSX_BUNDLE main.cpp)
set_target_properties(flipwise PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${resources}/desktop/Info.plist.in)
target_link_libraries(flipwise PRIVATE flipwise_window)
qt_add_resources(flipwise icons PREFIX /icons BASE ${resources}/icons FILES ${resources}/icons/flipwise.png)

# The game loads it at the first sound, from its own folder, and is silent without it.
if(TARGET Qt6::Multimedia)
    add_library(speaker MODULE speaker/speaker.cpp)
    target_link_libraries(speaker PRIVATE Qt6::Multimedia)
    set_target_properties(speaker PROPERTIES AUTOMOC OFF PREFIX "" SUFFIX .plugin
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}$<$<PLATFORM_ID:Darwin>:/flipwise.app/Contents/MacOS>)
    add_dependencies(flipwise speaker)
endif()
