flipwise_test(plus_solver)
