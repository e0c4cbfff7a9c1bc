#include "solver/methods/chase_table.h"

#include "solver/plus/chase.h"
#include "solver/plus/echelon.h"

#include <algorithm>
#include <utility>

namespace flipwise {

namespace {

using plus::Line;

/// Tapping the top cells `parts` and chasing down flips the cells `value` of the last row, and no others.
using Effect = plus::Echelon<Line>::Sum;

/// A basis of three stands for eight last rows, which is as many as people learn by heart.
constexpr std::size_t maxFullRank = 3;

std::vector<int> columnsOf(const Line &row, int width)
{
    std::vector<int> columns;
    for (int column = 0; column < width; ++column) {
        if (row[column])
            columns.push_back(column);
    }
    return columns;
}

/// A basis in which the first column of each last row is in no other.
std::vector<Effect> reducedBasis(const std::vector<Effect> &singles)
{
    plus::Echelon<Line> echelon;
    for (const Effect &effect : singles)
        echelon.add(effect);

    std::vector<Effect> basis;
    for (std::size_t column = 0; column < singles.size(); ++column) {
        Effect rest = echelon.reduced({Line().set(column), {}});
        if (!rest.value[column])
            basis.push_back({rest.value.set(column), rest.parts});
    }
    return basis;
}

/// Every last row that taps can clear, breadth first, so that each has its fewest taps.
std::vector<Effect> allEffects(const std::vector<Effect> &singles)
{
    std::vector<Effect> effects(1);
    for (std::size_t known = 0; known < effects.size(); ++known) {
        for (const Effect &single : singles) {
            const Effect sum{effects[known].value ^ single.value, effects[known].parts ^ single.parts};
            if (std::ranges::find(effects, sum.value, &Effect::value) == effects.end())
                effects.push_back(sum);
        }
    }
    effects.erase(effects.begin());
    return effects;
}

} // namespace

std::vector<int> ChaseTable::lookUp(std::span<const int> lastRow)
{
    Line taps;
    for (Entry &entry : entries) {
        entry.used = isBasis ? std::ranges::binary_search(lastRow, entry.lastRow.front())
                             : std::ranges::equal(lastRow, entry.lastRow);
        if (!entry.used)
            continue;
        for (const int column : entry.topTaps)
            taps.flip(column);
    }
    return columnsOf(taps, maxSide);
}

ChaseTable ChaseTable::forSize(Size size)
{
    std::vector<Effect> singles(size.columns);
    plus::forEachTopTap(
        size, [&](int column, const Line &lastRow) { singles[column] = {lastRow, Line().set(column)}; });
    const std::vector<Effect> basis = reducedBasis(singles);
    ChaseTable table{.isBasis = basis.size() > maxFullRank};
    for (const Effect &effect : table.isBasis ? basis : allEffects(singles))
        table.entries.push_back(
            {columnsOf(effect.value, size.columns), columnsOf(effect.parts, size.columns)});
    return table;
}

} // namespace flipwise
