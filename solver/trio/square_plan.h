#pragma once

#include "solver/model/board.h"
#include "solver/model/layout.h"
#include "solver/model/solution.h"

#include <array>

namespace flipwise::trio {

/// Which cells of one 2×2 square flip. The square's four moves make each of the 16 patterns in just one way.
using Pattern = std::uint8_t;

inline constexpr Pattern topLeft = 1;
inline constexpr Pattern topRight = 2;
inline constexpr Pattern bottomLeft = 4;
inline constexpr Pattern bottomRight = 8;
inline constexpr Pattern wholeSquare = 15;
inline constexpr Pattern patternCount = 16;

/// Flipping 0, 1, 2, 3 or 4 cells of a square takes 0, 3, 2, 1 or 4 moves.
inline constexpr std::array<int, patternCount> movesFor{0, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 4};

/// Some of a square's four moves, each named by the corner that it spares.
using MoveSet = std::uint8_t;

/// The corner that a move leaves alone: the one across from its elbow.
constexpr MoveSet sparedBy(Turn turn)
{
    return 1U << ((rowStep(turn) > 0 ? 2U : 0U) + (columnStep(turn) > 0 ? 1U : 0U));
}

/// An even number of moves flips just the corners that they spare, and an odd number just the others.
constexpr MoveSet movesOf(Pattern pattern)
{
    return movesFor[pattern] % 2 == 0 ? pattern : pattern ^ wholeSquare;
}

/// A Pattern or a MoveSet, with rows and columns swapped.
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

/// A plan, held as the pattern of each square. A square is named by its top left cell.
class SquarePlan
{
public:
    SquarePlan() = default;
    SquarePlan(Size board, const Plan &plan = {});

    /// A poor plan for these wrong cells, made in one pass.
    static SquarePlan greedy(Board wrong);

    Size boardSize() const { return {m_squares.rows + 1, m_squares.columns + 1}; }
    Pattern at(Cell square) const { return m_patterns[m_squares.indexOf(square)]; }
    void set(Cell square, Pattern pattern) { m_patterns[m_squares.indexOf(square)] = pattern; }

    int moveCount() const;
    Plan toPlan() const;
    /// Whether the squares together flip this cell.
    bool flips(Cell cell) const;
    /// The cells that the squares together flip.
    Board effect() const;

    SquarePlan transposed() const;
    SquarePlan part(Columns columns) const;
    /// Replaces the squares that `part` covers when its top left cell lies on `corner`.
    void paste(const SquarePlan &part, Cell corner);

    friend bool operator==(const SquarePlan &, const SquarePlan &) = default;

private:
    Pattern atOrNone(Cell square) const { return m_squares.contains(square) ? at(square) : 0; }

    Size m_squares;
    std::vector<Pattern> m_patterns;
};

} // namespace flipwise::trio
