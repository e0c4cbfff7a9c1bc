#include "solver/plus/plus_system.h"

#include <algorithm>

namespace flipwise::plus {

namespace {

/// A small quiet pattern that covers an odd number of the wrong cells of an unsolvable board.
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

} // namespace

System::System(Size size) : m_size(size)
{
    forEachTopTap(size, [this](int column, const Line &lastRow) {
        const auto rest = m_effects.add({lastRow, Line().set(column)});
        if (rest.value.none())
            m_quietTopRows.push_back(rest.parts);
    });
}

tl::expected<Board, Witness> System::solve(const Board &wrong) const
{
    // The cells of the last row that no top row can mend, and the top row that mends the others.
    const auto [unmended, topRow] = m_effects.reduced({leftOver(wrong, {}), {}});
    if (unmended.any())
        return tl::unexpected(smallWitness(wrong, m_quietTopRows));
    return chasedTaps(wrong, topRow);
}

SolutionSpace::SolutionSpace(Board start, std::span<const Line> quietTopRows)
    : base(std::move(start)),
      dimension(static_cast<int>(quietTopRows.size())),
      covers(coversOf(base.size(), quietTopRows))
{}

Board SolutionSpace::taps(std::uint64_t patterns) const
{
    Board sum(base.size());
    auto cover = covers.begin();
    for (int row = 0; row < base.rows(); ++row)
        for (int column = 0; column < base.columns(); ++column)
            sum.setLit({row, column}, base.isLit({row, column}) != isOdd(*cover++ & patterns));
    return sum;
}

TapCount SolutionSpace::tapCount() const
{
    TapCount count{.dimension = dimension};
    count.covers.reserve(covers.size());
    count.weights.reserve(covers.size());
    auto cover = covers.begin();
    for (int row = 0; row < base.rows(); ++row)
        for (int column = 0; column < base.columns(); ++column)
            count.addCell(static_cast<Choice>(*cover++), base.isLit({row, column}));
    return count;
}

Board lightestSum(Board taps, std::span<const Line> quietTopRows)
{
    if (quietTopRows.empty())
        return taps;
    const SolutionSpace space(std::move(taps), quietTopRows);
    const TapCount count = space.tapCount();
    return space.taps(lightest(count, count.cells, Budget::unlimited())->choice);
}

} // namespace flipwise::plus
