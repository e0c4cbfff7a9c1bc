flipwise_test(model)
