target_sources(flipwise_solver PRIVATE
    board_text.cpp
    codes.cpp
    flip_id.cpp
    frame.cpp
    grid.cpp
    heading.cpp
    judge_text.cpp
    layout.cpp
    line.cpp
    row_pattern.cpp
    row_split.cpp
    share_code.cpp
    source.cpp
)
