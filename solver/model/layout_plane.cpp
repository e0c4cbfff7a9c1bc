// Where a Layout's places lie on the plane.

#include "solver/model/layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace flipwise {

namespace {

using PlanePoint = Layout::Point;
using PlaneBox = Layout::Box;

constexpr double halfTurn = std::numbers::pi;
/// From a hexagon's middle to its corners, and from one of its rows to the next.
constexpr double hexRadius = std::numbers::inv_sqrt3;
constexpr double hexRowHeight = 1.5 * hexRadius;
/// A switch's name stands below it.
constexpr double switchHeight = 1.5;
constexpr double gapAboveSwitches = 0.6;

/// The closed line through the lamps of a ring. A long one winds to and fro, as a circle would be mostly
/// empty and leave its lamps tiny.
class RingTrack
{
public:
    explicit RingTrack(int lamps)
        : m_lamps(lamps),
          m_lanes(lamps <= mostOnCircle ? 0 : 2 * static_cast<int>(std::lround(std::sqrt(lamps / 9.0)))),
          m_straight(m_lanes == 0 ? 0 : lamps * spacing / m_lanes - halfTurn - 2)
    {}

    /// Clockwise from the top. The position counts lamps.
    PlanePoint at(double position) const
    {
        if (m_lanes == 0)
            return onCircle({}, radius(), 2 * halfTurn * position / m_lamps);
        // Lanes lie two pitches apart, and a way back up the left side joins the last one to the first.
        double way = std::fmod(position + m_lamps, m_lamps) * spacing;
        const int lane = std::min(static_cast<int>(way / (m_straight + halfTurn)), m_lanes - 1);
        way -= lane * (m_straight + halfTurn) + m_straight;
        const double y = 2.0 * lane;
        if (lane % 2 == 0)
            return way < 0 ? PlanePoint{m_straight + way, y} : onCircle({m_straight, y + 1}, 1, way);
        if (lane < m_lanes - 1)
            return way < 0 ? PlanePoint{-way, y} : onCircle({0, y + 1}, 1, -way);
        return wayBack(way);
    }

    PlaneBox bounds() const
    {
        if (m_lanes == 0)
            return PlaneBox::around({}, {radius() + 0.5, radius() + 0.5});
        return {{-3.5, -0.5}, {m_straight + 1.5, 2 * m_lanes - 1.5}};
    }

private:
    static constexpr int mostOnCircle = 48;
    static constexpr double spacing = 1.14;

    static PlanePoint onCircle(PlanePoint centre, double radius, double angle)
    {
        return centre + PlanePoint{std::sin(angle), -std::cos(angle)} * radius;
    }
    double radius() const { return spacing / 2 / std::sin(halfTurn / m_lamps); }

    PlanePoint wayBack(double way) const
    {
        const double bottom = 2.0 * (m_lanes - 1);
        const double lowerBend = 2;
        const double rise = lowerBend + halfTurn / 2;
        const double upperBend = rise + bottom - 2;
        const double top = upperBend + halfTurn / 2;
        if (way < lowerBend)
            return {-way, bottom};
        if (way < rise)
            return onCircle({-2, bottom - 1}, 1, halfTurn + way - lowerBend);
        if (way < upperBend)
            return {-3, bottom - 1 - (way - rise)};
        return way < top ? onCircle({-2, 1}, 1, way - top) : PlanePoint{way - top - 2, 0};
    }

