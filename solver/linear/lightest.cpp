#include "solver/linear/lightest.h"

#include "solver/linear/vector_code.h"
#include "solver/search/parallel.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <unordered_map>

namespace flipwise::linear {

namespace {

/// Four bits for each pattern's digit, the first pattern's lowest.
using Cover = std::uint64_t;

int digitOf(Cover cover, int pattern)
{
    return static_cast<int>(cover >> (4 * pattern) & 15U);
}

Cover coverOf(int move, std::span<const Pattern> patterns)
{
    Cover cover = 0;
    for (std::size_t pattern = 0; pattern < patterns.size(); ++pattern)
        cover |= static_cast<Cover>(patterns[pattern].digits[move]) << (4 * pattern);
    return cover;
}

Cover scaled(Cover cover, int factor, int states)
{
    Cover product = 0;
    for (int pattern = 0; cover >> (4 * pattern) != 0; ++pattern)
        product |= static_cast<Cover>(digitOf(cover, pattern) * factor % states) << (4 * pattern);
    return product;
}

struct Term
{
    /// A move or an earlier term, which advances `factor` times as far as this term.
    struct Member
    {
        int index = 0;
        int factor = 1;
    };

    Cover cover = 0;
    /// Its advances are the multiples of this.
    int step = 1;
    int firstRow = 0;
    std::vector<Member> members;
};

std::vector<Term> merged(const std::vector<Cover> &covers, int states)
{
    std::vector<Term> terms;
    std::unordered_map<Cover, Term::Member> known;
    int rows = 0;
    for (int index = 0; index < std::ssize(covers); ++index) {
        const Cover cover = covers[index];
        if (!known.contains(cover)) {
            for (int unit = 1; unit < states; ++unit) {
                if (std::gcd(unit, states) == 1)
                    known.try_emplace(scaled(cover, unit, states),
                                      Term::Member{static_cast<int>(terms.size()), unit});
            }
            int step = states;
            for (Cover rest = cover; rest != 0; rest >>= 4U)
                step = std::gcd(step, digitOf(rest, 0));
            terms.push_back({cover, step, rows});
            rows += states / step;
        }
        const auto [term, factor] = known.at(cover);
        terms[term].members.push_back({index, factor});
    }
    return terms;
}

/// Calls visit(member, its advance) for each source of each row, and returns where the rows end.
std::vector<int> forEachSource(const std::vector<Term> &terms, int states, const auto &visit)
{
    std::vector<int> ends;
    int count = 0;
    for (const Term &term : terms) {
        for (int advance = 0; advance < states; advance += term.step) {
            for (const auto [index, factor] : term.members)
                visit(index, factor * advance % states);
            ends.push_back(count += static_cast<int>(term.members.size()));
        }
    }
    return ends;
}

/// How many ways there are to choose a multiple of each pattern.
std::uint64_t choiceCount(std::span<const Pattern> patterns)
{
    std::uint64_t count = 1;
    for (const Pattern &pattern : patterns)
        count *= pattern.order;
    return count;
}

/// Adds the multiples that a number stands for. Its lowest digit goes with the first pattern.
void addChoice(Digits &sum, std::span<const Pattern> patterns, std::uint64_t choice)
{
    for (const Pattern &pattern : patterns) {
        sum.add(pattern.digits, static_cast<int>(choice % pattern.order));
        choice /= pattern.order;
    }
}

/// What a fold works out once.
///
/// A move's cover is its digit in each pattern that is not chosen yet. Moves whose covers are equal, or unit
/// multiples of each other, advance in step, and form one term. A table has a row for each term and each
/// advance: what the term's moves cost then. Choosing one more pattern shortens the covers, so terms merge
/// and the table shrinks, until one row is left. The lanes of a row stand for the choices of a few further
/// patterns.
class FoldTables
{
public:
    /// The patterns have a digit for each move. The last of `folded` is chosen first.
    FoldTables(std::span<const Pattern> inLanes, std::span<const Pattern> folded, int moves, int states)
        : m_states(states),
          m_width(static_cast<int>(choiceCount(inLanes) - 1) / CostBlock::lanes + 1),
          m_folds(folded.size())
    {
        listMoveCosts(inLanes, moves);
        std::vector<Cover> covers(moves);
        for (int move = 0; move < moves; ++move)
            covers[move] = coverOf(move, folded);
        std::vector<Term> terms = merged(covers, states);
        m_entryEnds = forEachSource(terms, states,
                                    [&](int move, int advance) { m_entries.push_back({move, advance}); });

        for (int pattern = static_cast<int>(folded.size()) - 1; pattern >= 0; --pattern) {
            covers.clear();
            for (const Term &term : terms)
                covers.push_back(term.cover & ((Cover{1} << (4 * pattern)) - 1));
            std::vector<Term> next = merged(covers, states);
            for (int multiple = 0; multiple < folded[pattern].order; ++multiple) {
                RowSums &sums = m_folds[pattern].emplace_back();
                sums.ends = forEachSource(next, states, [&](int index, int advance) {
                    const Term &term = terms[index];
                    const int whole = (advance + digitOf(term.cover, pattern) * multiple) % states;
                    sums.sources.push_back((term.firstRow + whole / term.step) * m_width);
                });
            }
            terms = std::move(next);
        }
    }

