"""Finds the fewest moves with OR-Tools CP-SAT, as a peer for the benchmarks.

Standard input holds a line with the states and a time limit in seconds, and then a
line for each cell: the advances that it misses, and the numbers of the moves that
change it, each once for every advance that it gives. Prints the moves of the best plan
(or -1), a lower bound, and the seconds that solving took.
"""

import sys
from importlib import import_module
from types import ModuleType

# With fewer, CP-SAT leaves out some of its strategies, whatever the number of cores.
WORKERS = 8


def search(
    cp_model: ModuleType, states: int, seconds: int, cells: list[list[int]]
) -> tuple[int, int, float]:
    """Model each cell's moves as what it misses, plus whole rounds of the states."""
    model = cp_model.CpModel()
    count = 1 + max(move for _, *moves in cells for move in moves)
    made = [model.NewIntVar(0, states - 1, "") for _ in range(count)]
    for missing, *moves in cells:
        rounds = model.NewIntVar(0, len(moves) * (states - 1) // states, "")
        model.Add(sum(made[move] for move in moves) == missing + states * rounds)
    model.Minimize(sum(made))

    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = WORKERS
    solver.parameters.max_time_in_seconds = seconds
    has_plan = solver.Solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    best = round(solver.ObjectiveValue()) if has_plan else -1
    return best, round(solver.BestObjectiveBound()), solver.WallTime()


def main() -> None:
    # By name, so that this file can be checked where OR-Tools is not installed.
    cp_model = import_module("ortools.sat.python.cp_model")
    (states, seconds), *cells = (list(map(int, line.split())) for line in sys.stdin)
    print(*search(cp_model, states, seconds, cells))


if __name__ == "__main__":
    main()
