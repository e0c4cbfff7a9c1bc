#pragma once

#include "solver/linear/digits.h"
#include "solver/search/budget.h"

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

    /// Makes the dot product of the weights with each row that starts before `end` zero, by raising those
    /// where such a row starts. Each weight must be a multiple of states / lead(), and none may follow `end`.
    Digits balanced(Digits weights, int end) const;

private:
    int m_states;
    /// Empty where the lead is the states.
    std::vector<Digits> m_rows;
};

/// The logarithm of a number of choices, in 64ths of a bit and rounded up. Whole numbers keep every decision
/// that rests on it the same on all platforms.
using Bits = int;
inline constexpr Bits oneBit = 64;
/// For up to maxStates choices.
Bits bitsOf(int choices);
Bits bitsOf(std::span<const Pattern> patterns);

/// All the sums of one vector with multiples of some patterns: usually, all the solutions of a puzzle.
struct Coset
{
    Digits start;
    std::vector<Pattern> patterns;

    Bits bits() const { return bitsOf(patterns); }

    /// What it holds at these indexes, with the patterns in echelon form. Of no use once the budget is spent.
    Coset seenAt(std::span<const int> indexes, const Budget &budget) const;
};

/// Some indexes of a coset that no pattern links to the others, and what the coset holds there.
struct Factor
{
    std::vector<int> indexes;
    Coset coset;
};

/// Leaves out the indexes at which all the sums agree. Gives none once the budget is spent.
std::vector<Factor> factorsOf(const Coset &coset, const Budget &budget);

} // namespace flipwise::linear