    /// In blocks.
    int width() const { return m_width; }
    /// What each single move costs. A lane that stands for no choice has the highest cost.
    const CostBlock *moveCosts() const { return m_moveCosts.data(); }
    /// From moveCosts() to the largest table, if the moves start at these counts.
    void enter(const Digits &start, RowSums &sums) const
    {
        sums.ends = m_entryEnds;
        sums.sources.resize(m_entries.size());
        std::ranges::transform(m_entries, sums.sources.begin(), [&](Entry entry) {
            const int count = start[entry.move] + entry.advance;
            return m_firstBlocks[entry.move] + (count < m_states ? count : count - m_states) * m_width;
        });
    }

    /// From the table in which the patterns up to this one are open, for each of its multiples, to the next.
    std::span<const RowSums> folds(int pattern) const { return m_folds[pattern]; }
    /// Of the table in which this many patterns are open.
    int rowCount(int open) const
    {
        return static_cast<int>(open == std::ssize(m_folds) ? m_entryEnds.size()
                                                            : m_folds[open].front().ends.size());
    }

private:
    struct Entry
    {
        int move = 0;
        int advance = 0;
    };

    void listMoveCosts(std::span<const Pattern> inLanes, int moves)
    {
        CostBlock unused{};
        unused.costs.fill(std::numeric_limits<std::uint16_t>::max());
        std::unordered_map<Cover, int> firstBlocks;
        std::vector<int> counts;
        for (int move = 0; move < moves; ++move) {
            const auto [found, isNew] =
                firstBlocks.try_emplace(coverOf(move, inLanes), static_cast<int>(m_moveCosts.size()));
            m_firstBlocks.push_back(found->second);
            if (!isNew)
                continue;

            counts.assign(1, 0);
            for (const Pattern &pattern : inLanes) {
                const std::size_t copies = counts.size() * (pattern.order - 1);
                for (std::size_t lane = 0; lane < copies; ++lane)
                    counts.push_back((counts[lane] + pattern.digits[move]) % m_states);
            }
            for (int start = 0; start < m_states; ++start) {
                const std::size_t first = m_moveCosts.size();
                m_moveCosts.resize(first + m_width, unused);
                for (std::size_t lane = 0; lane < counts.size(); ++lane) {
                    const int count = start + counts[lane];
                    m_moveCosts[first + lane / CostBlock::lanes].costs[lane % CostBlock::lanes] =
                        static_cast<std::uint16_t>(count < m_states ? count : count - m_states);
                }
            }
        }
    }

