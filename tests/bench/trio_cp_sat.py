"""Proves the fewest Trio moves with OR-Tools CP-SAT, as a peer for the benchmarks.

Takes the rows of a board as arguments, such as 110 011, and prints the minimum and
the seconds that solving took.
"""

import itertools
import sys
from collections import defaultdict
from importlib import import_module
from types import ModuleType

# With fewer, CP-SAT leaves out some of its strategies, whatever the number of cores.
WORKERS = 8


def prove(cp_model: ModuleType, rows: list[str]) -> tuple[int, float]:
    """Model each move as a bit, and each cell's moves as its value plus pairs."""
    model = cp_model.CpModel()
    moves = []
    moves_at = defaultdict(list)
    for row, column in itertools.product(range(len(rows) - 1), range(len(rows[0]) - 1)):
        square = itertools.product((row, row + 1), (column, column + 1))
        for cells in itertools.combinations(square, 3):
            moves.append(model.NewBoolVar(""))
            for cell in cells:
                moves_at[cell].append(moves[-1])
    for (row, column), flips in moves_at.items():
        pairs = model.NewIntVar(0, len(flips) // 2, "")
        model.Add(sum(flips) == int(rows[row][column]) + 2 * pairs)
    model.Minimize(sum(moves))

    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = WORKERS
    if solver.Solve(model) != cp_model.OPTIMAL:
        sys.exit("CP-SAT did not prove a minimum")
    return round(solver.ObjectiveValue()), solver.WallTime()


def main() -> None:
    # By name, so that this file can be checked where OR-Tools is not installed.
    cp_model = import_module("ortools.sat.python.cp_model")
    print(*prove(cp_model, sys.argv[1:]))


if __name__ == "__main__":
    main()
