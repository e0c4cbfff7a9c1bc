#include "solver/scan/pyramid.h"

#include <cmath>

namespace flipwise::scan {

namespace {

/// Adds up to 256 pixels. Red and blue share a word.
struct PixelSum
{
    std::uint32_t redBlue = 0;
    std::uint32_t green = 0;

    void add(std::uint32_t pixel)
    {
        redBlue += pixel & 0xff00ffU;
        green += pixel & 0xff00U;
    }
};

std::vector<std::uint32_t> halved(const Pixels &pixels)
{
    const int width = pixels.width / 2;
    std::vector<std::uint32_t> half(width * (pixels.height / 2));
    for (int y = 0; y < pixels.height / 2; ++y) {
        const std::uint32_t *upper = &pixels.values[2 * y * pixels.width];
        const std::uint32_t *lower = upper + pixels.width;
        for (int x = 0; x < width; ++x) {
            PixelSum sum;
            sum.add(upper[2 * x]);
            sum.add(upper[2 * x + 1]);
            sum.add(lower[2 * x]);
            sum.add(lower[2 * x + 1]);
            half[y * width + x] = (sum.redBlue >> 2U & 0xff00ffU) | (sum.green >> 2U & 0xff00U);
        }
    }
    return half;
}

Point between(Point from, Point to, double share)
{
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/// Positive if the way through the three turns clockwise.
double turnAt(Point before, Point corner, Point after)
{
    return (corner.x - before.x) * (after.y - corner.y) - (corner.y - before.y) * (after.x - corner.x);
}

} // namespace

int Patch::gapAt(Cell dot, const Patch &other, Cell otherDot) const
{
    const auto gap = [&](int channel) { return std::abs(at(dot, channel) - other.at(otherDot, channel)); };
    return std::max({gap(0), gap(1), gap(2)});
}

double Patch::distanceTo(const Patch &other) const
{
    int sum = 0;
    for (std::size_t index = 0; index < values.size(); ++index)
        sum += std::abs(values[index] - other.values[index]);
    return static_cast<double>(sum) / values.size();
}

double Patch::contrast() const
{
    std::array<int, 3> sums{};
    for (std::size_t index = 0; index < values.size(); index += 3)
        sums = {sums[0] + values[index], sums[1] + values[index + 1], sums[2] + values[index + 2]};
    Patch flat;
    for (std::size_t channel = 0; channel < 3; ++channel) {
        for (std::size_t index = channel; index < values.size(); index += 3)
            flat.values[index] = (sums[channel] + side * side / 2) / (side * side);
    }
    return distanceTo(flat);
}

bool isConvex(const Corners &corners)
{
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int index) {
        return turnAt(corners[index], corners[(index + 1) % 4], corners[(index + 2) % 4]) > 0;
    });
}

Point project(const Corners &corners, Point unit)
{
    // A corner weighs as much as the triangle of the three others.
    const std::array shares{(1 - unit.x) * (1 - unit.y), unit.x * (1 - unit.y), unit.x * unit.y,
                            (1 - unit.x) * unit.y};
    Point sum;
    double total = 0;
    for (int index = 0; index < 4; ++index) {
        const double weight =
            shares[index]
            * turnAt(corners[(index + 1) % 4], corners[(index + 2) % 4], corners[(index + 3) % 4]);
        sum = {sum.x + weight * corners[index].x, sum.y + weight * corners[index].y};
        total += weight;
    }
    return {sum.x / total, sum.y / total};
}

Pyramid::Pyramid(const Pixels &pixels) : m_levels{pixels}
{
    while (std::min(m_levels.back().width, m_levels.back().height) >= 48) {
        const Pixels last = m_levels.back();
        m_levels.push_back({m_copies.emplace_back(halved(last)), last.width / 2, last.height / 2});
    }
}

std::vector<Patch> Pyramid::patches(const Corners &corners, Size size) const
{
    const auto crossing = [&](double row, double column) {
        return project(corners, {column / size.columns, row / size.rows});
    };
    std::vector<Patch> all;
    all.reserve(size.cellCount());
    for (int index = 0; index < size.cellCount(); ++index) {
        const auto [row, column] = size.cellAt(index);
        all.push_back(patch({crossing(row, column), crossing(row, column + 1), crossing(row + 1, column + 1),
                             crossing(row + 1, column)}));
    }
    return all;
}

Patch Pyramid::patch(const Corners &cell) const
{
    // On this level the samples lie about a pixel apart, so that no thin line slips between them.
    constexpr int perDot = 3;
    constexpr int samples = perDot * Patch::side;
    const double diagonal = std::hypot(cell[2].x - cell[0].x, cell[2].y - cell[0].y);
    const int level =
        std::clamp(std::ilogb(1 + diagonal / samples), 0, static_cast<int>(m_levels.size()) - 1);
    const Pixels &pixels = m_levels[level];
    const double scale = std::ldexp(1, -level);

    std::array<PixelSum, std::size_t{Patch::side} * Patch::side> sums;
    for (int row = 0; row < samples; ++row) {
        const Point left = between(cell[0], cell[3], (row + 0.5) / samples);
        const Point right = between(cell[1], cell[2], (row + 0.5) / samples);
        const Point step{(right.x - left.x) * scale / samples, (right.y - left.y) * scale / samples};
        Point point{left.x * scale + step.x / 2, left.y * scale + step.y / 2};
        for (PixelSum &sum : std::span(sums).subspan(row / perDot * Patch::side, Patch::side)) {
            for (int sample = 0; sample < perDot; ++sample) {
                const int x = std::clamp(static_cast<int>(point.x), 0, pixels.width - 1);
                const int y = std::clamp(static_cast<int>(point.y), 0, pixels.height - 1);
                sum.add(pixels.values[y * pixels.width + x]);
                point = {point.x + step.x, point.y + step.y};
            }
        }
    }
    Patch patch;
    for (std::size_t dot = 0; dot < sums.size(); ++dot) {
        patch.values[3 * dot] = (sums[dot].redBlue >> 16U) / (perDot * perDot);
        patch.values[3 * dot + 1] = (sums[dot].green >> 8U) / (perDot * perDot);
        patch.values[3 * dot + 2] = (sums[dot].redBlue & 0xffffU) / (perDot * perDot);
    }
    return patch;
}

} // namespace flipwise::scan
