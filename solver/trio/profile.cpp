#include "solver/trio/profile.h"

#include "solver/search/random.h"
#include "solver/trio/checkpoints.h"
#include "solver/trio/slice.h"
#include "solver/trio/sliced_pass.h"
#include "solver/trio/tables.h"

namespace flipwise::trio {

namespace {

/// Up to here it is quickest to keep the table of every step.
constexpr int smallBits = 9;
/// Each thread should have this much of a table to repay starting it.
constexpr std::size_t statesPerThread = std::size_t{1} << 21U;
constexpr std::size_t statesBetweenChecks = std::size_t{1} << 21U;
/// Touching fresh memory takes about as long as working a table out again, so more would gain nothing.
constexpr std::size_t ampleBytes = std::size_t{2} << 20U;
constexpr std::size_t ampleTables = 9;

/// Runs forwards to find the cost of every state, and then backwards to find the squares that led to the end.
///
/// The way back needs each step's table, and they do not all fit. But once the state at the end of a short
/// stretch of steps is known, the stretch can be run again on just the Slice that holds it. So only the
/// tables between stretches are needed, and those that do not fit either are remade from checkpoints.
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
        const std::size_t ample = std::max(ampleBytes / tableBytes, ampleTables);
        const std::size_t tables = std::clamp(m_options.tableBytes / tableBytes, leastProfileTables, ample);
        // Three are not spare: the first, one to work in, and the room that the slices take.
        return static_cast<int>(tables) - 3;
    }

    bool runLeg(Leg leg, std::span<const Cost> table, std::span<Cost> goal, std::span<Cost> scratch)
    {
        const bool isSliced = table.size_bytes() > largestUnslicedBytes;
        const std::size_t passLength = isSliced ? stepsPerPass : 1;
        auto steps =
            std::span<const Step<Cost>>(m_steps).first(leg.to * m_stretch).subspan(leg.from * m_stretch);
        for (std::size_t passes = (steps.size() + passLength - 1) / passLength; passes > 0; --passes) {
            const std::span<Cost> next = passes % 2 == 1 ? goal : scratch;
            const std::size_t count = steps.size() / passes;
            if (!isSliced)
                advance(steps.front(), table, next.data());
            else if (!advanceInSlices(steps.first(count), table, next.data(), m_budget, threadsFor(table)))
                return false;
            if (!countSteps(count))
                return false;
            steps = steps.subspan(count);
            table = next;
        }
        return true;
    }

    int threadsFor(std::span<const Cost> table) const
    {
        return m_options.mayUseThreads ? m_budget.threadsUpTo(table.size() / statesPerThread) : 1;
    }

    /// Whether to go on.
    bool countSteps(std::size_t count)
    {
        m_stepsTaken += count;
        if (m_stepsTaken < m_nextCheck)
            return true;
        m_nextCheck = m_stepsTaken + (statesBetweenChecks >> m_bits);
        if (m_options.onProgress)
            m_options.onProgress(static_cast<double>(m_stepsTaken) / static_cast<double>(m_stepsInAll));
        return !m_budget.isSpent();
    }

    /// Fills in the squares of the stretch that starts with this step and table, and returns its first state.
    State traceStretch(int first, std::span<const Cost> table, State last)
    {
        const int count = std::min(m_stretch, static_cast<int>(m_steps.size()) - first);
        const auto slice = Slice::endingIn(last, count, std::min(m_bits, count + 2), m_bits);
        const auto before = [&](int index) { return m_slices[index].first(slice.size()); };

        const std::span<Cost> start = before(0);
        for (State state = 0; state < start.size(); state += 2)
            std::copy_n(&table[slice.widenedBefore(state)], 2, &start[state]);
        for (int index = 1; index < count; ++index)
            advance<Cost>(m_steps[first + index - 1], before(index - 1), before(index).data());

        State state = slice.narrowedAfter(last);
        for (int index = count - 1; index >= 0; --index)
            state = traceStep(first + index, before(index), state);
        return slice.widenedBefore(state);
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
                unsigned cost = before[stateOf(choice)] + movesFor[patternOf(choice)] * oneMove<Cost>
                                + step.exit[flipped];
                if (step.bars != 0 && (movesOf(patternOf(choice)) & step.bars) != 0)
                    cost += barred<Cost>;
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
    std::size_t m_nextCheck = statesBetweenChecks >> m_bits;
};

} // namespace

std::optional<SquarePlan> shortestPlan(const Field &field, const Budget &budget,
                                       const ProfileOptions &options)
{
    auto plan = Profile(field.size(), stepsFor(field), budget, options).solve();
    return plan && (!field.hasBars() || field.isClearedBy(*plan)) ? std::move(plan) : std::nullopt;
}

std::optional<SquarePlan> cheapestPlan(const PricedStrip &strip, const Budget &budget,
                                       const ProfileOptions &options)
{
    return Profile(strip.wrong.size(), stepsFor(strip), budget, options).solve();
}

} // namespace flipwise::trio