    int m_lamps;
    /// An even number, and 0 for a circle.
    int m_lanes;
    double m_straight;
};

/// A line half a pitch around some lamps in a row, or with all of them, a line on each side.
std::vector<Layout::Loop> ringOutline(int lamps, const std::set<Cell> &cells)
{
    constexpr int samples = 8;
    const RingTrack track(lamps);
    const auto beside = [&](double position, double angle) {
        const PlanePoint ahead = track.at(position + 0.01) - track.at(position - 0.01);
        angle += std::atan2(ahead.y, ahead.x) - halfTurn / 2;
        return track.at(position) + PlanePoint{std::cos(angle), std::sin(angle)} * 0.53;
    };
    const auto addSide = [&](Layout::Loop &loop, int from, int to, double angle) {
        for (int sample = 0; sample < samples * std::abs(to - from); ++sample)
            loop.push_back(beside(from + std::copysign(sample, to - from) / samples, angle));
    };
    const auto addEnd = [&](Layout::Loop &loop, int position, double angle) {
        for (int sample = 0; sample < 2 * samples; ++sample)
            loop.push_back(beside(position, angle + halfTurn * sample / (2 * samples)));
    };
    const auto has = [&](int column) { return cells.contains({0, (column + lamps) % lamps}); };

    std::vector<Layout::Loop> loops;
    if (std::ssize(cells) == lamps) {
        addSide(loops.emplace_back(), 0, lamps, 0);
        addSide(loops.emplace_back(), lamps, 0, halfTurn);
    }
    for (const Cell first : cells) {
        if (has(first.column - 1))
            continue;
        int last = first.column;
        while (has(last + 1))
            ++last;
        Layout::Loop &loop = loops.emplace_back();
        addSide(loop, first.column, last, 0);
        addEnd(loop, last, 0);
        addSide(loop, last, first.column, halfTurn);
        addEnd(loop, first.column, halfTurn);
    }
    return loops;
}

/// A side of a tile: the offset to the cell beyond it, and the corner at which it ends.
struct TileSide
{
    Cell beyond;
    PlanePoint end;
};

/// Clockwise.
std::span<const TileSide> sidesOf(Tiles tiles)
{
    static constexpr std::array<TileSide, 4> square{
        {{{-1, 0}, {0.5, -0.5}}, {{0, 1}, {0.5, 0.5}}, {{1, 0}, {-0.5, 0.5}}, {{0, -1}, {-0.5, -0.5}}}};
    static constexpr std::array<TileSide, 6> hex{{{{-1, 1}, {0.5, -hexRadius / 2}},
                                                  {{0, 1}, {0.5, hexRadius / 2}},
                                                  {{1, 0}, {0, hexRadius}},
                                                  {{1, -1}, {-0.5, hexRadius / 2}},
                                                  {{0, -1}, {-0.5, -hexRadius / 2}},
                                                  {{-1, 0}, {0, -hexRadius}}}};
    return tiles == Tiles::Hex ? std::span<const TileSide>(hex) : square;
}

Cell beyondSide(Cell cell, const TileSide &side)
{
    return {cell.row + side.beyond.row, cell.column + side.beyond.column};
}

/// Walks along the edge of the cells for which has() holds, from a side on that edge until it is back there.
/// It tells walked() of each side, and returns the corners.
Layout::Loop walkAround(const Layout &layout, std::pair<Cell, int> start, const auto &has, const auto &walked)
{
    const std::span<const TileSide> sides = sidesOf(layout.tiles());
    const int count = static_cast<int>(sides.size());
    Layout::Loop loop;
    auto [cell, side] = start;
    do {
        walked(std::pair(cell, side));
        const PlanePoint corner = layout.centre(cell) + sides[side].end;
        const int before = std::exchange(side, (side + 1) % count);
        // Turn about the corner, from cell to cell, up to the next side that is on the edge.
        while (has(beyondSide(cell, sides[side]))) {
            cell = beyondSide(cell, sides[side]);
            side = (side + count / 2 + 1) % count;
        }
        if (side != before)
            loop.push_back(corner);
    } while (std::pair(cell, side) != start);
    return loop;
}

std::vector<Layout::Loop> gridOutline(const Layout &layout, const std::set<Cell> &cells)
{
    const auto has = [&](Cell cell) { return cells.contains(cell); };
    std::set<std::pair<Cell, int>> unwalked;
    for (const Cell cell : cells) {
        for (int index = 0; const TileSide &side : sidesOf(layout.tiles())) {
            if (!has(beyondSide(cell, side)))
                unwalked.emplace(cell, index);
            ++index;
        }
    }
    std::vector<Layout::Loop> loops;
    while (!unwalked.empty())
        loops.push_back(walkAround(layout, *unwalked.begin(), has, [&](auto side) { unwalked.erase(side); }));
    return loops;
}

/// Wide scripts take more bytes, and more room.
double roomForName(const std::string &name)
{
    const auto characters = std::ranges::count_if(name, [](char byte) { return (byte & 0xc0) != 0x80; });
    return std::clamp(0.25 + 0.075 * static_cast<double>(characters + std::ssize(name)), 1.2, 2.4);
}

} // namespace

double Layout::Point::length() const
{
    return std::hypot(x, y);
}

