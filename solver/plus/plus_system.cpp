#include "solver/plus/plus_system.h"

#include "solver/plus/witness.h"

namespace flipwise::plus {

System::System(Size size) : m_size(size)
{
    forEachTopTap(size, [this](int column, const Line &lastRow) {
        const auto rest = m_effects.add({lastRow, Line().set(column)});
        if (rest.value.none())
            m_quietTopRows.push_back(rest.parts);
    });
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

tl::expected<Board, Witness> System::solve(const Board &wrong) const
{
    // The cells of the last row that no top row can mend, and the top row that mends the others.
    const auto [unmended, topRow] = m_effects.reduced({leftOver(wrong, {}), {}});
    if (unmended.any())
        return tl::unexpected(smallWitness(wrong, m_quietTopRows));
    return chasedTaps(wrong, topRow);
}

} // namespace flipwise::plus
