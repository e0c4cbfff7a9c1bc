flipwise_test(game LIBRARIES flipwise_game)
flipwise_test(hint_service THREADED LIBRARIES flipwise_game)
