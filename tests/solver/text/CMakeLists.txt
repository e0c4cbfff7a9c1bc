flipwise_test(board_codes)
flipwise_test(board_forms)
flipwise_test(board_refusals)
flipwise_test(judge_text)
