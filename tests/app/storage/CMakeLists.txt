flipwise_test(formats LIBRARIES flipwise_window)
if(UNIX)
    flipwise_test(nothing_lost LIBRARIES flipwise_game)
endif()
