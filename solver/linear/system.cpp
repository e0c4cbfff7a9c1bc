#include "solver/linear/system.h"

#include "solver/linear/lightest.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace flipwise::linear {

namespace {

/// Keeps track of how many cells of each move are still open: neither a sink nor some move's own.
class OpenCells
{
public:
    OpenCells(const Equations &equations, const Budget &budget)
        : m_movesOver(equations.cellCount),
          m_isOpen(equations.cellCount, true),
          m_byCount(equations.cellCount + 1)
    {
        for (int move = 0; move < std::ssize(equations.changes) && !budget.isSpent(); ++move) {
            for (const CellChange change : equations.changes[move])
                m_movesOver[change.cell].push_back(move);
            m_counts.push_back(static_cast<int>(equations.changes[move].size()));
            m_byCount[m_counts.back()].push_back(move);
        }
    }

    bool contains(int cell) const { return m_isOpen[cell]; }
    int countOf(int move) const { return m_counts[move]; }

    void close(int cell)
    {
        m_isOpen[cell] = false;
        for (const int move : m_movesOver[cell]) {
            if (const int count = --m_counts[move]; count > 0) {
                m_byCount[count].push_back(move);
                m_fewest = std::min(m_fewest, count);
            }
        }
    }

    /// Of the moves that have any, one with the fewest.
    std::optional<int> nextMove()
    {
        for (; m_fewest < std::ssize(m_byCount); ++m_fewest) {
            for (std::vector<int> &moves = m_byCount[m_fewest]; !moves.empty(); moves.pop_back()) {
                if (m_counts[moves.back()] == m_fewest)
                    return moves.back();
            }
        }
        return std::nullopt;
    }

private:
    std::vector<std::vector<int>> m_movesOver;
    std::vector<bool> m_isOpen;
    std::vector<int> m_counts;
    /// A move stays listed under the counts that it had before.
    std::vector<std::vector<int>> m_byCount;
    int m_fewest = 1;
};

/// How often a step must be taken to advance a cell by one. None can that shares a divisor with the states.
std::optional<int> inverseOf(int step, int states)
{
    for (int times = 1; times < states; ++times) {
        if (times * step % states == 1)
            return times;
    }
    return std::nullopt;
}

constexpr int mostSurplusMoves = 1024;
/// Where there are more, about this many quiet patterns are listed.
constexpr int samplePatterns = 32;

/// So many chases at once keep the digits of a 100×100 board within a few megabytes.
int lanesAtOnce(int states)
{
    return states == 2 ? 1024 : 256;
}

int roomForUnknowns(const Chase &chase, bool listsAll)
{
    // A sink's lead can fall once for each prime factor of the states.
    const auto falls = std::bit_width(static_cast<unsigned>(chase.equations().states)) - 1;
    return static_cast<int>(listsAll ? chase.freeMoves().size()
                                     : chase.sinks().size() * falls + samplePatterns);
}

/// How many digits are not zero.
int supportOf(const Digits &digits)
{
    int count = 0;
    for (int index = 0; index < digits.size(); ++index)
        count += digits[index] != 0 ? 1 : 0;
    return count;
}

} // namespace

Chase::Chase(Equations equations, const Budget &budget) : m_equations(std::move(equations))
{
    OpenCells open(m_equations, budget);
    std::vector<bool> isFree(m_equations.changes.size(), true);
    for (auto move = open.nextMove(); move && !budget.isSpent(); move = open.nextMove()) {
        const CellChange change = *std::ranges::find_if(
            m_equations.changes[*move], [&](CellChange each) { return open.contains(each.cell); });
        const std::optional<int> times = inverseOf(change.step, m_equations.states);
        if (times && open.countOf(*move) == 1) {
            m_pivots.push_back({*move, change.cell, *times});
            isFree[*move] = false;
        } else {
            m_sinks.push_back(change.cell);
        }
        open.close(change.cell);
    }
    for (int cell = 0; cell < m_equations.cellCount; ++cell) {
        if (open.contains(cell))
            m_sinks.push_back(cell);
    }
    for (int move = 0; move < std::ssize(isFree); ++move) {
        if (isFree[move])
            m_freeMoves.push_back(move);
    }
}

