#include "solver/trio/profile.h"

#include "solver/parallel.h"
#include "solver/random.h"
#include "solver/trio/checkpoints.h"
#include "solver/trio/tables.h"

namespace flipwise::trio {

namespace {

using State = std::size_t;

/// Up to here it is quickest to keep the table of every step.
constexpr int smallBits = 9;
/// From here a step is worth starting threads for.
constexpr int threadedBits = 23;
constexpr std::size_t statesPerPart = std::size_t{1} << 19U;
constexpr std::size_t statesBetweenChecks = std::size_t{1} << 21U;
/// Touching fresh memory takes about as long as working a table out again, so more would gain nothing.
constexpr std::size_t ampleBytes = std::size_t{2} << 20U;
constexpr std::size_t ampleTables = 10;

constexpr State lowBits(int count)
{
    return (State{1} << count) - 1;
}

/// Runs forwards to find the cost of every state, and then backwards to find the squares that led to the end.
///
/// The way back needs each step's table, and they do not all fit. But a stretch of k steps touches only k + 2
/// cells of the frontier. Once the state at its end is known, so are all the other cells, and the stretch can
/// be run again on that small slice of the table at its start. Only those tables are kept, or remade.
template <typename Cost>
class Profile
{
public:
    Profile(Size size, std::vector<Step<Cost>> steps, const Budget &budget, const ProfileOptions &options)
        : m_steps(std::move(steps)),
          m_budget(budget),
          m_options(options),
          m_bits(size.columns + 1),
          m_stretch(m_bits <= smallBits ? size.cellCount() : std::clamp(m_bits - 7, 6, 16)),
          m_slices(m_stretch, std::min(m_bits, m_stretch + 2)),
          m_random(options.seed),
          m_plan(size)
    {}

    std::optional<SquarePlan> solve()
    {
        const int stretches = (static_cast<int>(m_steps.size()) + m_stretch - 1) / m_stretch;
        const int spare = std::min(spareTables(), stretches - 1);
        const std::vector<Leg> legs = checkpointLegs(stretches, spare);
        for (const Leg leg : legs)
            m_stepsInAll += (leg.to - leg.from) * m_stretch;

        Tables<Cost> tables(spare + 2, m_bits);
        std::ranges::fill(tables[0], barred<Cost>);
        tables[0][0] = 0;

        State state = 0;
        std::vector<int> held{0};
        auto leg = legs.begin();
        for (int due = stretches - 1; due >= 0; --due) {
            for (; held.back() < due; held.push_back(leg++->to)) {
                if (!runLeg(*leg, tables[held.size() - 1], tables[held.size()], tables[spare + 1]))
                    return std::nullopt;
            }
            held.pop_back();
            state = traceStretch(due * m_stretch, tables[held.size()], state);
        }
        return std::move(m_plan);
    }

private:
    int spareTables() const
    {
        const std::size_t tableBytes = sizeof(Cost) << m_bits;
        const std::size_t wanted = std::max(ampleBytes / tableBytes, ampleTables);
        // Three are not spare: the first, one to work in, and the room that the slices take.
        return static_cast<int>(std::clamp<std::size_t>(m_options.tableBytes / tableBytes, 5, wanted + 1))
               - 3;
    }

    bool runLeg(Leg leg, std::span<const Cost> table, std::span<Cost> goal, std::span<Cost> scratch)
    {
        const int end = leg.to * m_stretch;
        for (int index = leg.from * m_stretch; index < end; ++index) {
            const std::span<Cost> next = (end - index) % 2 == 1 ? goal : scratch;
            takeStep(m_steps[index], table, next.data());
            table = next;
            if (!countStep())
                return false;
        }
        return true;
    }

    void takeStep(Step<Cost> step, std::span<const Cost> before, Cost *after) const
    {
        if (m_bits < threadedBits || !m_options.mayUseThreads) {
            advance(step, before, after);
            return;
        }
        const Cost rebate = step.hasSquare ? 0 : lowest(before);
        const std::size_t parts = before.size() / statesPerPart;
        parallelFor(m_budget.threads(), parts, [&](std::size_t part, int) {
            run(Sweep<Cost>{step, before, after, rebate, part, parts});
        });
    }

