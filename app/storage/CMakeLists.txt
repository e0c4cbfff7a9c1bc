# The readers, which the command line shares. The rest of this folder belongs to the game.
add_library(flipwise_files STATIC board_file.cpp game_file.cpp ../game/game_state.cpp stored_file.cpp)
target_link_libraries(flipwise_files PUBLIC flipwise_model Qt6::Core tl::expected)
