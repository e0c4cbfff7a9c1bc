#include "solver/plus/solution_space.h"

namespace flipwise::plus {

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

TapCount SolutionSpace::tapCount(CellClass cells) const
{
    TapCount count{.dimension = dimension};
    cells.forEachCell(base.size(), [&](Cell cell) {
        count.addCell(static_cast<Choice>(covers[base.size().indexOf(cell)]), base.isLit(cell));
    });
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
