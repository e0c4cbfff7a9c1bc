#include "solver/linear/coset.h"

#include "solver/linear/groups.h"

#include <array>

namespace flipwise::linear {

Bits bitsOf(int choices)
{
    constexpr std::array<Bits, 10> table{0, 0, 64, 102, 128, 149, 166, 180, 192, 204};
    return table.at(choices);
}

Bits bitsOf(std::span<const Pattern> patterns)
{
    Bits bits = 0;
    for (const Pattern &pattern : patterns)
        bits += bitsOf(pattern.order);
    return bits;
}

Coset Coset::seenAt(std::span<const int> indexes, const Budget &budget) const
{
    Span span(static_cast<int>(indexes.size()), start.states());
    for (auto pattern = patterns.begin(); pattern != patterns.end() && !budget.isSpent(); ++pattern)
        span.add(pattern->digits.gathered(indexes));
    return {start.gathered(indexes), span.patterns()};
}

std::vector<Factor> factorsOf(const Coset &coset, const Budget &budget)
{
    // In reduced echelon form, a pattern reaches into no other factor.
    const int size = coset.start.size();
    Span span(size, coset.start.states());
    for (auto pattern = coset.patterns.begin(); pattern != coset.patterns.end() && !budget.isSpent();
         ++pattern)
        span.add(pattern->digits);
    std::vector<Pattern> patterns = span.patterns();
    Groups groups(size);
    for (Pattern &pattern : patterns) {
        if (budget.isSpent())
            return {};
        const int first = pattern.digits.next();
        pattern.digits = span.reduced(std::move(pattern.digits), first + 1, size);
        for (int index = first; index < size; index = pattern.digits.next(index + 1))
            groups.join(first, index);
    }

    std::vector<Factor> factors;
    std::vector<int> factorOfLeader(size, -1);
    for (Pattern &pattern : patterns) {
        int &factor = factorOfLeader[groups.leader(pattern.digits.next())];
        if (factor < 0) {
            factor = static_cast<int>(factors.size());
            factors.emplace_back();
        }
        factors[factor].coset.patterns.push_back(std::move(pattern));
    }
    for (int index = 0; index < size; ++index) {
        if (const int factor = factorOfLeader[groups.leader(index)]; factor >= 0)
            factors[factor].indexes.push_back(index);
    }
    for (Factor &factor : factors) {
        factor.coset.start = coset.start.gathered(factor.indexes);
        for (Pattern &pattern : factor.coset.patterns)
            pattern.digits = pattern.digits.gathered(factor.indexes);
    }
    return factors;
}

} // namespace flipwise::linear
