#include "solver/linear/tiles.h"

#include "solver/linear/lightest.h"

#include <utility>

namespace flipwise::linear {

Tiles::Tiles(const Coset &coset, std::span<const Cell> moves, Bits effort, const Budget &budget)
    : m_coset(coset), m_moves(moves), m_effort(effort), m_budget(budget)
{
    while (coset.start.states() % m_prime != 0)
        ++m_prime;
    cut({indexesBelow(coset.start.size()), coset}, 1);
}

int Tiles::bound() const
{
    int sum = 0;
    for (const auto &[indexes, coset] : m_tiles) {
        const bool holdsEverything = coset.bits() >= std::ssize(indexes) * bitsOf(coset.start.states());
        const int least = holdsEverything ? 0 : lightestOf(coset, m_budget).sum();
        if (m_budget.isSpent())
            break;
        sum += least;
    }
    return sum;
}

Digits Tiles::glued(Random &random) const
{
    if (m_budget.isSpent())
        return m_coset.start;

    // Neighbours in the list share many choices, so they stay together.
    std::vector<int> order;
    std::vector<int> tileEnds;
    const int count = static_cast<int>(m_tiles.size());
    const int step = random.below(2) == 0 ? 1 : count - 1;
    for (int tile = random.below(count); std::ssize(tileEnds) < count; tile = (tile + step) % count) {
        order.insert(order.end(), m_tiles[tile].indexes.begin(), m_tiles[tile].indexes.end());
        tileEnds.push_back(static_cast<int>(order.size()));
    }
    auto [sum, patterns] = m_coset.seenAt(order, m_budget);

    // A move is settled once the last pattern that covers it is chosen.
    std::vector<int> lastPatterns(order.size(), -1);
    for (int pattern = 0; pattern < std::ssize(patterns) && !m_budget.isSpent(); ++pattern) {
        const Digits &digits = patterns[pattern].digits;
        for (int index = 0; index < digits.size(); ++index)
            lastPatterns[index] = digits[index] != 0 ? pattern : lastPatterns[index];
    }

    std::span<const Pattern> open(patterns);
    while (!open.empty() && !m_budget.isSpent()) {
        // As many whole tiles as the effort allows. Echelon form has the patterns of each tile in a row.
        std::size_t taken = 0;
        for (const int end : tileEnds) {
            std::size_t more = taken;
            while (more < open.size() && open[more].digits.next() < end)
                ++more;
            if (taken > 0 && bitsOf(open.first(more)) > m_effort)
                break;
            taken = more;
        }
        const auto first = std::ssize(patterns) - std::ssize(open);
        std::vector<int> settled = indexesBelow(sum.size());
        std::erase_if(settled, [&](int index) {
            return lastPatterns[index] < first || std::cmp_greater_equal(lastPatterns[index] - first, taken);
        });
        sum = lightestSum(sum, open.first(taken), settled, m_budget);
        open = open.subspan(taken);
    }
    Digits solution = sum;
    solution.scatter(order, sum);
    return solution;
}

Digits Tiles::descended(Digits solution, Random &random) const
{
    // In echelon form, the last patterns are the lightest. Another order of the moves gives other such
    // patterns.
    std::vector<int> order = indexesBelow(solution.size());
    random.shuffle(order);
    const std::vector<Pattern> patterns = m_coset.seenAt(order, m_budget).patterns;
    const std::vector<int> all = indexesBelow(solution.size());
    Digits sum = solution.gathered(order);
    for (std::span open(patterns); !open.empty() && !m_budget.isSpent();) {
        std::size_t taken = 1;
        while (taken < open.size() && bitsOf(open.last(taken + 1)) <= m_effort)
            ++taken;
        sum = lightestSum(sum, open.last(taken), all, m_budget);
        open = open.first(open.size() - taken);
    }
    solution.scatter(order, sum);
    return solution;
}

// NOLINTNEXTLINE(misc-no-recursion): each level at least halves the moves.
void Tiles::cut(Factor tile, int stride)
{
    if (m_budget.isSpent())
        return;
    if (tile.coset.bits() <= m_effort) {
        m_tiles.push_back(std::move(tile));
        return;
    }
    std::vector<Factor> parts = residueClasses(tile, stride);
    const bool fallsApart = std::ranges::all_of(
        parts, [&](const Factor &part) { return part.coset.bits() * m_prime <= tile.coset.bits() * 5 / 4; });
    if (!fallsApart)
        parts = halves(tile);
    tile = {};
    for (Factor &part : parts)
        cut(std::move(part), fallsApart ? stride * m_prime : stride);
}

std::vector<Factor> Tiles::residueClasses(const Factor &tile, int stride) const
{
    std::vector<std::vector<int>> classes(m_prime * m_prime);
    for (int member = 0; member < std::ssize(tile.indexes); ++member) {
        const Cell cell = m_moves[tile.indexes[member]];
        const int row = cell.row / stride % m_prime;
        // Classes on one diagonal follow each other: under Plus, they share no choice.
        const int diagonal = (row + cell.column / stride) % m_prime;
        classes[diagonal * m_prime + row].push_back(member);
    }
    std::vector<Factor> parts;
    for (const std::vector<int> &members : classes) {
        if (!members.empty())
            parts.push_back(partOf(tile, members));
    }
    return parts;
}

std::vector<Factor> Tiles::halves(const Factor &tile) const
{
    std::vector<int> members = indexesBelow(static_cast<int>(tile.indexes.size()));
    const auto rowOf = [&](int member) { return m_moves[tile.indexes[member]].row; };
    const auto columnOf = [&](int member) { return m_moves[tile.indexes[member]].column; };
    const auto extent = [&](const auto &coordinate) {
        const auto [least, most] = std::ranges::minmax(members, {}, coordinate);
        return coordinate(most) - coordinate(least);
    };
    const bool isTall = extent(rowOf) >= extent(columnOf);
    std::ranges::sort(members, {}, [&](int member) {
        return std::pair(isTall ? rowOf(member) : columnOf(member), member);
    });
    const std::size_t middle = members.size() / 2;
    return {partOf(tile, std::span(members).first(middle)), partOf(tile, std::span(members).subspan(middle))};
}

Factor Tiles::partOf(const Factor &tile, std::span<const int> members) const
{
    Factor part{.coset = tile.coset.seenAt(members, m_budget)};
    for (const int member : members)
        part.indexes.push_back(tile.indexes[member]);
    return part;
}

} // namespace flipwise::linear
