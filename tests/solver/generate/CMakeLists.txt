flipwise_test(generate)
