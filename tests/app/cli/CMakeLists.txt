add_library(flipwise_cli_runner STATIC cli_runner.cpp)
target_link_libraries(flipwise_cli_runner PUBLIC Qt6::Core)
target_compile_definitions(flipwise_cli_runner PRIVATE FLIPWISE_CLI="$<TARGET_FILE:flipwise-cli>")
add_dependencies(flipwise_cli_runner flipwise-cli)

flipwise_test(cli_input LIBRARIES flipwise_cli_runner flipwise_files)
flipwise_test(cli_solve LIBRARIES flipwise_cli_runner)
flipwise_test(cli_usage LIBRARIES flipwise_cli_runner)
