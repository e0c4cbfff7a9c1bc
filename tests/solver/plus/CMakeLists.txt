flipwise_test(plus_class_search THREADED)
flipwise_test(plus_solver)
flipwise_test(plus_system)
flipwise_test(plus_transform LIBRARIES hwy::hwy)
