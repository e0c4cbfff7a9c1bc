#include "solver/linear/span.h"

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

Digits Span::balancedWeights(int column) const
{
    Digits weights(static_cast<int>(m_rows.size()), m_states);
    weights.set(column, m_states / lead(column));
    while (column-- > 0) {
        if (lead(column) < m_states)
            weights.set(column, (m_states - m_rows[column].dot(weights)) % m_states / lead(column));
    }
    return weights;
}

} // namespace flipwise::linear
