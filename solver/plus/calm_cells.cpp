#include "solver/plus/calm_cells.h"

#include "solver/plus/cell_class.h"
#include "solver/search/random.h"

namespace flipwise::plus {

namespace {

/// Calm cells come in clusters, whose covers depend on each other, so many more are needed than dimensions.
constexpr std::size_t cellsAPattern = 4;

/// For each cell, the sum over the cells that its tap flips.
std::vector<std::int8_t> summedOverPlus(const std::vector<std::int8_t> &values, Size size)
{
    std::vector<std::int8_t> sums(values.size());
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            const auto at = [&](Cell cell) { return size.contains(cell) ? values[size.indexOf(cell)] : 0; };
            sums[size.indexOf({row, column})] =
                static_cast<std::int8_t>(at({row, column}) + at({row - 1, column}) + at({row + 1, column})
                                         + at({row, column - 1}) + at({row, column + 1}));
        }
    }
    return sums;
}

/// From -25 deep among right cells to 25 deep among wrong ones.
std::vector<std::int8_t> unrestOf(const Board &wrong)
{
    const Size size = wrong.size();
    std::vector<std::int8_t> signs(size.cellCount());
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column)
            signs[size.indexOf({row, column})] = wrong.isLit({row, column}) ? 1 : -1;
    return summedOverPlus(summedOverPlus(signs, size), size);
}

std::vector<CalmCell> calmestOf(CellClass cells, Size size, const std::vector<std::int8_t> &unrest,
                                std::size_t count)
{
    // Random tie-breaks spread the cells over the board.
    Random random(0);
    std::vector<std::pair<int, int>> ranked;
    cells.forEachCell(size, [&](Cell cell) {
        constexpr int tieBreaks = 1 << 24;
        ranked.emplace_back(unrest[size.indexOf(cell)] * tieBreaks + random.below(tieBreaks),
                            size.indexOf(cell));
    });
    const std::span calmest = std::span(ranked).first(std::min(count, ranked.size()));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(calmest));

    std::vector<CalmCell> chosen;
    for (const auto &[rank, index] : calmest)
        chosen.push_back({size.cellAt(index), {}});
    cells.forEachCellOfFirstRow(size, [&](Cell cell) { chosen.push_back({cell, {}}); });
    return chosen;
}

} // namespace

CalmCells calmCells(const Board &wrong, std::span<const Line> quietTopRows, const Budget &budget)
{
    const std::vector<std::int8_t> unrest = unrestOf(wrong);
    CalmCells calm;
    std::vector<std::vector<CalmCell *>> byRow(wrong.rows());
    for (const int colour : {0, 1}) {
        for (const int side : {0, 1}) {
            if (budget.isSpent())
                return calm;
            calm[colour][side] =
                calmestOf({colour, side}, wrong.size(), unrest, cellsAPattern * quietTopRows.size());
            for (CalmCell &each : calm[colour][side])
                byRow[each.cell.row].push_back(&each);
        }
    }
    chaseTogether<Line>(wrong.size(), quietTopRows, [&](int row, std::span<const Line> covers) {
        for (CalmCell *each : byRow[row])
            each->cover = covers[each->cell.column];
        return !budget.isSpent();
    });
    return calm;
}

} // namespace flipwise::plus
