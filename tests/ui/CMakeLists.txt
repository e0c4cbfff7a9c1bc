flipwise_test(board_view LIBRARIES flipwise_ui)
flipwise_test(look LIBRARIES flipwise_ui Qt6::Svg)
