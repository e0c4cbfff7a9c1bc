#include "solver/linear/factor_search.h"

#include "solver/linear/meeting.h"

#include <map>
#include <numeric>
#include <utility>

namespace flipwise::linear {

namespace {

/// Solutions that are too many to try, cut into patches: sets of moves on which they differ in few enough
/// ways. Once the budget is spent, bounds stay true and solutions stay solutions, but neither is any good.
class Patches
{
public:
    Patches(const Coset &coset, std::span<const Cell> places, Bits effort, const Budget &budget)
        : m_coset(coset), m_places(places), m_effort(effort), m_budget(budget)
    {
        cut({indexesBelow(coset.start.size()), coset}, 1);
    }

    /// No solution is lighter than the sum of the least that each patch can have.
    int bound() const
    {
        int sum = 0;
        for (const auto &[indexes, coset] : m_patches) {
            const bool holdsEverything = coset.bits() >= std::ssize(indexes) * bitsOf(coset.start.states());
            const int least = holdsEverything ? 0 : lightestOf(coset, m_budget).sum();
            if (m_budget.isSpent())
                break;
            sum += least;
        }
        return sum;
    }

    /// A light solution. It makes one patch as light as it can be, then the next with the choices that are
    /// left, and so on. Where a plan is short, it is the lightest on each patch too, so this finds it.
    Digits glued(Random &random) const
    {
        if (m_budget.isSpent())
            return m_coset.start;

        // Neighbours in the list share many choices, so they stay together.
        std::vector<int> order;
        std::vector<int> ends;
        const int count = static_cast<int>(m_patches.size());
        const int stride = random.below(2) == 0 ? 1 : count - 1;
        for (int patch = random.below(count); std::ssize(ends) < count; patch = (patch + stride) % count) {
            order.insert(order.end(), m_patches[patch].indexes.begin(), m_patches[patch].indexes.end());
            ends.push_back(static_cast<int>(order.size()));
        }
        auto [sum, patterns] = m_coset.seenAt(order, m_budget);

        // A move is settled once the last pattern that covers it is chosen.
        std::vector<int> lastPatterns(order.size(), -1);
        for (int pattern = 0; pattern < std::ssize(patterns) && !m_budget.isSpent(); ++pattern) {
            const Digits &digits = patterns[pattern].digits;
            for (int index = 0; index < digits.size(); ++index)
                lastPatterns[index] = digits[index] != 0 ? pattern : lastPatterns[index];
        }

        for (std::span<const Pattern> open(patterns); !open.empty() && !m_budget.isSpent();) {
            const std::size_t taken = affordable(open, ends);
            const auto first = std::ssize(patterns) - std::ssize(open);
            std::vector<int> settled = indexesBelow(sum.size());
            std::erase_if(settled, [&](int index) {
                return lastPatterns[index] < first
                       || std::cmp_greater_equal(lastPatterns[index] - first, taken);
            });
            sum = lightestSum(sum, open.first(taken), settled, m_budget);
            open = open.subspan(taken);
        }
        Digits solution = sum;
        solution.scatter(order, sum);
        return solution;
    }

private:
    /// The patterns of as many whole patches as the effort allows. Echelon form has those of each in a row.
    std::size_t affordable(std::span<const Pattern> patterns, std::span<const int> ends) const
    {
        std::size_t taken = 0;
        for (const int end : ends) {
            std::size_t more = taken;
            while (more < patterns.size() && patterns[more].digits.next() < end)
                ++more;
            if (taken > 0 && bitsOf(patterns.first(more)) > m_effort)
                break;
            taken = more;
        }
        return taken;
    }

    // NOLINTNEXTLINE(misc-no-recursion): each level cuts the moves into two parts or more.
    void cut(Factor patch, int spacing)
    {
        if (m_budget.isSpent())
            return;
        if (patch.coset.bits() <= m_effort) {
            m_patches.push_back(std::move(patch));
            return;
        }
        // Quiet patterns often repeat, so that the moves of one remainder are a small puzzle of their own.
        std::vector<Factor> parts;
        int period = 1;
        for (const int prime : {2, 3, 5, 7}) {
            if (prime > 3 && m_coset.start.states() != prime)
                continue;
            std::vector<Factor> classes = byRemainders(patch, spacing, prime);
            const bool fallsApart = std::ranges::all_of(classes, [&](const Factor &part) {
                return part.coset.bits() * prime <= patch.coset.bits() * 5 / 4;
            });
            if (fallsApart && (parts.empty() || bitsInAll(classes) < bitsInAll(parts))) {
                parts = std::move(classes);
                period = prime;
            }
        }
        if (parts.size() < 2)
            parts = halves(patch);
        patch = {};
        for (Factor &part : parts)
            cut(std::move(part), spacing * period);
    }

