#include "solver/linear/frontier.h"

#include "solver/search/random.h"

#include <bit>

namespace flipwise::linear {

namespace {

/// Sorted by their first cell, row by row or column by column.
std::vector<int> inCrossingOrder(const Equations &equations, std::span<const int> moves, bool byRows)
{
    std::vector<std::pair<Cell, int>> firstCells;
    for (const int move : moves) {
        Cell first{maxSide, maxSide};
        for (const CellChange change : equations.changes[move]) {
            const Cell cell = equations.cells[change.cell];
            first = std::min(first, byRows ? cell : Cell{cell.column, cell.row});
        }
        firstCells.emplace_back(first, move);
    }
    std::ranges::sort(firstCells);
    std::vector<int> order(moves.size());
    std::ranges::transform(firstCells, order.begin(), [](const auto &entry) { return entry.second; });
    return order;
}

std::optional<Frontier> frontierAlong(const Equations &equations, const std::vector<int> &order,
                                      const Digits &missing, const std::function<bool(int)> &isOpen)
{
    struct Use
    {
        int movesLeft = 0;
        int slot = -1;
    };
    std::vector<Use> uses(equations.cellCount);
    for (const int move : order) {
        for (const CellChange change : equations.changes[move])
            ++uses[change.cell].movesLeft;
    }

    const auto slotBits = static_cast<int>(std::bit_width(static_cast<unsigned>(equations.states - 1)));
    const int slotsAWord = 64 / slotBits;
    Frontier frontier{equations.states, equations.largestMove, (std::uint64_t{1} << slotBits) - 1};
    std::vector<int> freeSlots;
    for (const int move : order) {
        Frontier::Decision &decision = frontier.decisions.emplace_back(Frontier::Decision{move});
        std::vector<int> freed;
        for (const CellChange change : equations.changes[move]) {
            Use &use = uses[change.cell];
            if (use.slot < 0) {
                if (freeSlots.empty())
                    freeSlots.push_back(frontier.width++);
                use.slot = freeSlots.back();
                freeSlots.pop_back();
                frontier.totalNeed += missing[change.cell];
            }
            if (--use.movesLeft == 0)
                freed.push_back(use.slot);
            decision.cells.push_back({use.slot / slotsAWord, use.slot % slotsAWord * slotBits,
                                      missing[change.cell], change.step, use.movesLeft == 0,
                                      isOpen && isOpen(change.cell)});
        }
        if (frontier.width > slotsAWord * std::ssize(Frontier::Key()))
            return std::nullopt;
        freeSlots.insert(freeSlots.end(), freed.begin(), freed.end());
    }
    for (std::size_t decision = frontier.decisions.size(); decision-- > 1;) {
        const Frontier::Decision &next = frontier.decisions[decision];
        const auto closed = std::ranges::count_if(
            next.cells, [](Frontier::Slot slot) { return slot.isLast && !slot.isOpen; });
        frontier.decisions[decision - 1].squeeze = std::max(0, next.squeeze + static_cast<int>(closed) - 1);
    }
    return frontier;
}

/// The cheapest way that is known to one state of the frontier.
struct Way
{
    /// How far each cell of the frontier has advanced.
    Frontier::Key key{};
    int moves = 0;
    /// The advances that all cells together still miss.
    int missing = 0;
    /// The way of the decision before, times 16, plus how often this decision's move is made.
    std::uint32_t origin = 0;
};

class FrontierSearch
{
public:
    FrontierSearch(const Frontier &frontier, int limit, const Budget &budget)
        : m_frontier(frontier), m_limit(limit), m_budget(budget), m_ways{{.missing = frontier.totalNeed}}
    {}

    int run(std::size_t beam, Digits &counts)
    {
        int bound = m_limit + 1;
        std::vector<std::vector<std::uint32_t>> origins;
        for (const Frontier::Decision &decision : m_frontier.decisions) {
            if (!take(decision))
                return 0;
            bound = std::min(bound, narrow(std::max(beam, beamBefore(decision))));
            if (m_ways.empty())
                return bound;
            std::ranges::transform(m_ways, origins.emplace_back(m_ways.size()).begin(), &Way::origin);
        }
        std::uint32_t way = 0;
        for (std::size_t decision = origins.size(); decision-- > 0;) {
            counts.set(m_frontier.decisions[decision].move, static_cast<int>(origins[decision][way] % 16));
            way = origins[decision][way] / 16;
        }
        return std::min(bound, m_ways.front().moves);
    }

private:
    /// Enough that a few ways are likely to get through.
    std::size_t beamBefore(const Frontier::Decision &decision) const
    {
        std::size_t beam = 8;
        for (int cell = 0; cell < decision.squeeze && beam < 1024; ++cell)
            beam *= m_frontier.states;
        return beam;
    }

