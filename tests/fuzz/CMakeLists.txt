# Each NAME_fuzzer.cpp is a program, and a test that runs it for a short, seeded while. For a longer run:
# build/asan/tests/bin/board_fuzzer -max_total_time=600 -dict=tests/fuzz/board.dict CORPUS_FOLDER
# save_fuzzer takes save.dict, and tests/app/storage/samples as a second folder to begin from.

# The fuzzers follow their way through the readers alone, as tracing the searches would slow every test.
foreach(target flipwise_text flipwise_shared)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endforeach()

flipwise_sources(sources .)
foreach(source IN LISTS sources)
    string(REPLACE _fuzzer.cpp "" name ${source})
    add_executable(${name}_fuzzer ${source})
    target_link_libraries(${name}_fuzzer PRIVATE flipwise_core)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)

    set(words ${CMAKE_CURRENT_SOURCE_DIR}/${name}.dict)
    if(NOT EXISTS ${words})
        set(words ${CMAKE_CURRENT_SOURCE_DIR}/board.dict)
    endif()
    add_test(NAME ${name}_fuzzer COMMAND ${name}_fuzzer -seed=1 -max_total_time=5 -max_len=400 -dict=${words})
endforeach()
