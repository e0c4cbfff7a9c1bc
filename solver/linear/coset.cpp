#include "solver/linear/coset.h"

#include "solver/linear/groups.h"

#include <array>
#include <utility>

namespace flipwise::linear {

void Span::add(Digits vector)
{
    for (int column = vector.next(); column < vector.size(); column = vector.next(column + 1)) {
        Digits &row = m_rows[column];
        int kept = lead(column);
        if (kept == m_states)
            row = Digits(vector.size(), m_states);

        // Euclid's algorithm on the two leads. A missing row counts as zeros with the states for a lead, so
        // what goes on from a new row is its first multiple that starts later.
        for (int rest = vector[column]; rest != 0;) {
            vector.add(row, m_states - rest / kept, column);
            rest %= kept;
            if (rest != 0) {
                std::swap(vector, row);
                std::swap(rest, kept);
            }
        }
    }
}

Digits Span::reduced(Digits vector, int first, int last) const
{
    for (int column = vector.next(first); column < last; column = vector.next(column + 1))
        vector.add(m_rows[column], m_states - vector[column] / lead(column), column);
    return vector;
}

std::vector<Pattern> Span::patterns(int first) const
{
    std::vector<Pattern> found;
    for (int column = first; column < std::ssize(m_rows); ++column) {
        if (lead(column) < m_states)
            found.push_back({m_rows[column], m_states / lead(column)});
    }
    return found;
}

Digits Span::balanced(Digits weights, int end) const
{
    for (int column = end - 1; column >= 0; --column) {
        if (lead(column) < m_states) {
            const int lacking = (m_states - m_rows[column].dot(weights)) % m_states;
            weights.set(column, weights[column] + lacking / lead(column));
        }
    }
    return weights;
}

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
