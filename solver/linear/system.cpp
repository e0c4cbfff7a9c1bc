#include "solver/linear/system.h"

#include <algorithm>
#include <bit>

namespace flipwise::linear {

namespace {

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

} // namespace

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
            for (const Change change : m_chase.equations().changes[rest[lane]])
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
        if (sink == firstLeft || (m_span.lead(sink) > 1 && std::ssize(onTheSinks) < most))
            onTheSinks.push_back(m_span.balancedWeights(sink));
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

} // namespace flipwise::linear
