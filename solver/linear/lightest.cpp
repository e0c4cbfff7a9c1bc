#include "solver/linear/lightest.h"

#include "solver/linear/fold.h"

namespace flipwise::linear {

namespace {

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

Digits withPatterns(Digits sum, std::span<const Pattern> patterns, std::uint64_t choice)
{
    for (std::size_t bit = 0; bit < patterns.size(); ++bit)
        sum.add(patterns[bit].digits, static_cast<int>(choice >> bit & 1U));
    return sum;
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
        const Digits base = withPatterns(start, outer, scan);
        const auto pick = lightest(tapCountOf(base, inner, counted), limit, budget, [&](double share) {
            if (onShare)
                onShare((static_cast<double>(scan) + share) / static_cast<double>(scans));
        });
        if (pick) {
            best = withPatterns(base, inner, pick->choice);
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
