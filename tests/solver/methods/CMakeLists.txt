flipwise_test(chase_table)
flipwise_test(methods)
flipwise_test(reasons)
