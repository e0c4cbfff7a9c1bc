flipwise_test(search THREADED)

add_subdirectory(generate)
add_subdirectory(methods)
add_subdirectory(model)
add_subdirectory(plus)
add_subdirectory(text)
add_subdirectory(trio)
