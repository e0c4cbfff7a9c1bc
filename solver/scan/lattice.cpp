#include "solver/scan/lattice.h"

#include <set>

namespace flipwise::scan {

namespace {

constexpr std::size_t mostLattices = 20;
constexpr double leastPitch = 7;

int nearestPlace(double place)
{
    return static_cast<int>(std::floor(place + 0.5));
}

bool isAbout(double first, double second, double share)
{
    return std::abs(first - second) <= share * std::max(first, second) + 1;
}

/// Keeps an axis on the least-squares line through the blobs that it has taken.
class AxisFit
{
public:
    /// The first guess at the pitch weighs as little as one pair of neighbours.
    explicit AxisFit(Axis &axis) : m_axis(axis), m_guess(axis.pitch) {}

    bool reaches(Range places) const
    {
        const Range found = m_axis.found;
        return places.last >= found.first - 3 && places.first <= found.last + 3
               && std::max(places.last, found.last) - std::min(places.first, found.first) < maxScanSide;
    }

    void take(Range places, double middle)
    {
        const double place = (places.first + places.last) / 2.0;
        m_count += 1;
        m_places += place;
        m_middles += middle;
        m_squares += place * place;
        m_products += place * middle;
        m_axis.pitch = (m_products - m_places * m_middles / m_count + m_guess / 2)
                       / (m_squares - m_places * m_places / m_count + 0.5);
        m_axis.origin = (m_middles - m_axis.pitch * m_places) / m_count;
        m_axis.found = {std::min(m_axis.found.first, places.first), std::max(m_axis.found.last, places.last)};
    }

private:
    Axis &m_axis;
    double m_guess;
    double m_count = 0, m_places = 0, m_middles = 0, m_squares = 0, m_products = 0;
};

class LatticeSearch
{
public:
    explicit LatticeSearch(const std::vector<Blob> &blobs) : m_blobs(blobs), m_pitchesTried(blobs.size()) {}

    void growFrom(int index)
    {
        const Blob &seed = m_blobs[index];
        if (seed.size() > 2 * std::min(seed.x.length, seed.y.length))
            return;
        const std::vector<int> kin = around(seed, [&](const Blob &blob) {
            return isAbout(blob.x.length, seed.x.length, 0.15) && isAbout(blob.y.length, seed.y.length, 0.15);
        });
        const double across = stepToNeighbour(seed, kin, &Blob::x, &Blob::y);
        const double down = stepToNeighbour(seed, kin, &Blob::y, &Blob::x);
        for (const Point pitch : {Point{across, down}, Point{across, across}, Point{down, down}}) {
            if (isWorthTrying(index, pitch))
                grow(seed, pitch, kin, false);
        }
        if (seed.isSolid && isAbout(seed.x.length, seed.y.length, 0.2) && seed.size() >= 10) {
            const auto isNoSmaller = [&](const Blob &blob) {
                return blob.x.length > 0.9 * seed.x.length && blob.y.length > 0.9 * seed.y.length;
            };
            grow(seed, {seed.x.length + 0.5, seed.y.length + 0.5}, around(seed, isNoSmaller), true);
        }
    }

    std::vector<Lattice> best()
    {
        std::ranges::sort(m_lattices, std::greater(), [](const Lattice &lattice) {
            const double density = 1.0 * lattice.support / lattice.x.found.count() / lattice.y.found.count();
            return lattice.prominence(lattice.support * std::min(density, 1.0));
        });
        std::vector<Lattice> kept;
        for (const Lattice &lattice : m_lattices) {
            const auto isSame = [&](const Lattice &other) {
                return other.isGapless == lattice.isGapless && repeats(lattice.x, other.x)
                       && repeats(lattice.y, other.y);
            };
            if (kept.size() < mostLattices && std::ranges::none_of(kept, isSame))
                kept.push_back(lattice);
        }
        return kept;
    }

private:
    static bool repeats(const Axis &axis, const Axis &other)
    {
        const auto first = other.placeHolding({axis.at(axis.found.first), 0});
        const auto last = other.placeHolding({axis.at(axis.found.last), 0});
        return first && last && isAbout(axis.pitch, other.pitch, 0.02) && *first >= other.found.first
               && *last <= other.found.last;
    }

