target_sources(flipwise_solver PRIVATE
    chase.cpp
    mend.cpp
    plus_solver.cpp
    plus_system.cpp
    scan.cpp
    solution_space.cpp
    tap_count.cpp
    transform.cpp
    witness.cpp
)
