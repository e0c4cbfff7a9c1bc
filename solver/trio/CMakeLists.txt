target_sources(flipwise_solver PRIVATE
    checkpoints.cpp
    judge_plans.cpp
    polish.cpp
    profile.cpp
    profile_step.cpp
    square_plan.cpp
    strip.cpp
    trio_solver.cpp
)
