#include "solver/scan/lattice.h"

#include <unordered_set>
#include <utility>

namespace flipwise::scan {

namespace {

/// Neighbours join if no channel differs by more. Faint lines need a low step, and gloss or noise a high one.
constexpr std::array colourSteps{2, 6, 14, 30, 60, 110};
constexpr int neverJoined = colourSteps.size();
/// A lamp that fades out and a thin letter have no edge, but lie on one side of some level of brightness.
constexpr std::array brightnessLevels{44U, 110U, 200U};
constexpr std::size_t mostPixelsSearched = 2'100'000;
constexpr std::size_t mostBlobs = 3000;

/// The index of the first step that joins two pixels.
int stepBetween(std::uint32_t first, std::uint32_t second)
{
    const auto gap = [&](unsigned shift) {
        return std::abs(static_cast<int>(first >> shift & 255U) - static_cast<int>(second >> shift & 255U));
    };
    const int widest = std::max({gap(0), gap(8), gap(16)});
    return std::ranges::count_if(colourSteps, [&](int step) { return step < widest; });
}

bool isBrighter(std::uint32_t pixel, unsigned level)
{
    return (pixel >> 16U & 255U) + 2 * (pixel >> 8U & 255U) + (pixel & 255U) > 4 * level;
}

/// Union-find over the runs of even colour in the rows of one level.
class Regions
{
public:
    Regions(const Pixels &pixels, auto stepOf)
    {
        std::vector<int> above(pixels.width);
        for (int y = 0; y < pixels.height; ++y)
            addRow(pixels, y, above,
                   [&](std::uint32_t a, std::uint32_t b) { return a == b ? 0 : stepOf(a, b); });
    }

    /// Joins what this step joins, and visits each region that has grown: its box, and its area.
    void join(std::size_t step, auto visit)
    {
        for (const auto &[first, second] : m_borders[step])
            unite(rootOf(first), rootOf(second));
        for (int index = 0; index < std::ssize(m_regions); ++index) {
            Region &region = m_regions[index];
            if (region.parent == index && std::exchange(region.hasGrown, false))
                visit(region);
        }
    }

private:
    struct Region
    {
        int parent, left, top, right, bottom, area;
        bool hasGrown = true;
    };

    void addRow(const Pixels &pixels, int y, std::vector<int> &above, auto stepOf)
    {
        const std::uint32_t *row = &pixels.values[y * pixels.width];
        for (int x = 0; x < pixels.width;) {
            const int start = x;
            int step = 0;
            for (++x; x < pixels.width; ++x) {
                step = stepOf(row[x - 1], row[x]);
                if (step != 0)
                    break;
            }
            const int run = static_cast<int>(m_regions.size());
            m_regions.push_back({run, start, y, x, y + 1, x - start});
            if (x < pixels.width)
                addBorder(step, run, run + 1);
            for (int column = start; column < x; ++column) {
                if (y > 0)
                    addBorder(stepOf(row[column - pixels.width], row[column]), above[column], run);
                above[column] = run;
            }
        }
    }

    void addBorder(std::size_t step, int first, int second)
    {
        if (step < colourSteps.size()
            && (m_borders[step].empty() || m_borders[step].back() != std::pair(first, second)))
            m_borders[step].emplace_back(first, second);
    }

    int rootOf(int index)
    {
        while (m_regions[index].parent != index)
            index = m_regions[index].parent = m_regions[m_regions[index].parent].parent;
        return index;
    }

    void unite(int first, int second)
    {
        if (first == second)
            return;
        Region &kept = m_regions[std::min(first, second)];
        Region &other = m_regions[std::max(first, second)];
        other.parent = kept.parent;
        kept = {kept.parent,
                std::min(kept.left, other.left),
                std::min(kept.top, other.top),
                std::max(kept.right, other.right),
                std::max(kept.bottom, other.bottom),
                kept.area + other.area};
    }

    std::vector<Region> m_regions;
    std::array<std::vector<std::pair<int, int>>, colourSteps.size()> m_borders;
};

/// The blobs of all levels. Of those that nearly coincide the first stays, as it is the sharpest.
class BlobList
{
public:
    void addLevel(const Pixels &pixels, double scale)
    {
        const auto keep = [&](int leastSide, double leastFill) {
            return [=, this](const auto &region) {
                const int width = region.right - region.left;
                const int height = region.bottom - region.top;
                if (std::min(width, height) >= leastSide && region.area >= leastFill * width * height)
                    add({{(region.left + width / 2.0) * scale, width * scale},
                         {(region.top + height / 2.0) * scale, height * scale},
                         region.area >= 0.9 * width * height});
            };
        };
        Regions regions(pixels, [](std::uint32_t a, std::uint32_t b) { return stepBetween(a, b); });
        // Noise makes ragged regions at the low steps. A speck counts only if it stands out as print does.
        for (std::size_t step = 0; step < colourSteps.size(); ++step)
            regions.join(step, keep(scale == 1 && step >= 4 ? 2 : 5, step < 2 ? 0.6 : 0));
        if (pixels.values.size() > mostPixelsSearched / 2)
            return;
        for (const unsigned level : brightnessLevels) {
            Regions(pixels, [level](std::uint32_t a, std::uint32_t b) {
                return isBrighter(a, level) == isBrighter(b, level) ? 0 : neverJoined;
            }).join(0, keep(5, 0.3));
        }
    }

    std::vector<Blob> largest()
    {
        std::ranges::sort(m_blobs, {}, [](const Blob &blob) {
            return std::tuple(-blob.size(), blob.y.middle, blob.x.middle, blob.y.length, blob.x.length);
        });
        m_blobs.resize(std::min(m_blobs.size(), mostBlobs));
        return m_blobs;
    }

private:
    void add(const Blob &blob)
    {
        const int grain = std::ilogb(1 + blob.size() / 8);
        std::uint64_t key = grain;
        for (const double value : {blob.x.middle, blob.y.middle, blob.x.length, blob.y.length})
            key = key << 15U ^ static_cast<std::uint64_t>(value) >> grain;
        if (m_seen.insert(key).second)
            m_blobs.push_back(blob);
    }

    std::vector<Blob> m_blobs;
    std::unordered_set<std::uint64_t> m_seen;
};

} // namespace

std::vector<Blob> findBlobs(const Pyramid &pyramid)
{
    BlobList list;
    double scale = 1;
    for (const Pixels &level : pyramid.levels()) {
        if (level.values.size() <= mostPixelsSearched)
            list.addLevel(level, scale);
        scale *= 2;
    }
    return list.largest();
}

} // namespace flipwise::scan
