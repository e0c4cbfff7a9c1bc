#include "app/lessons/guides.h"

#include "solver/solve.h"

namespace flipwise {

namespace {

constexpr int cellsInL = 3;

int litAfter(const Puzzle &puzzle, Move move)
{
    return puzzle.after({&move, 1}).board.litCount();
}

bool covers(const Puzzle &puzzle, Move move, std::span<const Cell> cells)
{
    const std::vector<Cell> changed = puzzle.changedBy(move);
    return std::ranges::find_first_of(changed, cells) != changed.end();
}

/// Those that leave the fewest lights come first.
std::vector<Move> movesWhere(const Puzzle &puzzle, auto isRight)
{
    std::vector<Move> moves;
    std::ranges::copy_if(puzzle.moves(), std::back_inserter(moves), isRight);
    std::ranges::sort(moves, {}, [&puzzle](Move move) { return std::pair(litAfter(puzzle, move), move); });
    return moves;
}

std::vector<Cell> upperRows(Size size)
{
    return cellsWhere(size, [size](Cell cell) { return cell.row < size.rows - 2; });
}

} // namespace

Advice Guides::sweep(const Puzzle &puzzle, const std::vector<Cell> &order)
{
    const auto first = std::ranges::find_if(order, [&puzzle](Cell cell) { return puzzle.isWrong(cell); });
    if (first == order.end())
        return {};
    const std::vector<Cell> swept(order.begin(), first);
    const std::vector<Cell> next{*first};
    return {
        .moves = movesWhere(
            puzzle, [&](Move move) { return covers(puzzle, move, next) && !covers(puzzle, move, swept); }),
        .focus = next,
        .why = tr("The marked light is next. Cover it with an L that keeps off the cells you have swept."),
        .objection = [puzzle, next](Move move) {
            return covers(puzzle, move, next) ? tr("That L would light a cell that you have swept.")
                                              : tr("That L misses the light that is next in turn.");
        }};
}

Advice Guides::sweepRows(const Attempt &attempt)
{
    return sweep(attempt.now, upperRows(attempt.now.size()));
}

Advice Guides::sweepColumns(const Attempt &attempt)
{
    const Size size = attempt.now.size();
    std::vector<Cell> order = upperRows(size);
    for (int column = 0; column < size.columns - 2; ++column)
        order.insert(order.end(), {{size.rows - 2, column}, {size.rows - 1, column}});
    return sweep(attempt.now, order);
}

Advice Guides::lastSquare(const Attempt &attempt)
{
    const Puzzle &puzzle = attempt.now;
    const Size size = puzzle.size();
    const int lit = puzzle.board.litCount();
    if (lit == 0)
        return {};
    const auto isInSquare = [size](Cell cell) {
        return cell.row >= size.rows - 2 && cell.column >= size.columns - 2;
    };
    const std::vector<Cell> outside = cellsWhere(size, std::not_fn(isInSquare));
    // The count of lights runs 4, 1, 2, 3, 0.
    const int wanted = std::array{2, 3, 0, 1}.at(lit - 1);
    const std::array whys{tr("One light: cover it with an L, and two will be left."),
                          tr("Two lights: cover just one of them, and three will be left."),
                          tr("Three lights: they form the last L."),
                          tr("Four lights: play any L in the square, and one will be left.")};
    return {.moves = movesWhere(puzzle,
                                [&](Move move) {
                                    return !covers(puzzle, move, outside) && litAfter(puzzle, move) == wanted;
                                }),
            .focus = cellsWhere(size, isInSquare),
            .why = whys.at(lit - 1),
            .objection = [puzzle, outside](Move move) {
                return covers(puzzle, move, outside) ? tr("That L would light a cell that you have swept.")
                                                     : tr("That L brings you no closer to three lights.");
            }};
}

Advice Guides::count(const Attempt &attempt)
{
    const Puzzle &puzzle = attempt.now;
    const int left = solve(puzzle)->count();
    if (left == 0)
        return {};
    Advice advice{.moves = movesWhere(
                      puzzle, [&](Move move) { return solve(puzzle.after({&move, 1}))->count() < left; })};
    // The light that the fewest Ls can take without a dark cell is the easiest to reason about.
    advice.focus = {std::ranges::min(puzzle.board.litCells(), {}, [&puzzle](Cell cell) {
        return std::ranges::count_if(puzzle.moves(), [&](Move move) {
            return covers(puzzle, move, {&cell, 1})
                   && litAfter(puzzle, move) == puzzle.board.litCount() - cellsInL;
        });
    })};
    std::ranges::iter_swap(advice.moves.begin(), std::ranges::find_if(advice.moves, [&](Move move) {
                               return covers(puzzle, move, advice.focus);
                           }));
    advice.why =
        puzzle.board.litCount() == cellsInL * left
            ? tr("There is nothing to spare, so each L must cover three lights. Which one can take the "
                 "marked light?")
            : tr("There is a little to spare, so an L may cover a dark cell. Begin at the marked light.");
    advice.objection = [puzzle, left](Move move) {
        const int lit = litAfter(puzzle, move);
        if (lit > cellsInL * (left - 1))
            return tr("Lights after that L: %1. The moves left could then turn off at most %2.")
                .arg(lit)
                .arg(cellsInL * (left - 1));
        return tr("The count allows that L, but the lights that it leaves do not fit the moves left.");
    };
    return advice;
}

} // namespace flipwise