    /// A move supplies no more advances than the largest. This is the least total, times that number.
    int floorOf(const Way &way) const { return way.moves * m_frontier.largestMove + way.missing; }
    /// Few moves are free of waste, so what is missing costs somewhat more than the floor says.
    int rankOf(const Way &way) const { return 4 * floorOf(way) + way.missing; }

    /// Returns false if the budget is spent.
    bool take(const Frontier::Decision &decision)
    {
        std::swap(m_before, m_ways);
        m_ways.clear();
        m_places.assign(std::bit_ceil(m_before.size() * m_frontier.states * 3 / 2), 0);
        for (std::uint32_t index = 0; index < m_before.size(); ++index) {
            if (m_work++ % 2048 == 0 && m_budget.isSpent())
                return false;
            Way way = m_before[index];
            for (int times = 0; times < m_frontier.states; ++times) {
                if (times > 0)
                    advance(decision, way);
                // Each further move can only raise the floor.
                if (floorOf(way) > m_limit * m_frontier.largestMove)
                    break;
                way.origin = index * 16 + times;
                keep(decision, way);
            }
        }
        return true;
    }

    int advanceIn(const Way &way, const Frontier::Slot &slot) const
    {
        return static_cast<int>(way.key[slot.word] >> slot.shift & m_frontier.slotMask);
    }

    void advance(const Frontier::Decision &decision, Way &way) const
    {
        const int states = m_frontier.states;
        ++way.moves;
        for (const Frontier::Slot &slot : decision.cells) {
            const int made = advanceIn(way, slot);
            way.missing += (advancesBetween(made, slot.need, states) < slot.step ? states : 0) - slot.step;
            const int added = made + slot.step < states ? slot.step : slot.step - states;
            way.key[slot.word] += static_cast<std::uint64_t>(added) << slot.shift;
        }
    }

    void keep(const Frontier::Decision &decision, Way way)
    {
        for (const Frontier::Slot &slot : decision.cells) {
            if (!slot.isLast)
                continue;
            if (!slot.isOpen && advanceIn(way, slot) != slot.need)
                return;
            way.key[slot.word] &= ~(m_frontier.slotMask << slot.shift);
        }
        const std::size_t mask = m_places.size() - 1;
        std::size_t place = Random(way.key[0] + way.key[1] * 0x9e3779b97f4a7c15U).next() & mask;
        for (; m_places[place] != 0; place = (place + 1) & mask) {
            Way &other = m_ways[m_places[place] - 1];
            if (other.key[0] == way.key[0] && other.key[1] == way.key[1]) {
                if (rankOf(way) < rankOf(other))
                    other = way;
                return;
            }
        }
        m_ways.push_back(way);
        m_places[place] = static_cast<std::uint32_t>(m_ways.size());
    }

    /// Keeps the most promising ways, and returns the fewest moves that any other could end with.
    int narrow(std::size_t beam)
    {
        if (m_ways.size() <= beam)
            return m_limit + 1;
        const int best =
            rankOf(std::ranges::min(m_ways, {}, [this](const Way &each) { return rankOf(each); }));
        std::array<std::size_t, 256> tally{};
        const auto binOf = [&](const Way &way) {
            return std::min<int>(rankOf(way) - best, tally.size() - 1);
        };
        for (const Way &way : m_ways)
            ++tally[binOf(way)];
        int lastBin = 0;
        for (; tally[lastBin] < beam; ++lastBin)
            beam -= tally[lastBin];

        int floor = (m_limit + 1) * m_frontier.largestMove;
        std::size_t kept = 0;
        for (const Way &way : m_ways) {
            const int bin = binOf(way);
            if (bin < lastBin || (bin == lastBin && beam > 0)) {
                beam -= bin == lastBin ? 1 : 0;
                m_ways[kept++] = way;
            } else {
                floor = std::min(floor, floorOf(way));
            }
        }
        m_ways.resize(kept);
        return (floor + m_frontier.largestMove - 1) / m_frontier.largestMove;
    }