void Layout::arrangeSwitches()
{
    for (const Switch &each : *m_switches)
        m_switchWidth = std::max(m_switchWidth, roomForName(each.name));
    // The fewest rows that leave the whole about as wide as a window is.
    const Point lights = lightsBox().size();
    for (int rows = 1; rows <= moveCount(); ++rows) {
        m_switchesInRow = (moveCount() + rows - 1) / rows;
        if (m_switchesInRow * m_switchWidth
            <= std::max({lights.x + 1, 1.4 * (lights.y + rows * switchHeight), 7.5}))
            break;
    }
}

Layout::Shape Layout::shape() const
{
    if (isRing() || m_handle == Handle::Switch)
        return Shape::Disc;
    return m_tiles == Tiles::Hex ? Shape::Hexagon : Shape::Square;
}

int Layout::placesInRow(int row) const
{
    return row < m_size.rows ? m_size.columns
                             : std::min(m_switchesInRow, moveCount() - (row - m_size.rows) * m_switchesInRow);
}

Layout::Point Layout::centre(Cell place) const
{
    if (isSwitch(place)) {
        const Box lights = lightsBox();
        return {lights.centre().x + (place.column - (placesInRow(place.row) - 1) / 2.0) * m_switchWidth,
                lights.high.y + gapAboveSwitches + 0.6 + (place.row - m_size.rows) * switchHeight};
    }
    return isRing() ? RingTrack(m_size.columns).at(place.column) : gridPoint(place);
}

Layout::Point Layout::gridPoint(Cell cell) const
{
    if (m_tiles == Tiles::Hex)
        return {cell.column + cell.row / 2.0, cell.row * hexRowHeight};
    return {static_cast<double>(cell.column), static_cast<double>(cell.row)};
}

Layout::Point Layout::halfTile() const
{
    return {0.5, shape() == Shape::Hexagon ? hexRadius : 0.5};
}

Layout::Box Layout::lightsBox() const
{
    if (isRing())
        return RingTrack(m_size.columns).bounds();
    return {gridPoint({}) - halfTile(), gridPoint({m_size.rows - 1, m_size.columns - 1}) + halfTile()};
}

Layout::Box Layout::rimBox() const
{
    // On a large board the rim is wider, or it would be too thin to see.
    const double rim = std::clamp(m_size.longerSide() / 24.0, 0.32, 1.0);
    return lightsBox().grownBy(m_tiles == Tiles::Hex ? Point{1.4, 0.75} : Point{rim, rim});
}

Layout::Point Layout::pointOf(Spot spot) const
{
    const double reach = m_handle == Handle::Quarter ? quarterReach : 0;
    return centre(spot.cell) + Point{reach * columnStep(spot.turn), reach * rowStep(spot.turn)};
}

Layout::Box Layout::boxOf(Cell place) const
{
    const Point middle = centre(place);
    if (isSwitch(place))
        return {middle - Point{m_switchWidth / 2, 0.6},
                middle + Point{m_switchWidth / 2, switchHeight - 0.6}};
    const Box tile = Box::around(middle, halfTile());
    if (m_size.contains(place))
        return tile;
    // An echo is a square pressed flat, or a smaller hexagon.
    if (m_tiles == Tiles::Hex)
        return Box::around(middle, halfTile() * 0.7);
    return {rimBox().nearest(tile.low), rimBox().nearest(tile.high)};
}

Layout::Box Layout::boxOfLights(const Board &board) const
{
    if (isRing())
        return lightsBox();
    if (hasEchoes())
        return rimBox();
    std::optional<Box> all;
    for (const Cell cell : board.cells())
        all = all.value_or(boxOf(cell)).with(boxOf(cell));
    return all.value_or(lightsBox());
}

std::optional<Layout::Box> Layout::boxOfSwitches() const
{
    if (m_handle != Handle::Switch || moveCount() == 0)
        return std::nullopt;
    return boxOf({m_size.rows, 0})
        .with(boxOf({m_size.rows, m_switchesInRow - 1}))
        .with(boxOf({places().rows - 1, 0}))
        .grownBy({0.15, 0.1});
}

std::vector<Cell> Layout::placesIn(Box area) const
{
    std::vector<Cell> found;
    for (int row = 0, rows = places().rows; row < rows; ++row) {
        int first = 0;
        int end = placesInRow(row);
        const bool isInGrid = row < m_size.rows && !isRing();
        if (isInGrid) {
            const Box start = boxOf({row, 0});
            if (start.high.y < area.low.y || start.low.y > area.high.y)
                continue;
            first = std::max(first, static_cast<int>(std::ceil(area.low.x - start.high.x)));
            end = std::min(end, static_cast<int>(std::floor(area.high.x - start.low.x)) + 1);
        }
        for (Cell place{row, first}; place.column < end; ++place.column) {
            if (isInGrid || area.meets(boxOf(place)))
                found.push_back(place);
        }
    }
    return found;
}