    /// The blobs that pass a test and may share a board with the seed, from the nearest on.
    std::vector<int> around(const Blob &seed, auto passes) const
    {
        const double reach = 25 * seed.size() + 150;
        std::vector<std::pair<double, int>> nearby;
        for (int index = 0; index < std::ssize(m_blobs); ++index) {
            const Blob &blob = m_blobs[index];
            const double distance =
                std::max(std::abs(blob.x.middle - seed.x.middle), std::abs(blob.y.middle - seed.y.middle));
            if (distance < reach && passes(blob))
                nearby.emplace_back(distance, index);
        }
        std::ranges::sort(nearby);
        std::vector<int> indices(nearby.size());
        std::ranges::transform(nearby, indices.begin(), &std::pair<double, int>::second);
        return indices;
    }

    /// 0 without a neighbour in line.
    double stepToNeighbour(const Blob &seed, const std::vector<int> &kin, Extent Blob::*along,
                           Extent Blob::*aside) const
    {
        for (const int index : kin) {
            const Blob &blob = m_blobs[index];
            const double step = std::abs((blob.*along).middle - (seed.*along).middle);
            if (step > 0.9 * (seed.*along).length
                && std::abs((blob.*aside).middle - (seed.*aside).middle) <= 0.05 * seed.size() + 1)
                return step;
        }
        return 0;
    }

    bool isWorthTrying(int index, Point pitch) const
    {
        const auto [least, most] = std::minmax(pitch.x, pitch.y);
        const Blob &seed = m_blobs[index];
        return least >= leastPitch && most <= 2.3 * least && most <= 4 * seed.size() + 50
               && seed.x.length < 1.1 * pitch.x && seed.y.length < 1.1 * pitch.y
               && std::ranges::none_of(
                   m_pitchesTried[index],
                   [&](Point tried) {
                       return isAbout(tried.x, pitch.x, 0.02) && isAbout(tried.y, pitch.y, 0.02);
                   });
    }

    void grow(const Blob &seed, Point pitch, const std::vector<int> &candidates, bool isGapless)
    {
        Lattice lattice{
            {seed.x.middle, pitch.x, seed.x.length}, {seed.y.middle, pitch.y, seed.y.length}, isGapless};
        AxisFit across(lattice.x);
        AxisFit down(lattice.y);
        std::set<std::array<int, 4>> taken;
        for (const int index : candidates) {
            const Blob &blob = m_blobs[index];
            const std::optional<Range> columns = lattice.x.placesUnder(blob.x);
            const std::optional<Range> rows = columns ? lattice.y.placesUnder(blob.y) : std::nullopt;
            if (!rows || !across.reaches(*columns) || !down.reaches(*rows))
                continue;
            if (!isGapless)
                m_pitchesTried[index].push_back(pitch);
            if (!taken.insert({columns->first, columns->last, rows->first, rows->last}).second)
                continue;
            across.take(*columns, blob.x.middle);
            down.take(*rows, blob.y.middle);
            lattice.support += columns->count() + rows->count() - 1;
        }
        if (taken.size() >= 3 && std::min(lattice.x.pitch, lattice.y.pitch) >= leastPitch)
            m_lattices.push_back(lattice);
    }

    const std::vector<Blob> &m_blobs;
    /// For each blob, those of the lattices that it stands on.
    std::vector<std::vector<Point>> m_pitchesTried;
    std::vector<Lattice> m_lattices;
};

} // namespace

std::optional<int> Axis::placeHolding(Extent extent) const
{
    const int place = nearestPlace(placeOf(extent.middle));
    const bool fits =
        std::abs(extent.middle - at(place)) <= 0.1 * pitch + 0.5 && extent.length <= 1.1 * pitch + 1;
    return fits ? std::optional(place) : std::nullopt;
}

std::optional<Range> Axis::placesUnder(Extent extent) const
{
    const double overhang = (extent.length - length) / 2;
    const double first = placeOf(extent.middle - overhang);
    const double last = placeOf(extent.middle + overhang);
    const Range places{nearestPlace(first), nearestPlace(last)};
    const double error = std::max(std::abs(first - places.first), std::abs(last - places.last));
    return error * pitch <= 0.07 * pitch + 0.75 && places.count() > 0 ? std::optional(places) : std::nullopt;
}

double Lattice::prominence(double cells) const
{
    // The count weighs more than the board's side would, or every other row and column would do as well.
    return std::pow(cells, 0.7) * std::min(x.pitch, y.pitch) * std::pow(fill(), 0.6);
}

std::vector<Lattice> findLattices(const std::vector<Blob> &blobs)
{
    LatticeSearch search(blobs);
    for (int index = 0; index < std::ssize(blobs); ++index)
        search.growFrom(index);
    return search.best();
}

} // namespace flipwise::scan
