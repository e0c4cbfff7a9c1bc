#pragma once

#include "solver/scan/scan.h"

namespace flipwise::scan {

/// A cell's square, shrunk to a few dots of three channels each.
struct Patch
{
    static constexpr int side = 12;
    std::array<std::uint8_t, std::size_t{side} * side * 3> values{};

    int at(Cell dot, int channel) const { return values[(dot.row * side + dot.column) * 3 + channel]; }
    /// The widest difference in a channel, between a dot of this patch and one of another.
    int gapAt(Cell dot, const Patch &other, Cell otherDot) const;
    /// The mean difference of the two, from 0 to 255.
    double distanceTo(const Patch &other) const;
    /// The distance to a patch of its mean colour.
    double contrast() const;
};

/// Where a point of the unit square lies between the corners, in perspective.
Point project(const Corners &corners, Point unit);

/// A picture, and copies of it that halve in size. The picture must outlive it.
class Pyramid
{
public:
    explicit Pyramid(const Pixels &pixels);

    /// The picture itself comes first.
    const std::vector<Pixels> &levels() const { return m_levels; }
    /// Of each cell, in reading order. Beyond the picture its edge goes on.
    std::vector<Patch> patches(const Corners &corners, Size size) const;

private:
    Patch patch(const Corners &cell) const;

    std::vector<std::vector<std::uint32_t>> m_copies;
    std::vector<Pixels> m_levels;
};

} // namespace flipwise::scan