    const Frontier &m_frontier;
    int m_limit;
    const Budget &m_budget;
    std::vector<Way> m_ways;
    std::vector<Way> m_before;
    /// A hash table with open addressing. A place holds a way's index plus one.
    std::vector<std::uint32_t> m_places;
    std::size_t m_work = 0;
};

/// A frontier of this width has about beam² states. Few of them are cheap, so the beam seldom drops the best.
int cellsAcross(std::size_t beam, int states)
{
    return std::max(4, 2 * static_cast<int>(std::bit_width(beam)) * oneBit / bitsOf(states));
}

} // namespace

std::optional<Frontier> Frontier::over(const Equations &equations, std::span<const int> moves,
                                       const Digits &missing, const std::function<bool(int)> &isOpen)
{
    auto down = frontierAlong(equations, inCrossingOrder(equations, moves, true), missing, isOpen);
    auto across = frontierAlong(equations, inCrossingOrder(equations, moves, false), missing, isOpen);
    return across && (!down || across->width < down->width) ? std::move(across) : std::move(down);
}

int searchFrontier(const Frontier &frontier, int limit, std::size_t beam, const Budget &budget,
                   Digits &counts)
{
    // Two growing lists of ways and a hash table, and the way back.
    const std::size_t bytesAWay = frontier.states * (4 * sizeof(Way) + 3 * sizeof(std::uint32_t))
                                  + frontier.decisions.size() * sizeof(std::uint32_t);
    return FrontierSearch(frontier, limit, budget)
        .run(std::clamp<std::size_t>(budget.tableBytes() / bytesAWay, 1, beam), counts);
}

Digits planByStrips(const System &system, Digits missing, std::size_t beam, const Budget &budget)
{
    const Equations &equations = system.equations();
    const auto topOf = [&](int move) { return equations.cells[equations.changes[move].front().cell].row; };
    const std::vector<int> all = indexesBelow(equations.moveCount());
    std::vector<int> lastTops(equations.cellCount);
    for (const int move : all)
        for (const CellChange change : equations.changes[move])
            lastTops[change.cell] = std::max(lastTops[change.cell], topOf(move));
    const int lastTop = std::ranges::max(lastTops);

    // A strip may leave cells to the next, and is tempted to. So only its upper half is kept.
    const int height = cellsAcross(beam, equations.states);
    Digits counts(equations.moveCount(), equations.states);
    for (int top = 0, end = 0; end <= lastTop && !budget.isSpent(); top += height / 2) {
        end = top + height;
        std::vector<int> strip;
        std::ranges::copy_if(all, std::back_inserter(strip),
                             [&](int move) { return topOf(move) >= top && topOf(move) < end; });
        Digits made(counts.size(), counts.states());
        if (const auto frontier =
                Frontier::over(equations, strip, missing, [&](int cell) { return lastTops[cell] >= end; }))
            searchFrontier(*frontier, static_cast<int>(strip.size()) * equations.states, beam, budget, made);
        std::erase_if(strip, [&](int move) { return end <= lastTop && topOf(move) >= top + height / 2; });
        counts.scatter(strip, made.gathered(strip));
        missing.add(equations.effectOf(strip, made), equations.states - 1);
    }
    // Nothing is left, unless holes have led a strip into a dead end.
    counts.add(system.attempt(missing, budget));
    return counts;
}

void polishWindows(const Equations &equations, std::size_t beam, int round, const Budget &budget,
                   Digits &counts)
{
    const int across = cellsAcross(beam, equations.states);
    const Size window = round % 2 == 0 ? Size{3 * across, across} : Size{across, 3 * across};
    Random random(round);
    const Cell offset{random.below(window.rows), random.below(window.columns)};
    Size size;
    for (const Cell cell : equations.cells)
        size = {std::max(size.rows, cell.row + 1), std::max(size.columns, cell.column + 1)};

    std::map<Cell, std::vector<int>> windows;
    for (int move = 0; move < equations.moveCount(); ++move) {
        const Cell place = equations.places[move];
        const Cell shifted = size.wrapped({place.row + offset.row, place.column + offset.column});
        windows[{shifted.row / window.rows, shifted.column / window.columns}].push_back(move);
    }
    for (const auto &[place, moves] : windows) {
        if (budget.isSpent())
            return;
        // Equally short moves are taken too, so that later rounds start from somewhere else.
        if (const auto frontier = Frontier::over(equations, moves, equations.effectOf(moves, counts)))
            searchFrontier(*frontier, counts.gathered(moves).sum(), beam, budget, counts);
    }
}

} // namespace flipwise::linear
