#pragma once

#include "solver/linear/tap_count.h"
#include "solver/model/solution.h"
#include "solver/plus/chase.h"
#include "solver/plus/echelon.h"

#include <tl/expected.hpp>

namespace flipwise::plus {

// Taps are counted with the general solver's transform.
using linear::Choice;
using linear::choiceBits;
using linear::isOdd;
using linear::Pick;
using linear::scanCost;
using linear::ShareCallback;
using linear::TapCount;
using linear::threadsFor;
using linear::Transform;

/// The linear algebra of Plus on one shape. Boards passed to it must have that shape, with the wrong cells
/// lit; in the boards that it returns, the taps are lit.
class System
{
public:
    explicit System(Size size);

    Size size() const { return m_size; }

    /// A quiet pattern is a set of taps that changes nothing. There are 2^nullity of them, counting the empty
    /// one, and a solvable board has as many solutions.
    int nullity() const { return static_cast<int>(m_quietTopRows.size()); }
    /// The top rows of a basis: every quiet pattern is a sum of their chases.
    std::span<const Line> quietTopRows() const { return m_quietTopRows; }

    /// One solution, not always the shortest, or a small witness. It is linear: the solution for the sum of
    /// two boards is the sum of their solutions.
    tl::expected<Board, Witness> solve(const Board &wrong) const;

private:
    Size m_size;
    /// What taps in the top row do to the last row.
    Echelon<Line> m_effects;
    std::vector<Line> m_quietTopRows;
};

/// All the sums of one set of taps with any of up to 64 quiet patterns.
struct SolutionSpace
{
    SolutionSpace(Board start, std::span<const Line> quietTopRows);

    /// The sum of `base` and the patterns whose bits are set.
    Board taps(std::uint64_t patterns) const;
    /// The taps on the whole board. The dimension must fit a Choice.
    TapCount tapCount() const;

    Board base;
    int dimension = 0;
    /// For each cell, in reading order.
    std::vector<Cover> covers;
};

/// The lightest sum of these taps with any of a few quiet patterns: no more than one block of a Transform
/// holds.
Board lightestSum(Board taps, std::span<const Line> quietTopRows);

} // namespace flipwise::plus