    int m_states;
    int m_width;
    std::vector<CostBlock> m_moveCosts;
    /// For each move, the block at which its rows start.
    std::vector<int> m_firstBlocks;
    std::vector<int> m_entryEnds;
    std::vector<Entry> m_entries;
    std::vector<std::vector<RowSums>> m_folds;
};

constexpr std::uint64_t mostLanes = 384;
/// Bounds the largest table to a few megabytes, and the time between two looks at the clock.
constexpr std::uint64_t mostFoldedChoices = 8192;
constexpr double nanosecondsAChoice = 0.4;

/// The same sums from patterns of prime order, which fill the lanes more evenly. Those at the end form a
/// group wherever that is possible, which is what keeps the smallest tables small.
std::vector<Pattern> withPrimeOrders(std::span<const Pattern> given, int states)
{
    const auto closes = [](const Pattern &each) { return each.digits.times(each.order).isZero(); };
    std::vector<Pattern> patterns;
    std::ranges::remove_copy_if(given, std::back_inserter(patterns), closes);
    std::ranges::copy_if(given, std::back_inserter(patterns), closes);
    std::vector<Pattern> split;
    for (auto &[digits, order] : patterns) {
        for (const int prime : {2, 3, 5, 7}) {
            for (int left = order; left % prime == 0; left /= prime) {
                // Six states are two and three, side by side.
                split.push_back({digits.times(states == 6 ? states / prime : 1), prime});
                digits = digits.times(states == 6 ? 1 : prime);
            }
        }
    }
    return split;
}

struct Lightest
{
    int cost = std::numeric_limits<std::uint16_t>::max();
    std::uint64_t outer = 0;
    std::uint64_t folded = 0;
    int lane = 0;

    friend auto operator<=>(const Lightest &, const Lightest &) = default;
};

/// One thread's tables, and the first of the lightest sums that it has met.
class Folder
{
public:
    Folder(const FoldTables &tables, int patterns) : m_shared(tables)
    {
        for (int open = 0; open <= patterns; ++open)
            m_tables.emplace_back(tables.rowCount(open) * tables.width());
    }

    const Lightest &best() const { return m_best; }

    void search(const Digits &start, std::uint64_t outer)
    {
        m_outer = outer;
        m_shared.enter(start, m_entries);
        sumRows(m_entries, m_shared.moveCosts(), m_tables.back().data(), m_shared.width());
        descend(static_cast<int>(m_tables.size()) - 1, 0);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): once for each folded pattern.
    void descend(int open, std::uint64_t chosen)
    {
        if (open == 0) {
            if (hasCostBelow(m_tables.front(), m_best.cost))
                keepLightestLane(chosen);
            return;
        }
        const std::span<const RowSums> folds = m_shared.folds(open - 1);
        for (std::size_t multiple = 0; multiple < folds.size(); ++multiple) {
            sumRows(folds[multiple], m_tables[open].data(), m_tables[open - 1].data(), m_shared.width());
            descend(open - 1, chosen * folds.size() + multiple);
        }
    }

    void keepLightestLane(std::uint64_t chosen)
    {
        int lane = 0;
        for (const CostBlock &block : m_tables.front()) {
            for (const int cost : block.costs)
                m_best = std::min(m_best, {cost, m_outer, chosen, lane++});
        }
    }

    const FoldTables &m_shared;
    RowSums m_entries;
    std::vector<std::vector<CostBlock>> m_tables;
    std::uint64_t m_outer = 0;
    Lightest m_best;
};

/// The patterns by their part in a fold. Each choice of the outer ones is a fold of its own.
struct Roles
{
    Roles(std::vector<Pattern> patterns, std::uint64_t moves) : outer(std::move(patterns))
    {
        while (!outer.empty() && choiceCount(inLanes) * outer.front().order <= mostLanes) {
            inLanes.push_back(std::move(outer.front()));
            outer.erase(outer.begin());
        }
        // Entering the moves is repaid once there are about as many choices.
        while (!outer.empty() && choiceCount(folded) < 2 * moves
               && choiceCount(folded) * outer.back().order <= mostFoldedChoices) {
            folded.push_back(std::move(outer.back()));
            outer.pop_back();
        }
    }

    Roles gathered(std::span<const int> indexes) const
    {
        Roles roles = *this;
        for (std::vector<Pattern> *patterns : {&roles.inLanes, &roles.folded, &roles.outer})
            for (Pattern &pattern : *patterns)
                pattern.digits = pattern.digits.gathered(indexes);
        return roles;
    }