std::vector<Cell> Layout::echoes() const
{
    std::vector<Cell> found;
    for (int row = -1; hasEchoes() && row <= m_size.rows; ++row) {
        const int stride = row < 0 || row == m_size.rows ? 1 : m_size.columns + 1;
        for (Cell place{row, -1}; place.column <= m_size.columns; place.column += stride) {
            if (std::ranges::any_of(sidesOf(m_tiles), [&](const TileSide &side) {
                    return m_size.contains(beyondSide(place, side));
                }))
                found.push_back(place);
        }
    }
    return found;
}

std::optional<Spot> Layout::spotAt(Point point) const
{
    std::vector<Cell> near = placesIn({point, point});
    for (const Cell echo : near.empty() ? echoes() : std::vector<Cell>()) {
        if (boxOf(echo).meets({point, point}))
            near.push_back(echo);
    }
    if (near.empty())
        return std::nullopt;
    const Cell place = std::ranges::min(near, {}, [&](Cell each) { return (point - centre(each)).length(); });
    if (isSwitch(place))
        return Spot{place};
    const Point offset = point - centre(place);
    // The corners of a hexagon's box belong to the places above and below it.
    if (shape() == Shape::Hexagon && std::abs(offset.x) / 2 + std::abs(offset.y) * hexRowHeight > 0.501)
        return std::nullopt;
    return Spot{m_size.wrapped(place),
                m_handle == Handle::Quarter ? turnTowards(offset.y >= 0, offset.x >= 0) : Turn::DownRight};
}

Cell Layout::stepped(Cell place, Cell step) const
{
    const bool hasSwitches = m_handle == Handle::Switch;
    if (isRing() && !hasSwitches)
        step = {0, step.row + step.column};
    if (m_wraps && std::abs(step.row + step.column) == 1 && !isSwitch(place)
        && (step.row == 0 || !hasSwitches))
        return shifted(place, step);

    const int row = std::clamp(place.row + step.row, 0, places().rows - 1);
    if (row == place.row)
        return {row, std::clamp(place.column + step.column, 0, placesInRow(row) - 1)};
    // Between two hexagons, to the left and to the right in turn, so that it keeps straight on.
    const double x = centre(place).x + (place.row % 2 == 0 ? 0.01 : -0.01);
    Cell nearest{row, 0};
    for (Cell other = nearest; other.column < placesInRow(row); ++other.column) {
        if (std::abs(centre(other).x - x) < std::abs(centre(nearest).x - x))
            nearest = other;
    }
    return nearest;
}

std::vector<Layout::Loop> Layout::outlineOf(std::span<const Cell> lights) const
{
    std::set<Cell> cells(lights.begin(), lights.end());
    if (isRing())
        return ringOutline(m_size.columns, cells);
    if (!hasEchoes())
        return gridOutline(*this, cells);

    for (const Cell cell : lights) {
        for (const TileSide &side : sidesOf(m_tiles)) {
            const Cell next = beyondSide(cell, side);
            if (const Cell twin = m_size.wrapped(next); twin != cell && cells.contains(twin))
                cells.insert(next);
        }
    }
    std::vector<Loop> loops = gridOutline(*this, cells);
    const Box rim = m_tiles == Tiles::Hex ? rimBox().grownBy({1, 1}) : rimBox();
    for (Loop &loop : loops)
        std::ranges::transform(loop, loop.begin(), [&](Point corner) { return rim.nearest(corner); });
    return loops;
}

Layout::Loop Layout::seam() const
{
    Loop loop;
    if (isRing()) {
        const RingTrack track(m_size.columns);
        const int samples = std::max(3 * m_size.columns, 96);
        for (int sample = 0; sample < samples; ++sample)
            loop.push_back(track.at(1.0 * sample * m_size.columns / samples));
    } else if (hasEchoes()) {
        loop = walkAround(*this, {}, [this](Cell cell) { return m_size.contains(cell); }, [](auto) {});
    }
    return loop;
}

} // namespace flipwise
