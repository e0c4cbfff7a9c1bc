#pragma once

#include "solver/model/board.h"

#include <array>
#include <optional>
#include <span>

/// Reads a board from the pixels of a screenshot or photo. docs/dev/scan.md tells how.
namespace flipwise::scan {

/// The most rows or columns that are read.
inline constexpr int maxScanSide = 40;

/// Rows of 0x??RRGGBB, without gaps between them. It owns nothing, and is not empty.
struct Pixels
{
    std::span<const std::uint32_t> values;
    int width = 0;
    int height = 0;
};

/// In pixels, from the picture's top left corner.
struct Point
{
    double x = 0;
    double y = 0;

    friend bool operator==(const Point &, const Point &) = default;
};

/// A board's outer corners, clockwise from the top left.
using Corners = std::array<Point, 4>;

/// Whether they run clockwise round an area without a dent.
bool isConvex(const Corners &corners);

/// What the player knows already.
struct Given
{
    /// They must be convex.
    std::optional<Corners> corners;
    /// At most maxScanSide each way.
    std::optional<Size> size;
    std::optional<int> mostLooks;
};

struct Reading
{
    /// Cells that look alike have the same state, from 0 for the dullest.
    Board board;
    Corners corners;
    int looks = 1;
    /// Nothing in the picture speaks for another reading.
    bool isSure = false;
};

/// Nothing if no board is found. With both corners and size there is always a reading.
std::optional<Reading> readBoard(const Pixels &pixels, const Given &given = {});

} // namespace flipwise::scan
