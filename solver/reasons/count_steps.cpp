#include "solver/reasons/finders.h"

#include <algorithm>

namespace flipwise::reasons {

namespace {

/// The one move that fixes most, where the others cannot do without it.
void findNeededMove(Knowledge &known, Chain &found)
{
    const int most = known.mostFixed();
    for (int move = 0; move < known.moveCount(); ++move) {
        if (!known.isOpen(move) || known.fixes(move) != most)
            continue;
        const Knowledge::Supposition supposition(known, move, false);
        if (known.isOutOfMoves())
            found.push_back({.why = Why::Count, .plays = true, .moves = {move}});
        return;
    }
}

/// Checking a step plays each of its moves, and cannot be stopped. So where moves are very large, they are
/// spread over several steps. On a logic puzzle they never are.
void addSkips(const Knowledge &known, std::span<const int> moves, Chain &found)
{
    constexpr int mostWorkAStep = 12'000'000;
    while (!moves.empty()) {
        const std::size_t most = std::max(1, mostWorkAStep / (known.largestMove() * known.largestMove()));
        const std::span<const int> some = moves.first(std::min(moves.size(), most));
        found.push_back({.why = Why::Count, .plays = false, .moves = {some.begin(), some.end()}});
        moves = moves.subspan(some.size());
    }
}

} // namespace

void findCounts(Knowledge &known, bool isThorough, const Budget &budget, Chain &found)
{
    if (!known.isCounted() || known.left() < 1)
        return;
    findNeededMove(known, found);

    // A move can take the best of the others down a little at most, unless it is one of the last.
    const int room = (known.left() - 1) * (known.mostFixed() - (isThorough ? 2 : 0));
    if (known.wrongCount() + known.largestMove() <= room)
        return;
    std::vector<std::pair<int, int>> wasteful;
    int most = 0;
    for (int move = 0; move < known.moveCount(); ++move) {
        const int size = static_cast<int>(known.table().cellsOf(move).size());
        const int wrongThen = known.wrongCount() + size - 2 * known.fixes(move);
        if (!known.isOpen(move) || wrongThen <= room)
            continue;
        if (wrongThen > (known.left() - 1) * known.largestMove()) {
            wasteful.emplace_back(move, wrongThen);
            most = known.largestMove();
            continue;
        }
        if (move % 64 == 63 && budget.isSpent())
            return;
        const Knowledge::Supposition supposition(known, move, true);
        if (known.isOutOfMoves()) {
            wasteful.emplace_back(move, wrongThen);
            most = std::max(most, known.mostFixed());
        }
    }
    // One figure must do for all the moves of a step. The rest get their turn later.
    std::vector<int> moves;
    for (const auto &[move, wrongThen] : wasteful) {
        if (wrongThen > (known.left() - 1) * most)
            moves.push_back(move);
    }
    addSkips(known, moves, found);
}

} // namespace flipwise::reasons
