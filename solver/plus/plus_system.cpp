#include "solver/plus/plus_system.h"

#include "solver/plus/mend.h"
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

Board System::nearestSolvable(const Board &wrong) const
{
    const Line unmended = mendLastRow(wrong).value;
    if (unmended.none())
        return wrong;

    Board mended = wrong;
    if (nullity() <= coverBits) {
        for (const Cell cell : cellsToMend(wrong, coversOf(m_size, m_quietTopRows)))
            mended.flip(cell);
    } else {
        for (int column = 0; column < m_size.columns; ++column) {
            if (unmended[column])
                mended.flip({m_size.rows - 1, column});
        }
    }
    return mended;
}

Echelon<Line>::Sum System::mendLastRow(const Board &wrong) const
{
    return m_effects.reduced({leftOver(wrong, {}), {}});
}

} // namespace flipwise::plus
