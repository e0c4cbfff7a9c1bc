add_library(flipwise_ui STATIC
    board/board_accessible.cpp
    board/board_canvas.cpp
    board/board_layout.cpp
    board/board_view.cpp
    board/cell_accessible.cpp
    board/mark_painter.cpp
    board/rulers.cpp
    board/sheet.cpp
    board/sprite.cpp
    board/tile_motion.cpp
    board/tile_painter.cpp
    look/appearance.cpp
    look/control_painting.cpp
    look/flat_style.cpp
    look/glyphs.cpp
    look/theme.cpp
    panels/playback_bar.cpp
    panels/side_panel.cpp
    panels/stage.cpp
    widgets/action_button.cpp
    widgets/card.cpp
    widgets/choice_row.cpp
    widgets/labels.cpp
    widgets/level_tile.cpp
    widgets/lookup_table.cpp
    widgets/moves_chart.cpp
    widgets/notice_bar.cpp
    widgets/plain_table.cpp
    widgets/puzzle_form.cpp
    widgets/result_card.cpp
    widgets/stat_row.cpp
    widgets/step_list.cpp
    widgets/toast.cpp
)
set_target_properties(flipwise_ui PROPERTIES AUTOMOC ON)
target_link_libraries(flipwise_ui PUBLIC flipwise_model Qt6::Widgets PRIVATE Qt6::Svg)
flipwise_compile_by_folder(flipwise_ui)
