add_library(flipwise_test_support STATIC boards.cpp)
target_link_libraries(flipwise_test_support PUBLIC flipwise_solver Qt6::Test)
