#include "solver/linear/sweep.h"

#include "solver/search/random.h"

#include <bit>

namespace flipwise::linear {

namespace {

struct State
{
    /// How far each cell of the frontier has advanced.
    Frontier::Key key{};
    int moves = 0;
    /// The advances that all cells together still miss.
    int missing = 0;
    /// The state of the step before, times 16, plus how often this step's move is made.
    std::uint32_t origin = 0;
};

class Sweeper
{
public:
    Sweeper(const Frontier &frontier, int limit, const Budget &budget)
        : m_frontier(frontier), m_limit(limit), m_budget(budget), m_states{{.missing = frontier.totalNeed}}
    {}

    int run(std::size_t beam, Digits &counts)
    {
        int bound = m_limit + 1;
        std::vector<std::vector<std::uint32_t>> origins;
        for (const Frontier::Step &step : m_frontier.steps) {
            if (!take(step))
                return 0;
            bound = std::min(bound, narrow(std::max(beam, beamBefore(step))));
            if (m_states.empty())
                return bound;
            std::ranges::transform(m_states, origins.emplace_back(m_states.size()).begin(), &State::origin);
        }
        std::uint32_t state = 0;
        for (std::size_t step = origins.size(); step-- > 0;) {
            counts.set(m_frontier.steps[step].move, static_cast<int>(origins[step][state] % 16));
            state = origins[step][state] / 16;
        }
        return std::min(bound, m_states.front().moves);
    }

private:
    /// Enough that a few states are likely to get through.
    std::size_t beamBefore(const Frontier::Step &step) const
    {
        std::size_t beam = 8;
        for (int cell = 0; cell < step.squeeze && beam < 1024; ++cell)
            beam *= m_frontier.states;
        return beam;
    }

    /// A move supplies no more advances than the largest. This is the least total, times that number.
    int floorOf(const State &state) const { return state.moves * m_frontier.largestMove + state.missing; }
    /// Few moves are free of waste, so what is missing costs somewhat more than the floor says.
    int rankOf(const State &state) const { return 4 * floorOf(state) + state.missing; }

    /// Returns false if the budget is spent.
    bool take(const Frontier::Step &step)
    {
        std::swap(m_before, m_states);
        m_states.clear();
        m_places.assign(std::bit_ceil(m_before.size() * m_frontier.states * 3 / 2), 0);
        for (std::uint32_t index = 0; index < m_before.size(); ++index) {
            if (m_work++ % 2048 == 0 && m_budget.isSpent())
                return false;
            State state = m_before[index];
            for (int times = 0; times < m_frontier.states; ++times) {
                if (times > 0)
                    advance(step, state);
                // Each further move can only raise the floor.
                if (floorOf(state) > m_limit * m_frontier.largestMove)
                    break;
                state.origin = index * 16 + times;
                keep(step, state);
            }
        }
        return true;
    }

    int advanceIn(const State &state, const Frontier::Slot &slot) const
    {
        return static_cast<int>(state.key[slot.word] >> slot.shift & m_frontier.slotMask);
    }

    void advance(const Frontier::Step &step, State &state) const
    {
        const int states = m_frontier.states;
        ++state.moves;
        for (const Frontier::Slot &slot : step.slots) {
            const int made = advanceIn(state, slot);
            const int next = made + slot.step - (made + slot.step < states ? 0 : states);
            state.missing +=
                advancesBetween(next, slot.need, states) - advancesBetween(made, slot.need, states);
            state.key[slot.word] += static_cast<std::uint64_t>(next - made) << slot.shift;
        }
    }

    void keep(const Frontier::Step &step, State state)
    {
        for (const Frontier::Slot &slot : step.slots) {
            if (!slot.isLast)
                continue;
            if (!slot.isOpen && advanceIn(state, slot) != slot.need)
                return;
            state.key[slot.word] &= ~(m_frontier.slotMask << slot.shift);
        }
        const std::size_t mask = m_places.size() - 1;
        std::size_t place = Random(state.key[0] + state.key[1] * 0x9e3779b97f4a7c15U).next() & mask;
        for (; m_places[place] != 0; place = (place + 1) & mask) {
            State &other = m_states[m_places[place] - 1];
            if (other.key[0] == state.key[0] && other.key[1] == state.key[1]) {
                if (rankOf(state) < rankOf(other))
                    other = state;
                return;
            }
        }
        m_states.push_back(state);
        m_places[place] = static_cast<std::uint32_t>(m_states.size());
    }

    /// Keeps the most promising states, and returns the fewest moves that any other could end with.
    int narrow(std::size_t beam)
    {
        if (m_states.size() <= beam)
            return m_limit + 1;
        const int best =
            rankOf(std::ranges::min(m_states, {}, [this](const State &each) { return rankOf(each); }));
        std::array<std::size_t, 256> tally{};
        const auto binOf = [&](const State &state) {
            return std::min<int>(rankOf(state) - best, tally.size() - 1);
        };
        for (const State &state : m_states)
            ++tally[binOf(state)];
        int lastBin = 0;
        for (; tally[lastBin] < beam; ++lastBin)
            beam -= tally[lastBin];

        int floor = (m_limit + 1) * m_frontier.largestMove;
        std::size_t kept = 0;
        for (const State &state : m_states) {
            const int bin = binOf(state);
            if (bin < lastBin || (bin == lastBin && beam > 0)) {
                beam -= bin == lastBin ? 1 : 0;
                m_states[kept++] = state;
            } else {
                floor = std::min(floor, floorOf(state));
            }
        }
        m_states.resize(kept);
        return (floor + m_frontier.largestMove - 1) / m_frontier.largestMove;
    }

    const Frontier &m_frontier;
    int m_limit;
    const Budget &m_budget;
    std::vector<State> m_states;
    std::vector<State> m_before;
    /// A hash table with open addressing. A place holds a state's index plus one.
    std::vector<std::uint32_t> m_places;
    std::size_t m_work = 0;
};

} // namespace

int sweep(const Frontier &frontier, int limit, std::size_t beam, const Budget &budget, Digits &counts)
{
    // Two growing lists of states and a hash table, and the way back.
    const std::size_t bytesAState = frontier.states * (4 * sizeof(State) + 3 * sizeof(std::uint32_t))
                                    + frontier.steps.size() * sizeof(std::uint32_t);
    return Sweeper(frontier, limit, budget)
        .run(std::clamp<std::size_t>(budget.tableBytes() / bytesAState, 1, beam), counts);
}

} // namespace flipwise::linear
