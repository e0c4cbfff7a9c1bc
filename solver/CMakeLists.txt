flipwise_sources(model model)
add_library(flipwise_model STATIC ${model})

flipwise_sources(solver . generate linear methods plus reasons search text trio)
add_library(flipwise_solver STATIC ${solver})
target_link_libraries(flipwise_solver PUBLIC flipwise_model tl::expected Threads::Threads PRIVATE hwy::hwy)

# For a vector popcount. All users of Highway must agree on it, as it numbers the instruction sets.
target_compile_definitions(flipwise_solver PUBLIC HWY_WANT_AVX3_DL)

# Highway includes such a file again for each instruction set, so it cannot share a unit with others.
foreach(source IN LISTS solver)
    file(STRINGS ${source} includesItself REGEX "hwy/foreach_target")
    if(includesItself)
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endforeach()
