# A library of its own, as the command line needs nothing else from here.
add_library(flipwise_board_file STATIC board_file.cpp)
target_link_libraries(flipwise_board_file PUBLIC Qt6::Core tl::expected)
