#pragma once

#include "solver/model/board.h"
#include "solver/model/layout.h"
#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <array>

namespace flipwise::trio {

/// Which cells of one 2×2 square flip. The square's four moves make each of the 16 sets in just one way.
using Corners = std::uint8_t;

inline constexpr Corners topLeft = 1;
inline constexpr Corners topRight = 2;
inline constexpr Corners bottomLeft = 4;
inline constexpr Corners bottomRight = 8;
inline constexpr Corners wholeSquare = 15;
inline constexpr Corners cornerSets = 16;

/// Flipping 0, 1, 2, 3 or 4 cells of a square takes 0, 3, 2, 1 or 4 moves.
inline constexpr std::array<int, cornerSets> movesFor{0, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 4};

/// Some of a square's four moves, each named by the corner that it spares.
using MoveSet = std::uint8_t;

/// The corner that a move leaves alone: the one across from its elbow.
constexpr MoveSet sparedBy(Turn turn)
{
    return 1U << ((rowStep(turn) > 0 ? 2U : 0U) + (columnStep(turn) > 0 ? 1U : 0U));
}

/// An even number of moves flips just the corners that they spare, and an odd number just the others.
constexpr MoveSet movesOf(Corners flipped)
{
    return movesFor[flipped] % 2 == 0 ? flipped : flipped ^ wholeSquare;
}

/// Corners or a MoveSet, with rows and columns swapped.
constexpr std::uint8_t transposedCorners(std::uint8_t corners)
{
    return (corners & (topLeft | bottomRight)) | (corners & topRight) << 1U | (corners & bottomLeft) >> 1U;
}

/// The columns of cells from `first` to `last`, and the squares between them.
struct Columns
{
    int first = 0;
    int last = 0;

    int width() const { return last - first + 1; }
};

/// A plan, held as what is flipped in each square. A square is named by its top left cell.
class SquarePlan
{
public:
    SquarePlan() = default;
    SquarePlan(Size board, const Plan &plan = {});

    /// A poor plan for these wrong cells, made in one pass.
    static SquarePlan greedy(Board wrong);

    Size boardSize() const { return {m_squares.rows + 1, m_squares.columns + 1}; }
    Corners at(Cell square) const { return m_flips[m_squares.indexOf(square)]; }
    void set(Cell square, Corners flipped) { m_flips[m_squares.indexOf(square)] = flipped; }

    int moveCount() const;
    Plan toPlan() const;
    /// Whether the squares together flip this cell.
    bool flips(Cell cell) const;
    /// The cells that the squares together flip.
    Board effect() const;

    SquarePlan transposed() const;
    SquarePlan part(Columns columns) const;
    /// The reverse of part().
    void paste(const SquarePlan &part, Columns columns);

    friend bool operator==(const SquarePlan &, const SquarePlan &) = default;

private:
    Corners atOrNone(Cell square) const { return m_squares.contains(square) ? at(square) : 0; }

    Size m_squares;
    std::vector<Corners> m_flips;
};

/// A puzzle as the Trio solver sees it: the cells to flip, and the moves that holes and locks rule out.
/// A hole is a cell that is right already, and that no move may touch.
class Field
{
public:
    /// With every move allowed.
    Field(Board wrong) : m_wrong(std::move(wrong)) {}
    explicit Field(const Puzzle &puzzle);

    Size size() const { return m_wrong.size(); }
    const Board &wrong() const { return m_wrong; }

    bool hasBars() const { return m_bars.rows() > 0; }
    MoveSet barsAt(Cell square) const { return hasBars() ? m_bars.state(square) : 0; }
    /// Whether the plan flips just the wrong cells, with moves that are allowed.
    bool isClearedBy(const SquarePlan &plan) const;

    Field transposed() const;
    /// These columns, with other cells to flip.
    Field part(Columns columns, Board wrong) const;

private:
    Board m_wrong;
    /// A MoveSet for each square, or empty.
    Board m_bars;
};

} // namespace flipwise::trio
