target_sources(flipwise_solver PRIVATE
    astar.cpp
    bfs.cpp
    chase.cpp
    chase_table.cpp
    explain.cpp
    method.cpp
    recorder.cpp
    rounds.cpp
    sweep.cpp
    run_method.cpp
    walkthrough.cpp
)
