# The game reads its own command line with these too.
add_library(flipwise_arguments STATIC arguments.cpp console.cpp)
target_link_libraries(flipwise_arguments PUBLIC flipwise_files flipwise_wording)

add_executable(flipwise-cli
    generate_command.cpp
    interrupt.cpp
    json_report.cpp
    judge_command.cpp
    main.cpp
    plain_report.cpp
    progress_line.cpp
    solve_command.cpp
)
target_link_libraries(flipwise-cli PRIVATE flipwise_arguments Threads::Threads)
