target_sources(flipwise_solver PRIVATE
    generate.cpp
    reach.cpp
    recipe.cpp
)
