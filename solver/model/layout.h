#pragma once

#include "solver/model/rules.h"

#include <span>
#include <variant>

namespace flipwise {

/// Where the two arms of an L point from its elbow, in clockwise order.
enum class Turn : std::uint8_t { DownRight, DownLeft, UpLeft, UpRight };
inline constexpr std::array allTurns{Turn::DownRight, Turn::DownLeft, Turn::UpLeft, Turn::UpRight};

constexpr int rowStep(Turn turn)
{
    return turn == Turn::DownRight || turn == Turn::DownLeft ? 1 : -1;
}

constexpr int columnStep(Turn turn)
{
    return turn == Turn::DownRight || turn == Turn::UpRight ? 1 : -1;
}

constexpr Turn turnTowards(bool down, bool right)
{
    if (down)
        return right ? Turn::DownRight : Turn::DownLeft;
    return right ? Turn::UpRight : Turn::UpLeft;
}

/// Where a move is played: a cell of Layout::places(), and for an L the quarter of it that its arms enclose.
struct Spot
{
    Cell cell;
    Turn turn = Turn::DownRight;

    friend constexpr auto operator<=>(const Spot &, const Spot &) = default;
};

/// The cells of an L.
using Triple = std::array<Cell, 3>;
/// What files and people call a move: the tapped cell, the cells of an L, or the name of a switch.
using MoveName = std::variant<Cell, Triple, std::string>;

/// The rows and columns of a name's cells in turn, counted from 1. A switch has none.
std::vector<int> numbersOf(const MoveName &name);
/// The name that two or six such numbers make.
std::optional<MoveName> nameFromNumbers(std::span<const int> numbers);

/// Where each light and each move of a puzzle is. It is cheap to make, and knows nothing of holes and locks.
class Layout
{
public:
    /// What the player presses to make a move.
    enum class Handle {
        Cell,
        /// A quarter of the L's elbow.
        Quarter,
        /// A switch beside the lights.
        Switch
    };

    enum class Shape { Square, Hexagon, Disc };

    /// On the plane, in pitches: from the middle of a cell to that of the next one in its row. y points down.
    struct Point
    {
        double x = 0;
        double y = 0;

        double length() const;
        friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
        friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
        friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    };

    struct Box
    {
        Point low;
        Point high;

        static Box around(Point centre, Point half) { return {centre - half, centre + half}; }
        Point centre() const { return (low + high) * 0.5; }
        Point size() const { return high - low; }
        Point nearest(Point to) const
        {
            return {std::clamp(to.x, low.x, high.x), std::clamp(to.y, low.y, high.y)};
        }
        Box grownBy(Point margin) const { return {low - margin, high + margin}; }
        Box with(Box other) const
        {
            return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                    {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
        }
        bool meets(Box other) const
        {
            return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y
                   && other.low.y <= high.y;
        }
    };

    /// The corners of a closed line.
    using Loop = std::vector<Point>;

    /// How far the spot of an L lies from the middle of its elbow, across and down.
    static constexpr double quarterReach = 0.24;

    Layout(const Rules &rules, Size size);

    Handle handle() const { return m_handle; }
    Tiles tiles() const { return m_tiles; }
    bool wraps() const { return m_wraps; }
    /// One row whose ends meet.
    bool isRing() const { return m_wraps && m_size.rows == 1 && m_size.columns >= 3; }
    /// What a move changes cannot be told from where it is played.
    bool isWired() const { return m_isWired; }
    /// Of the lights.
    Size size() const { return m_size; }
    /// The lights, and in further rows the switches.
    Size places() const;

    /// The rows of the table of moves, the empty ones included.
    int moveCount() const;
    /// Those that a spot can have.
    std::span<const Turn> turns() const
    {
        return std::span(allTurns).first(m_handle == Handle::Quarter ? allTurns.size() : 1);
    }
    Spot spotOf(Move move) const;
    /// Whether moves are played on this place, unless a hole or a lock bars them. It takes any position.
    bool isHandle(Cell place) const;
    bool isSwitch(Cell place) const { return m_handle == Handle::Switch && place.row >= m_size.rows; }
    /// The spot's cell must be a handle.
    Move moveAt(Spot spot) const
    {
        if (m_handle == Handle::Switch)
            return Move{(spot.cell.row - m_size.rows) * m_switchesInRow + spot.cell.column};
        const int cell = m_size.indexOf(spot.cell);
        return Move{m_handle == Handle::Quarter ? 4 * cell + static_cast<int>(spot.turn) : cell};
    }

    /// The position at this offset, around the edge if the edges meet. It may lie outside the board.
    Cell shifted(Cell cell, Cell offset) const;
    /// To a cell itself and to those that share an edge with it, in reading order.
    std::span<const Cell> neighbourOffsets() const;
    /// In reading order. They may lie outside the board.
    Triple cellsOfL(Spot spot) const;

    MoveName nameOf(Move move) const;
    /// The cells of an L may come in any order.
    std::optional<Move> moveNamed(const MoveName &name) const;

    /// Of a light.
    Shape shape() const;
    Point centre(Cell place) const;
    /// Where to press.
    Point pointOf(Spot spot) const;
    /// Of a light, an echo, or a switch with its name.
    Box boxOf(Cell place) const;
    /// Around the board's lights and their echoes. Holes count only where edges meet.
    Box boxOfLights(const Board &board) const;
    std::optional<Box> boxOfSwitches() const;
    /// Those whose boxes meet the area, in reading order.
    std::vector<Cell> placesIn(Box area) const;
    /// The place at a point, and the quarter that the point is in. An echo stands for its light.
    std::optional<Spot> spotAt(Point point) const;
    /// Where a key leads that goes so many places down or to the right, as they lie on the plane.
    Cell stepped(Cell place, Cell step) const;

    /// The positions around a grid whose edges meet. Each repeats the light that it wraps to.
    std::vector<Cell> echoes() const;
    /// What shows that edges meet: the line through a ring, or the one between a grid and its echoes.
    Loop seam() const;
    /// Around these lights, in as many pieces as they form, and around the echoes that join them.
    std::vector<Loop> outlineOf(std::span<const Cell> lights) const;

private:
    void arrangeSwitches();
    int placesInRow(int row) const;
    bool hasEchoes() const { return m_wraps && shape() != Shape::Disc; }
    Point gridPoint(Cell cell) const;
    Point halfTile() const;
    /// Without and with the echoes.
    Box lightsBox() const;
    Box rimBox() const;

    Size m_size;
    Handle m_handle = Handle::Cell;
    Tiles m_tiles;
    bool m_wraps;
    bool m_isWired;
    Switches m_switches;
    int m_switchesInRow = 1;
    double m_switchWidth = 0;
};

} // namespace flipwise
