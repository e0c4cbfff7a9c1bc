foreach(name editor files games play random_player solution)
    flipwise_test(${name} LIBRARIES flipwise_test_player)
endforeach()
