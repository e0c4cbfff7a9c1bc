add_subdirectory(wording)
add_subdirectory(levels)
add_subdirectory(storage)
add_subdirectory(cli)

set(CMAKE_AUTOMOC ON)

add_library(flipwise_jobs STATIC jobs/job_runner.cpp)
target_link_libraries(flipwise_jobs PUBLIC Qt6::Core Threads::Threads)

# The game without its widgets. QUndoStack is in Qt Gui.
add_library(flipwise_game STATIC
    game/draft.cpp
    game/game.cpp
    game/hint_service.cpp
    game/level_progress.cpp
    game/par_finder.cpp
    game/playback.cpp
    game/records.cpp
    game/review.cpp
    game/session.cpp
    storage/autosave.cpp
    storage/drawing_store.cpp
    storage/game_store.cpp
    storage/record_store.cpp
)
target_link_libraries(flipwise_game PUBLIC flipwise_files flipwise_jobs flipwise_levels flipwise_solver Qt6::Gui)
flipwise_compile_by_folder(flipwise_game)

add_library(flipwise_window STATIC
    commands/file_commands.cpp
    commands/game_commands.cpp
    dialogs/compare_dialog.cpp
    dialogs/dialog.cpp
    dialogs/file_chooser.cpp
    dialogs/help_dialog.cpp
    dialogs/level_picker.cpp
    dialogs/new_game_dialog.cpp
    dialogs/records_dialog.cpp
    dialogs/settings_dialog.cpp
    dialogs/sheet_export.cpp
    screens/actions.cpp
    screens/editor_screen.cpp
    screens/game_wording.cpp
    screens/hint_presenter.cpp
    screens/play_screen.cpp
    screens/playback_screen.cpp
    screens/quiet_screen.cpp
    screens/review_screen.cpp
    screens/rule_bar.cpp
    screens/screen.cpp
    screens/screens.cpp
    screens/search_card.cpp
    screens/solution_screen.cpp
    screens/walkthrough_view.cpp
    storage/settings.cpp
    window/desktop_app.cpp
    window/main_window.cpp
    window/menus.cpp
)
target_link_libraries(flipwise_window
    PUBLIC flipwise_game flipwise_ui flipwise_wording
)
flipwise_compile_by_folder(flipwise_window)

add_executable(flipwise WIN32 main.cpp)
target_link_libraries(flipwise PRIVATE flipwise_arguments flipwise_window)
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(flipwise icons PREFIX /icons BASE ${icons} FILES ${icons}/flipwise.png)
