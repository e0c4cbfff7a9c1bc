#pragma once

#include "solver/linear/digits.h"

namespace flipwise::linear {

/// A vector, and how many of its multiples count: from 0 to order - 1.
struct Pattern
{
    Digits digits;
    int order = 0;
};

/// All the sums of some vectors, kept in Howell form: the echelon form that also holds where the number of
/// states is no prime. Each column has a row that starts there, with a lead that divides the states.
class Span
{
public:
    Span(int size, int states) : m_states(states), m_rows(size) {}

    void add(Digits vector);

    /// Adds rows to the vector until its digits from `first` up to `last` are all below their leads. They end
    /// as zeros, if any sum of rows makes them so.
    Digits reduced(Digits vector, int first, int last) const;

    /// The states themselves, where no sum starts at this column.
    int lead(int column) const { return m_rows[column].size() == 0 ? m_states : m_rows[column][column]; }

    /// The rows that start at this column or later, in order. Each sum that starts there is made of them in
    /// exactly one way.
    std::vector<Pattern> patterns(int first = 0) const;

    /// The weights whose dot product with every sum is zero, and whose last is the least that this column
    /// allows. Its lead must be above 1.
    Digits balancedWeights(int column) const;

private:
    int m_states;
    /// Empty where the lead is the states.
    std::vector<Digits> m_rows;
};

} // namespace flipwise::linear
