#include "solver/plus/plus_system.h"

#include "solver/plus/witness.h"

#include <utility>

namespace flipwise::plus {

System::System(Size size) : m_size(size)
{
    // Chasing commutes with sideways(), so each column's effect follows from those of the two before it.
    Line before;
    Line effect = leftOver(Board(size), Line(1));
    for (int column = 0; column < size.columns; ++column) {
        const auto rest = m_effects.add({effect, Line().set(column)});
        if (rest.value.none())
            m_quietTopRows.push_back(rest.parts);
        before ^= sideways(effect, size.columns);
        std::swap(before, effect);
    }
}

std::vector<Board> System::quietPatterns() const
{
    const Board blank(m_size);
    std::vector<Board> patterns;
    patterns.reserve(m_quietTopRows.size());
    for (const Line &topRow : m_quietTopRows)
        patterns.push_back(chasedTaps(blank, topRow));
    return patterns;
}

bool System::isSolvable(const Board &wrong) const
{
    return mendLastRow(wrong).value.none();
}

tl::expected<Board, Witness> System::solve(const Board &wrong) const
{
    const auto [unmended, topRow] = mendLastRow(wrong);
    if (unmended.any())
        return tl::unexpected(smallWitness(wrong, m_quietTopRows));
    return chasedTaps(wrong, topRow);
}

Echelon<Line>::Sum System::mendLastRow(const Board &wrong) const
{
    return m_effects.reduced({leftOver(wrong, {}), {}});
}

} // namespace flipwise::plus
