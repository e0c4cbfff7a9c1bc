#include "solver/solve.h"

#include "solver/plus/plus_solver.h"
#include "solver/search.h"
#include "solver/trio/trio_solver.h"

namespace flipwise {

Answer solve(const Puzzle &puzzle, const SolveOptions &options)
{
    Search search(options);
    if (search.isProved())
        return search.best();

    if (puzzle.rule() == Rule::Trio)
        trio::solve(puzzle.wrongCells(), search);
    else if (auto witness = plus::solve(puzzle.wrongCells(), search))
        return tl::unexpected(std::move(*witness));
    return search.best();
}

} // namespace flipwise
