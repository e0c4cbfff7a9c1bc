#include "solver/linear/fold_tables.h"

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

} // namespace

std::uint64_t choiceCount(std::span<const Pattern> patterns)
{
    std::uint64_t count = 1;
    for (const Pattern &pattern : patterns)
        count *= pattern.order;
    return count;
}

void addChoice(Digits &sum, std::span<const Pattern> patterns, std::uint64_t choice)
{
    for (const Pattern &pattern : patterns) {
        sum.add(pattern.digits, static_cast<int>(choice % pattern.order));
        choice /= pattern.order;
    }
}

FoldTables::FoldTables(std::span<const Pattern> inLanes, std::span<const Pattern> folded, int moves,
                       int states)
    : m_states(states),
      m_width(static_cast<int>(choiceCount(inLanes) - 1) / CostBlock::lanes + 1),
      m_folds(folded.size())
{
    listMoveCosts(inLanes, moves);
    std::vector<Cover> covers(moves);
    for (int move = 0; move < moves; ++move)
        covers[move] = coverOf(move, folded);
    std::vector<Term> terms = merged(covers, states);
    m_entryEnds =
        forEachSource(terms, states, [&](int move, int advance) { m_entries.push_back({move, advance}); });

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

void FoldTables::enter(const Digits &start, RowSums &sums) const
{
    sums.ends = m_entryEnds;
    sums.sources.resize(m_entries.size());
    std::ranges::transform(m_entries, sums.sources.begin(), [&](Entry entry) {
        const int count = start[entry.move] + entry.advance;
        return m_firstBlocks[entry.move] + (count < m_states ? count : count - m_states) * m_width;
    });
}

int FoldTables::rowCount(int open) const
{
    return static_cast<int>(open == std::ssize(m_folds) ? m_entryEnds.size()
                                                        : m_folds[open].front().ends.size());
}

void FoldTables::listMoveCosts(std::span<const Pattern> inLanes, int moves)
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

} // namespace flipwise::linear