    std::vector<Pattern> inLanes;
    std::vector<Pattern> folded;
    std::vector<Pattern> outer;
};

/// lightestSum() for more than two states: a Fourier transform in whole numbers. The least sum must be below
/// 65,535.
Digits lightestByFolding(const Digits &start, std::span<const Pattern> patterns, std::span<const int> counted,
                         const Budget &budget, const ShareCallback &onShare)
{
    if (counted.empty())
        return start;
    const Roles whole(withPrimeOrders(patterns, start.states()), counted.size());
    const Roles roles = whole.gathered(counted);
    const Digits first = start.gathered(counted);
    const FoldTables tables(roles.inLanes, roles.folded, first.size(), first.states());

    const std::uint64_t folds = choiceCount(roles.outer);
    const double nanoseconds = nanosecondsAChoice * static_cast<double>(choiceCount(patterns));
    std::vector<Lightest> bests(threadsFor(nanoseconds, budget));
    std::atomic<std::uint64_t> next = 0;
    onThreads(static_cast<int>(bests.size()), [&](int worker) {
        Folder folder(tables, static_cast<int>(roles.folded.size()));
        for (std::uint64_t outer = next++; outer < folds && (outer == 0 || !budget.isSpent());
             outer = next++) {
            Digits counts = first;
            addChoice(counts, roles.outer, outer);
            folder.search(counts, outer);
            if (onShare && worker == 0)
                onShare(static_cast<double>(outer) / static_cast<double>(folds));
        }
        bests[worker] = folder.best();
    });

    const Lightest best = std::ranges::min(bests);
    Digits sum = start;
    addChoice(sum, whole.outer, best.outer);
    addChoice(sum, whole.folded, best.folded);
    addChoice(sum, whole.inLanes, best.lane);
    return sum;
}

TapCount tapCountOf(const Digits &start, std::span<const Pattern> patterns, std::span<const int> counted)
{
    TapCount count{.dimension = static_cast<int>(patterns.size())};
    for (const int index : counted)
        count.addCell(0, start[index] != 0);
    for (std::size_t bit = 0; bit < patterns.size(); ++bit)
        for (std::size_t term = 0; term < counted.size(); ++term)
            count.covers[term] |= static_cast<Choice>(patterns[bit].digits[counted[term]]) << bit;
    count.mergeTerms();
    return count;
}

/// One scan takes as many patterns as a Choice has bits, and runs once for each sum of the others.
Digits lightestOfTwoStates(const Digits &start, std::span<const Pattern> patterns,
                           std::span<const int> counted, const Budget &budget, const ShareCallback &onShare)
{
    const auto inner = patterns.first(std::min<std::size_t>(patterns.size(), choiceBits));
    const auto outer = patterns.subspan(inner.size());
    const std::uint64_t scans = std::uint64_t{1} << outer.size();
    Digits best = start;
    int limit = start.gathered(counted).sum() - 1;
    for (std::uint64_t scan = 0; scan < scans && limit >= 0 && (scan == 0 || !budget.isSpent()); ++scan) {
        Digits base = start;
        addChoice(base, outer, scan);
        const auto pick = lightest(tapCountOf(base, inner, counted), limit, budget, [&](double share) {
            if (onShare)
                onShare((static_cast<double>(scan) + share) / static_cast<double>(scans));
        });
        if (pick) {
            best = std::move(base);
            addChoice(best, inner, pick->choice);
            limit = pick->taps - 1;
        }
    }
    return best;
}

} // namespace

Digits lightestSum(const Digits &start, std::span<const Pattern> patterns, std::span<const int> counted,
                   const Budget &budget, const ShareCallback &onShare)
{
    if (patterns.empty())
        return start;
    const Budget unlimited = Budget::unlimited();
    const Budget &allowed = bitsOf(patterns) <= instantBits ? unlimited : budget;
    return start.states() == 2 ? lightestOfTwoStates(start, patterns, counted, allowed, onShare)
                               : lightestByFolding(start, patterns, counted, allowed, onShare);
}

Digits lightestOf(const Coset &coset, const Budget &budget, const ShareCallback &onShare)
{
    return lightestSum(coset.start, coset.patterns, indexesBelow(coset.start.size()), budget, onShare);
}

} // namespace flipwise::linear
