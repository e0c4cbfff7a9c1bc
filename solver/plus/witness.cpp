#include "solver/plus/witness.h"

#include "solver/plus/solution_space.h"

#include <algorithm>

namespace flipwise::plus {

Witness smallWitness(const Board &wrong, std::span<const Line> quietTopRows)
{
    // Chasing upwards leaves its wrong cells in the top row. That changes no quiet pattern's
    // count of them from odd to even, and the top rows are all that is at hand of the patterns.
    const Line gathered = leftOver(wrong, {}, Direction::Up);
    const auto isWitness = [&](const Line &topRow) { return (topRow & gathered).count() % 2 != 0; };
    const Line &first = *std::ranges::find_if(quietTopRows, isWitness);

    // Adding patterns that are no witnesses keeps a witness one.
    std::vector<Line> neutral;
    for (const Line &topRow : quietTopRows) {
        if (&topRow != &first && neutral.size() < Transform::mostBlockBits)
            neutral.push_back(isWitness(topRow) ? topRow ^ first : topRow);
    }

    return {{lightestSum(chasedTaps(Board(wrong.size()), first), neutral)}};
}

} // namespace flipwise::plus
