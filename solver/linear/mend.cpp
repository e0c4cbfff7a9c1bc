#include "solver/linear/mend.h"

#include "solver/linear/linear_solver.h"
#include "solver/linear/meeting.h"
#include "solver/search/random.h"

// A board is solvable when its missing advances weigh nothing under each invariant. A cell's cover is its
// weight under each. So the task is to write the weights of the missing advances as a sum of few covers.

namespace flipwise {

namespace {

using linear::Digits;

/// Enough for a pair among all cells of the largest board, in each of their states.
constexpr std::uint64_t mostLookUps = std::uint64_t{1} << 17U;
constexpr int eliminationRounds = 16;

/// How far to advance which cell.
using Mends = std::vector<linear::CellChange>;
using MendOfCover = std::map<Digits, linear::CellChange>;

std::optional<Mends> fewestWithSum(const Digits &sum, const MendOfCover &mendOfCover)
{
    std::vector<Digits> covers;
    Mends mends;
    for (const auto &[cover, mend] : mendOfCover) {
        covers.push_back(cover);
        mends.push_back(mend);
    }
    const Budget budget = Budget::unlimited();
    const linear::Meeting meeting(std::move(covers), sum);
    Mends found;
    for (int count = 1; found.empty(); ++count) {
        if (linear::Meeting::workFor(static_cast<int>(mends.size()), sum.states(), count, budget)
            > mostLookUps)
            return std::nullopt;
        meeting.forEach(count, budget, [&](std::span<const int> chosen) {
            for (const int index : chosen)
                found.push_back(mends[index]);
            return false;
        });
    }
    return found;
}

/// Writes the sum with the first of these cells' covers that are enough.
Mends eliminated(const Digits &sum, const std::vector<Digits> &covers, const std::vector<int> &cells)
{
    // A lead falls three times at most. Each cover that is kept has a column of its own after the weights.
    const int states = sum.states();
    const std::vector<int> weights = linear::indexesBelow(sum.size());
    const auto widened = [&](const Digits &digits) {
        Digits wide(4 * sum.size(), states);
        wide.scatter(weights, digits);
        return wide;
    };
    linear::Span span(4 * sum.size(), states);
    std::vector<int> kept;
    Digits rest = widened(sum);
    for (auto cell = cells.begin(); rest.next() < sum.size(); ++cell) {
        Digits row = widened(covers[*cell]);
        if (span.reduced(row, 0, sum.size()).next() >= sum.size())
            continue;
        row.set(sum.size() + static_cast<int>(kept.size()), states - 1);
        kept.push_back(*cell);
        span.add(std::move(row));
        rest = span.reduced(std::move(rest), 0, sum.size());
    }
    Mends mends;
    for (int column = rest.next(); column < rest.size(); column = rest.next(column + 1))
        mends.push_back({kept[column - sum.size()], rest[column]});
    return mends;
}

/// For an unsolvable part, given all of its invariants.
Mends mendsBy(const std::vector<Digits> &invariants, const Digits &missing)
{
    const int states = missing.states();
    Digits sum(static_cast<int>(invariants.size()), states);
    for (int index = 0; index < sum.size(); ++index)
        sum.set(index, invariants[index].dot(missing));
    const std::vector<Digits> covers = linear::transposed(invariants, missing.size(), states);
    MendOfCover mends;
    for (int cell = 0; cell < missing.size(); ++cell)
        for (int amount = 1; amount < states; ++amount)
            mends.try_emplace(covers[cell].times(amount), linear::CellChange{cell, amount});
    if (std::optional<Mends> few = fewestWithSum(sum, mends))
        return std::move(*few);

    Random random(0);
    std::vector<int> cells = linear::indexesBelow(missing.size());
    Mends best = eliminated(sum, covers, cells);
    for (int round = 1; round < eliminationRounds; ++round) {
        random.shuffle(cells);
        if (Mends other = eliminated(sum, covers, cells); other.size() < best.size())
            best = std::move(other);
    }
    return best;
}

Board mendedFor(const Puzzle &aimed, const linear::Solver &solver, const std::stop_token &stop)
{
    const Board wrong = aimed.wrongCells();
    const Budget budget = Budget::untilStopped(stop);
    Board board = aimed.board;
    const auto advance = [&](Cell cell, int amount) {
        board.setState(cell, (board.state(cell) + amount) % aimed.states());
    };
    for (const linear::System &part : solver.parts()) {
        const linear::Equations &equations = part.equations();
        const Digits missing = equations.digitsOf(wrong);
        if (part.solve(missing, budget))
            continue;
        const std::vector<Digits> invariants = part.invariants(missing, linear::mostInvariants + 1, budget);
        if (budget.isSpent())
            break;
        if (invariants.size() <= linear::mostInvariants) {
            for (const auto [cell, amount] : mendsBy(invariants, missing))
                advance(equations.cells[cell], amount);
            continue;
        }
        // What the chase leaves is supplied directly.
        Plan plan;
        linear::appendMoves(equations.moves, part.attempt(missing, budget), plan);
        const Puzzle chased = aimed.after(plan);
        for (const Cell cell : equations.cells)
            advance(cell, chased.missing(cell));
    }
    return board;
}

} // namespace

Board nearestSolvable(const Puzzle &puzzle, const std::stop_token &stop)
{
    const linear::Solver solver(puzzle, stop);
    std::vector<Board> boards;
    for (Board &target : puzzle.targets())
        boards.push_back(mendedFor(puzzle.aimedAt(std::move(target)), solver, stop));
    return std::ranges::min(boards, {},
                            [&](const Board &board) { return differingCells(board, puzzle.board).size(); });
}

} // namespace flipwise
