#include "app/game/waste.h"

namespace flipwise {

Waste explainWaste(const Puzzle &before, const Solution &rest, std::span<const Move> moves,
                   const Budget &budget)
{
    if (std::ranges::count(moves, moves.back()) % before.states() == 0)
        return {.cancels = true};
    return {whyWasted({before, rest, {moves.begin(), moves.end() - 1}, {}}, moves.back(), budget)};
}

Budget reasonBudget(const Puzzle &puzzle, std::stop_token stop)
{
    const std::chrono::milliseconds time(puzzle.size().cellCount() <= 12 * 12 ? 45 : 150);
    return {{.time = time, .threads = 1}, std::move(stop)};
}

} // namespace flipwise