void Chase::make(int move, const Digits &counts, Lanes &missing) const
{
    for (const CellChange change : m_equations.changes[move])
        missing[change.cell].add(counts, m_equations.states - change.step);
}

void Chase::run(Lanes &missing, Lanes *counts, const Budget &budget) const
{
    Digits made;
    for (auto pivot = m_pivots.rbegin(); pivot != m_pivots.rend() && !budget.isSpent(); ++pivot) {
        made = missing[pivot->cell];
        if (made.isZero())
            continue;
        made.add(made, pivot->times - 1);
        make(pivot->move, made, missing);
        if (counts != nullptr)
            (*counts)[pivot->move] = made;
    }
}

void Chase::balance(Lanes &weights, const Budget &budget) const
{
    const int states = m_equations.states;
    for (const auto &[move, cell, times] : m_pivots) {
        if (budget.isSpent())
            return;
        for (const CellChange change : m_equations.changes[move]) {
            if (change.cell != cell)
                weights[cell].add(weights[change.cell], states - change.step * times % states);
        }
    }
}

System::System(Equations equations, const Budget &budget)
    : m_chase(std::move(equations), budget),
      m_listsAll(m_chase.freeMoves().size() <= m_chase.sinks().size() + mostSurplusMoves),
      m_room(roomForUnknowns(m_chase, m_listsAll)),
      m_span(width(), m_chase.equations().states)
{
    const int states = m_chase.equations().states;
    for (std::span<const int> rest = m_chase.freeMoves(); !rest.empty() && !budget.isSpent();) {
        const int lanes = std::min(static_cast<int>(rest.size()), lanesAtOnce(states));
        Chase::Lanes missing = m_chase.blankCells(lanes);
        for (int lane = 0; lane < lanes; ++lane) {
            for (const CellChange change : m_chase.equations().changes[rest[lane]])
                missing[change.cell].set(lane, states - change.step);
        }
        m_chase.run(missing, nullptr, budget);

        std::vector<Digits> vectors = onSinks(std::move(missing), lanes);
        for (int lane = 0; lane < lanes && !budget.isSpent(); ++lane) {
            Digits &vector = vectors[lane];
            if (!m_listsAll && std::ssize(m_unknowns) >= samplePatterns
                && m_span.reduced(vector, 0, sinkCount()).next() >= sinkCount())
                continue;
            vector.set(sinkCount() + static_cast<int>(m_unknowns.size()), 1);
            m_unknowns.push_back(rest[lane]);
            m_span.add(std::move(vector));
        }
        rest = rest.subspan(lanes);
    }
}

std::optional<Digits> System::solve(const Digits &missing, const Budget &budget) const
{
    const Digits rest = reducedOnSinks(missing, budget);
    if (rest.next() < sinkCount())
        return std::nullopt;
    return chased({&rest, 1}, oneLane(missing), budget).front();
}

Digits System::attempt(const Digits &missing, const Budget &budget) const
{
    const Digits rest = reducedOnSinks(missing, budget);
    return chased({&rest, 1}, oneLane(missing), budget).front();
}

std::vector<int> System::quietOrders() const
{
    const int states = equations().states;
    std::vector<int> orders(m_chase.freeMoves().size() - m_unknowns.size(), states);
    for (int column = sinkCount(); column < width(); ++column) {
        if (m_span.lead(column) < states)
            orders.push_back(states / m_span.lead(column));
    }
    return orders;
}

std::vector<Pattern> System::quietPatterns(const Budget &budget) const
{
    std::vector<Pattern> patterns = m_span.patterns(sinkCount());
    for (std::span rest(patterns); !rest.empty() && !budget.isSpent();) {
        const int lanes = std::min(static_cast<int>(rest.size()), 128);
        std::vector<Digits> starts;
        std::ranges::transform(rest.first(lanes), std::back_inserter(starts), &Pattern::digits);
        std::vector<Digits> whole = chased(starts, m_chase.blankCells(lanes), budget);
        for (int lane = 0; lane < lanes; ++lane)
            rest[lane].digits = std::move(whole[lane]);
        rest = rest.subspan(lanes);
    }
    return patterns;
}

