target_sources(flipwise_solver PRIVATE
    checkpoints.cpp
    cost_to_go.cpp
    judge_plans.cpp
    polish.cpp
    pricing.cpp
    profile.cpp
    profile_step.cpp
    sliced_pass.cpp
    sparse_layer.cpp
    sparse_search.cpp
    square_plan.cpp
    strip.cpp
    trio_solver.cpp
)
