#pragma once

#include "solver/trio/square_plan.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace flipwise::trio {

/// A cost in pairs of moves: half of (moves made - wrong cells put right). That is always a whole number, as
/// a move changes the number of wrong cells by 1 or 3.
using Excess = std::int8_t;

/// Sums stop here, so what cannot be reached stays out of reach.
inline constexpr Excess unreachable = 127;
/// Any other cost is cut down to this, so that three of them and a square never add up to `unreachable`.
inline constexpr Excess dearest = 40;

/// As much as the widest vector holds.
struct alignas(64) Block
{
    static constexpr int size = 64;

    std::array<Excess, size> costs;
};

using CostLine = std::span<Block>;
using ConstCostLine = std::span<const Block>;

constexpr auto &costAt(const auto &line, std::size_t index)
{
    return line[index / Block::size].costs[index % Block::size];
}

/// Equally long lines of costs, each filled up to whole blocks.
class CostTable
{
public:
    static constexpr Block blank = [] {
        Block block{};
        block.costs.fill(unreachable);
        return block;
    }();

    static std::size_t bytesFor(std::size_t lines, std::size_t length)
    {
        return lines * (length + Block::size);
    }

    /// With every cost unreachable.
    void reset(std::size_t lines, std::size_t length)
    {
        m_length = length;
        m_stride = (length + Block::size - 1) / Block::size;
        m_blocks.assign(lines * m_stride, blank);
    }

    std::size_t length() const { return m_length; }
    CostLine operator[](std::size_t index) { return {m_blocks.data() + index * m_stride, m_stride}; }
    ConstCostLine operator[](std::size_t index) const
    {
        return {m_blocks.data() + index * m_stride, m_stride};
    }
    /// The lines, end to end.
    CostLine all() { return m_blocks; }

private:
    std::size_t m_length = 0;
    std::size_t m_stride = 0;
    std::vector<Block> m_blocks;
};

struct Edge
{
    /// A node of the next level.
    std::uint16_t to = 0;
    Excess cost = unreachable;
};

struct Node
{
    /// The edge to follow if the level's cell is right, and if it is wrong.
    std::array<Edge, 2> edges;
    /// Of all paths, the share that comes through here.
    float share = 1;
};

using Level = std::vector<Node>;

/// A cost for each set of cells that may be left wrong in one row: the sum along the path that the set picks.
///
/// It has a level for each cell, from the left in odd rows and from the right in even ones. Before those
/// comes a level with one node, for a cell outside the board that is never wrong. All paths end in node 0.
struct Diagram
{
    /// Also for the end, which is one past the last level.
    std::size_t nodesAt(std::size_t level) const { return level < levels.size() ? levels[level].size() : 1; }

    std::vector<Level> levels;
    /// Added to every path.
    int offset = 0;
};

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
