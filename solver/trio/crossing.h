#pragma once

#include "solver/trio/diagram.h"
#include "solver/trio/field.h"

namespace flipwise::trio {

/// What one square hands to the next: whether their shared cell in the old row is wrong (1), and whether that
/// in the new row is (2).
using Carry = unsigned;
inline constexpr Carry carryCount = 4;

/// The costs of turning each carry into each other. `[change][carry]` is that of arriving at `carry` from
/// `carry ^ change`.
using Mix = std::array<std::array<Excess, carryCount>, carryCount>;

/// One way to play a square, which clears the first of its two cells in the old row.
struct Play
{
    Carry before = 0;
    Carry after = 0;
    /// Whether the second cell in the old row was wrong.
    unsigned taken = 0;
    /// Whether the first cell in the new row stays wrong.
    unsigned left = 0;
};

/// Added to a square's excess, so that no cost is negative.
inline constexpr int squareSurcharge = 1;

/// The costs of all ways to play a square, by Play::taken and then Play::left.
struct SquareCosts
{
    std::array<std::array<Mix, 2>, 2> forwards;
    /// With Play::before and Play::after swapped.
    std::array<std::array<Mix, 2>, 2> backwards;
};

/// Whether the cell of this level of a row's Diagram is wrong at the start.
bool isWrongAt(const Field &field, int row, int level);

/// A row of squares, played from the old row of cells on one side of it to the new row on the other.
///
/// Step i plays one square. It makes level i of the new row's diagram, and uses up level i from the end of
/// the old row's. The first and the last step lie half outside the board, and have no moves.
class Crossing
{
public:
    Crossing(const Field &field, int oldRow, int newRow) : m_field(field), m_oldRow(oldRow), m_newRow(newRow)
    {}

    int stepCount() const { return m_field.size().columns + 1; }
    const SquareCosts &costsAt(int step) const;
    /// Puts this step's square into the plan.
    void record(int step, Play play, SquarePlan &plan) const;

private:
    bool hasSquare(int step) const { return step > 0 && step < m_field.size().columns; }
    bool runsLeft() const { return m_newRow % 2 == 0; }
    Cell squareAt(int step) const;
    /// Between the board's view of a square, and that in which the crossing runs right and down.
    std::uint8_t reflected(std::uint8_t corners) const;

    const Field &m_field;
    int m_oldRow;
    int m_newRow;
};

} // namespace flipwise::trio
