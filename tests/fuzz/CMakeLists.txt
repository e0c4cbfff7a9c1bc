# cmake --preset fuzz && cmake --build --preset fuzz
# build/fuzz/tests/bin/board_fuzzer -max_total_time=600 -dict=tests/fuzz/board.dict CORPUS_FOLDER
# save_fuzzer takes save.dict, and tests/app/storage/samples as a second folder to begin from.

add_custom_target(fuzzers)

# flipwise_fuzzer(NAME [target...]) builds NAME_fuzzer.cpp, and links it to the targets.
function(flipwise_fuzzer name)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE flipwise_shared ${ARGN})
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(${name}_fuzzer PROPERTIES AUTOMOC OFF)
    add_dependencies(fuzzers ${name}_fuzzer)
endfunction()

flipwise_fuzzer(board)
flipwise_fuzzer(judge)
flipwise_fuzzer(save flipwise_core)
flipwise_fuzzer(share_code)
