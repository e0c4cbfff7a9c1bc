flipwise_sources(model model)
flipwise_library(flipwise_model ${model})

flipwise_sources(solver . generate linear methods plus reasons text trio)
flipwise_library(flipwise_solver ${solver})
target_link_libraries(flipwise_solver PUBLIC flipwise_model tl::expected Threads::Threads PRIVATE hwy::hwy)