    /// Whether to go on.
    bool countStep()
    {
        if ((++m_stepsTaken << m_bits) % statesBetweenChecks != 0)
            return true;
        if (m_options.onProgress)
            m_options.onProgress(static_cast<double>(m_stepsTaken) / static_cast<double>(m_stepsInAll));
        return !m_budget.isSpent();
    }

    /// Fills in the squares of the stretch that starts with this step and table, and returns its first state.
    State traceStretch(int first, std::span<const Cost> table, State last)
    {
        const int count = std::min(m_stretch, static_cast<int>(m_steps.size()) - first);
        const int bits = std::min(m_bits, count + 2);
        // The untouched cells lie just above the lowest bit at first, and just below the top bit at last.
        const State untouched = (last >> (bits - 1)) & lowBits(m_bits - bits);
        const auto widened = [untouched, spread = m_bits - bits + 1](State state) {
            return (state >> 1U) << spread | untouched << 1U | (state & 1U);
        };
        const auto slice = [&](int index) { return m_slices[index].first(State{1} << bits); };

        const std::span<Cost> start = slice(0);
        for (State state = 0; state < start.size(); state += 2)
            std::copy_n(&table[widened(state)], 2, &start[state]);
        for (int index = 1; index < count; ++index)
            advance<Cost>(m_steps[first + index - 1], slice(index - 1), slice(index).data());

        State state = (last >> (m_bits - 1)) << (bits - 1) | (last & lowBits(bits - 1));
        for (int index = count - 1; index >= 0; --index)
            state = traceStep(first + index, slice(index), state);
        return widened(state);
    }

    /// Fills in the step's square, and returns the state before it.
    State traceStep(int index, std::span<const Cost> before, State after)
    {
        const Step<Cost> step = m_steps[index];
        const State oldest = before.size() / 2;
        const State shifted = after >> 1U;
        if (!step.hasSquare)
            return before[shifted] + step.exit[0] <= before[shifted + oldest] + step.exit[1]
                       ? shifted
                       : shifted + oldest;

        // A choice is the square's pattern on its three old cells, and then whether the oldest ends flipped.
        const auto patternOf = [after](unsigned choice) -> Pattern {
            return choice % bottomRight + (after & 1U) * bottomRight;
        };
        const auto stateOf = [&](unsigned choice) {
            return shifted ^ ((choice ^ choice / 8) & topLeft) * oldest ^ (choice & topRight) * (oldest / 4)
                   ^ (choice & bottomLeft) / bottomLeft;
        };
        const auto tieBreak = static_cast<unsigned>(m_random.next() % 16);
        unsigned best = ~0U;
        for (const unsigned flipped : {0U, 1U}) {
            if (step.exit[flipped] == barred<Cost>)
                continue;
            for (unsigned corners = 0; corners < 8; ++corners) {
                const unsigned choice = 8 * flipped + corners;
                const unsigned cost = before[stateOf(choice)] + movesFor[patternOf(choice)] * oneMove<Cost>
                                      + step.exit[flipped];
                best = std::min(best, cost * 16 + (choice ^ tieBreak));
            }
        }
        const unsigned choice = best % 16 ^ tieBreak;
        m_plan.set(m_plan.boardSize().cellAt(index), patternOf(choice));
        return stateOf(choice);
    }

    std::vector<Step<Cost>> m_steps;
    const Budget &m_budget;
    const ProfileOptions &m_options;
    int m_bits;
    int m_stretch;
    Tables<Cost> m_slices;
    Random m_random;
    SquarePlan m_plan;
    std::size_t m_stepsTaken = 0;
    std::size_t m_stepsInAll = 0;
};

} // namespace

std::optional<SquarePlan> shortestPlan(const Board &wrong, const Budget &budget,
                                       const ProfileOptions &options)
{
    return Profile(wrong.size(), stepsFor(wrong), budget, options).solve();
}

std::optional<SquarePlan> cheapestPlan(const PricedStrip &strip, const Budget &budget,
                                       const ProfileOptions &options)
{
    return Profile(strip.wrong.size(), stepsFor(strip), budget, options).solve();
}

} // namespace flipwise::trio
