flipwise_sources(model model)
add_library(flipwise_model STATIC ${model})

flipwise_sources(text text)
add_library(flipwise_text STATIC ${text})
target_link_libraries(flipwise_text PUBLIC flipwise_model tl::expected)

flipwise_sources(scan scan)
add_library(flipwise_scan STATIC ${scan})
target_link_libraries(flipwise_scan PUBLIC flipwise_model tl::expected Threads::Threads)
flipwise_computes(flipwise_scan)

flipwise_sources(solver . EXCEPT model scan text)
add_library(flipwise_solver STATIC ${solver})
target_link_libraries(flipwise_solver PUBLIC flipwise_text Threads::Threads PRIVATE hwy::hwy)
flipwise_computes(flipwise_model flipwise_solver flipwise_text)

# For a vector popcount. All users of Highway must agree on it, as it numbers the instruction sets.
target_compile_definitions(flipwise_solver PUBLIC HWY_WANT_AVX3_DL)

# Before version 20, libc++ counts std::stop_token and std::jthread as experimental.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
    #include <version>
    static_assert(_LIBCPP_VERSION < 200000);
    int main() {}
]] FLIPWISE_HAS_LIBCXX_BEFORE_20)
if(FLIPWISE_HAS_LIBCXX_BEFORE_20)
    target_compile_options(flipwise_model PUBLIC -fexperimental-library)
    target_link_options(flipwise_model PUBLIC -fexperimental-library)
endif()
