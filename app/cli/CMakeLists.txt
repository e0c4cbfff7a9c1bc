add_executable(flipwise-cli
    arguments.cpp
    console.cpp
    generate_command.cpp
    interrupt.cpp
    json_report.cpp
    judge_command.cpp
    main.cpp
    plain_report.cpp
    progress_line.cpp
    solve_command.cpp
)
target_link_libraries(flipwise-cli PRIVATE flipwise_board_file flipwise_wording Threads::Threads)