    static Bits bitsInAll(std::span<const Factor> parts)
    {
        return std::transform_reduce(parts.begin(), parts.end(), 0, std::plus(),
                                     [](const Factor &part) { return part.coset.bits(); });
    }

    std::vector<Factor> byRemainders(const Factor &patch, int spacing, int period) const
    {
        std::map<int, std::vector<int>> classes;
        for (int member = 0; member < std::ssize(patch.indexes); ++member) {
            const Cell cell = m_places[patch.indexes[member]];
            const int row = cell.row / spacing % period;
            // Classes on one diagonal follow each other: under Plus, they share no choice.
            classes[(row + cell.column / spacing) % period * period + row].push_back(member);
        }
        std::vector<Factor> parts;
        parts.reserve(classes.size());
        for (const auto &[remainders, members] : classes)
            parts.push_back(partOf(patch, members));
        return parts;
    }

    std::vector<Factor> halves(const Factor &patch) const
    {
        std::vector<int> members = indexesBelow(static_cast<int>(patch.indexes.size()));
        const auto rowOf = [&](int member) { return m_places[patch.indexes[member]].row; };
        const auto columnOf = [&](int member) { return m_places[patch.indexes[member]].column; };
        const auto extent = [&](const auto &coordinate) {
            const auto [least, most] = std::ranges::minmax(members, {}, coordinate);
            return coordinate(most) - coordinate(least);
        };
        const bool isTall = extent(rowOf) >= extent(columnOf);
        std::ranges::sort(members, {}, [&](int member) {
            return std::pair(isTall ? rowOf(member) : columnOf(member), member);
        });
        const std::size_t middle = members.size() / 2;
        return {partOf(patch, std::span(members).first(middle)),
                partOf(patch, std::span(members).subspan(middle))};
    }

    Factor partOf(const Factor &patch, std::span<const int> members) const
    {
        Factor part{.coset = patch.coset.seenAt(members, m_budget)};
        for (const int member : members)
            part.indexes.push_back(patch.indexes[member]);
        return part;
    }

    const Coset &m_coset;
    std::span<const Cell> m_places;
    Bits m_effort;
    const Budget &m_budget;
    std::vector<Factor> m_patches;
};

/// The solutions, by what they make of some moves, the watched ones. Those where a pattern starts are always
/// among them, and fix the rest.
class WatchedMoves
{
public:
    /// It also watches the last of the other moves, until they have so many bits.
    WatchedMoves(const Coset &coset, Bits spare, Random &random, const Budget &budget)
        : m_start(coset.start), m_span(m_start.size(), m_start.states())
    {
        const int states = m_start.states();
        for (const Pattern &pattern : coset.patterns)
            m_span.add(pattern.digits);
        for (int move = m_start.size() - 1; move >= 0; --move) {
            const bool isSpare = m_span.lead(move) == states;
            if (!isSpare || spare > 0)
                m_moves.push_back(move);
            spare -= isSpare && spare > 0 ? bitsOf(states) : 0;
        }

        // Under weights that every quiet pattern leaves at zero, all solutions weigh the same.
        std::vector<Digits> weights;
        m_target = Digits(std::tuple_size_v<Meeting::Print>, states);
        for (int index = 0; index < m_target.size() && !budget.isSpent(); ++index) {
            Digits drawn(m_start.size(), states);
            for (const int move : m_moves)
                drawn.set(move, random.below(m_span.lead(move)) * (states / m_span.lead(move)));
            drawn = m_span.balanced(std::move(drawn), m_start.size());
            m_target.set(index, drawn.dot(m_start));
            weights.push_back(drawn.gathered(m_moves));
        }
        m_weights = transposed(weights, size(), states, m_target.size() - static_cast<int>(weights.size()));
    }

    int size() const { return static_cast<int>(m_moves.size()); }