std::vector<Digits> System::invariants(const Digits &missing, int most, const Budget &budget) const
{
    const int firstLeft = reducedOnSinks(missing, budget).next();
    std::vector<Digits> onTheSinks;
    for (int sink = 0; sink < sinkCount() && !budget.isSpent(); ++sink) {
        if (sink == firstLeft || (m_span.lead(sink) > 1 && std::ssize(onTheSinks) < most)) {
            Digits weights(width(), equations().states);
            weights.set(sink, equations().states / m_span.lead(sink));
            onTheSinks.push_back(m_span.balanced(std::move(weights), sink));
        }
    }

    const int lanes = static_cast<int>(onTheSinks.size());
    Chase::Lanes weights = m_chase.blankCells(lanes);
    for (int lane = 0; lane < lanes; ++lane)
        for (int sink = 0; sink < sinkCount(); ++sink)
            weights[m_chase.sinks()[sink]].set(lane, onTheSinks[lane][sink]);
    m_chase.balance(weights, budget);
    return transposed(std::span(weights).first(missing.size()), lanes, equations().states);
}

std::vector<Digits> System::onSinks(Chase::Lanes missing, int lanes) const
{
    Chase::Lanes sinks;
    sinks.reserve(sinkCount());
    for (const int sink : m_chase.sinks())
        sinks.push_back(std::move(missing[sink]));
    return transposed(sinks, lanes, equations().states, m_room);
}

Chase::Lanes System::oneLane(const Digits &missing) const
{
    Chase::Lanes lanes = m_chase.blankCells(1);
    for (int cell = 0; cell < missing.size(); ++cell)
        lanes[cell].set(0, missing[cell]);
    return lanes;
}

Digits System::reducedOnSinks(const Digits &missing, const Budget &budget) const
{
    Chase::Lanes lanes = oneLane(missing);
    m_chase.run(lanes, nullptr, budget);
    return m_span.reduced(onSinks(std::move(lanes), 1).front(), 0, sinkCount());
}

std::vector<Digits> System::chased(std::span<const Digits> vectors, Chase::Lanes missing,
                                   const Budget &budget) const
{
    const int lanes = static_cast<int>(vectors.size());
    Chase::Lanes counts(equations().changes.size(), Digits(lanes, equations().states));
    for (int unknown = 0; unknown < std::ssize(m_unknowns) && !budget.isSpent(); ++unknown) {
        const int move = m_unknowns[unknown];
        for (int lane = 0; lane < lanes; ++lane)
            counts[move].set(lane, vectors[lane][sinkCount() + unknown]);
        m_chase.make(move, counts[move], missing);
    }
    m_chase.run(missing, &counts, budget);
    return transposed(std::span(counts).first(equations().moves.size()), lanes, equations().states);
}

Digits smallWitness(const System &system, const Digits &missing, const Budget &budget)
{
    std::vector<Digits> invariants = system.invariants(missing, mostInvariants, budget);
    if (budget.isSpent())
        return {};
    std::ranges::sort(invariants, {},
                      [](const Digits &each) { return std::pair<int, const Digits &>(each.sum(), each); });
    const Digits &first =
        *std::ranges::find_if(invariants, [&](const Digits &each) { return each.dot(missing) != 0; });

    // With the weight of the missing advances as its first digit, only the first row of an echelon form is a
    // witness, and it stays one whichever of the others are added.
    std::vector<int> cells = indexesBelow(missing.size() + 1);
    cells.erase(cells.begin());
    Span span(missing.size() + 1, missing.states());
    const auto add = [&](const Digits &weights) {
        Digits row(missing.size() + 1, missing.states());
        row.set(0, weights.dot(missing));
        row.scatter(cells, weights);
        span.add(std::move(row));
    };
    add(first);
    const std::size_t affordable = instantBits / bitsOf(missing.states());
    std::ranges::for_each(std::span(invariants).first(std::min(invariants.size(), affordable)), add);

    const std::vector<Pattern> rows = span.patterns();
    const Digits lightest =
        lightestSum(rows.front().digits, std::span(rows).subspan(1), cells, Budget::unlimited())
            .gathered(cells);
    return supportOf(lightest) < supportOf(first) ? lightest : first;
}

} // namespace flipwise::linear
