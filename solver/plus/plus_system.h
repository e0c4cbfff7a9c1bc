#pragma once

#include "solver/model/solution.h"
#include "solver/plus/chase.h"
#include "solver/plus/echelon.h"

#include <tl/expected.hpp>

namespace flipwise::plus {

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
    /// A basis: every quiet pattern is a sum of these.
    std::vector<Board> quietPatterns() const;
    /// The top rows of that basis.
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

} // namespace flipwise::plus