    /// Visits each solution that makes `count` watched moves, and now and then another solution. Returns
    /// false if the visitor or the budget ended that.
    bool forEachSolution(int count, const Budget &budget, const std::function<bool(Digits)> &visit) const
    {
        const int states = m_start.states();
        return Meeting(m_weights, m_target).forEach(count, budget, [&](std::span<const int> chosen) {
            Digits made(m_start.size(), states);
            for (const int index : chosen)
                made.set(m_moves[index], (made[m_moves[index]] + 1) % states);
            Digits solution = m_start;
            solution.add(made, states - 1);
            solution = m_span.reduced(std::move(solution), 0, m_start.size());
            solution.add(made);
            return visit(std::move(solution));
        });
    }

private:
    Digits m_start;
    Span m_span;
    std::vector<int> m_moves;
    std::vector<Digits> m_weights;
    Digits m_target;
};

} // namespace

FactorSearch::FactorSearch(Coset coset, std::vector<Cell> places)
    : m_coset(std::move(coset)), m_places(std::move(places)), m_lengthStep(best().states())
{
    for (const Pattern &pattern : m_coset.patterns)
        m_lengthStep = std::gcd(m_lengthStep, pattern.digits.sum());
}

void FactorSearch::offer(Digits solution)
{
    if (solution.sum() < best().sum())
        m_coset.start = std::move(solution);
}

void FactorSearch::raiseBound(int bound)
{
    m_bound = std::max(m_bound, bound + (best().sum() - bound) % m_lengthStep);
}

void FactorSearch::improve(Bits effort, const Budget &budget, const ShareCallback &onShare,
                           const std::function<void()> &onNews)
{
    if (isProved())
        return;
    if (isInReach(bits(), effort)) {
        offer(lightestOf(m_coset, budget, onShare));
        if (bits() <= instantBits || !budget.isSpent())
            m_bound = best().sum();
        return;
    }

    // Where over half of the moves are free, a patch can have any counts.
    if (2 * bits() <= best().size() * bitsOf(best().states())) {
        const Patches patches(m_coset, m_places, effort, budget);
        offer(patches.glued(m_random));
        raiseBound(patches.bound());
        onNews();
        for (int start = 0; start < 2 && !isProved(); ++start)
            offer(patches.glued(m_random));
    }
    tryShortest(effort, budget);
    const std::int64_t workOfSample = (1 << 16) + 4 * std::ssize(m_coset.patterns) * best().size();
    for (std::int64_t work = std::int64_t{1} << (effort / oneBit);
         work > 0 && !isProved() && !budget.isSpent();) {
        const int before = best().sum();
        trySample(firstEffort, budget);
        if (best().sum() < before)
            onNews();
        else
            work -= workOfSample;
    }
    for (int before = best().sum() + 1; best().sum() < before && !isProved() && !budget.isSpent(); onNews()) {
        before = best().sum();
        trySample(effort, budget);
    }
}

void FactorSearch::tryShortest(Bits effort, const Budget &budget)
{
    const int moves = best().size();
    const auto isAffordable = [&] {
        return !isProved() && !budget.isSpent()
               && Meeting::workFor(moves, best().states(), m_bound, budget) <= std::uint64_t{4}
                                                                                   << (effort / oneBit);
    };
    if (!isAffordable())
        return;
    const WatchedMoves all(m_coset, moves * bitsOf(best().states()), m_random, budget);
    const auto visit = [this](Digits solution) {
        offer(std::move(solution));
        return !isProved();
    };
    while (isAffordable() && all.forEachSolution(m_bound, budget, visit))
        raiseBound(m_bound + 1);
}

void FactorSearch::trySample(Bits effort, const Budget &budget)
{
    std::vector<int> order = indexesBelow(best().size());
    m_random.shuffle(order);
    auto [lightest, patterns] = m_coset.seenAt(order, budget);
    if (budget.isSpent())
        return;

    // With so many spare bits, only hundreds of the millions of choices are solutions.
    constexpr Bits spareBits = 18 * oneBit;
    constexpr std::uint64_t mostLookUps = std::uint64_t{1} << 15U;
    const WatchedMoves watched({lightest, patterns}, spareBits, m_random, budget);
    int solutionsLeft = 256;
    const auto visit = [&, &kept = lightest](Digits solution) {
        if (solution.sum() < kept.sum())
            kept = std::move(solution);
        return --solutionsLeft > 0;
    };
    for (int count = 0; !budget.isSpent() && count < lightest.sum()
                        && Meeting::workFor(watched.size(), lightest.states(), count, budget) <= mostLookUps
                        && watched.forEachSolution(count, budget, visit);)
        ++count;

    // A long plan gains more from a few quiet patterns at a time. In echelon form, the last are the lightest.
    const std::vector<int> all = indexesBelow(lightest.size());
    for (std::span open(patterns); !open.empty() && !budget.isSpent();) {
        std::size_t taken = 1;
        while (taken < open.size() && bitsOf(open.last(taken + 1)) <= effort)
            ++taken;
        lightest = lightestSum(lightest, open.last(taken), all, budget);
        open = open.first(open.size() - taken);
    }
    Digits solution = lightest;
    solution.scatter(order, lightest);
    offer(std::move(solution));
}

} // namespace flipwise::linear
