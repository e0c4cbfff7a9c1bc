#pragma once

#include "solver/scan/pyramid.h"

#include <cmath>

namespace flipwise::scan {

/// A stretch of one axis, in pixels.
struct Extent
{
    double middle = 0;
    double length = 0;
};

/// The box round a region of even colour.
struct Blob
{
    Extent x;
    Extent y;
    /// The region fills its box.
    bool isSolid = false;

    double size() const { return std::max(x.length, y.length); }
};

/// The largest blobs of a picture, from the largest down.
std::vector<Blob> findBlobs(const Pyramid &pyramid);

/// Places of one axis, with both ends.
struct Range
{
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }
};

/// Evenly spaced places along one axis.
struct Axis
{
    /// The middle of place 0.
    double origin = 0;
    double pitch = 0;
    /// Of the blobs that stand in the places.
    double length = 0;
    /// Where such blobs were found.
    Range found;

    double at(double place) const { return origin + place * pitch; }
    double placeOf(double position) const { return (position - origin) / pitch; }
    /// The place in whose middle this stands, if it is no longer than a place.
    std::optional<int> placeHolding(Extent extent) const;
    /// The places that this covers, if it ends where their blobs would.
    std::optional<Range> placesUnder(Extent extent) const;
};

struct Lattice
{
    Axis x;
    Axis y;
    /// Neighbours touch, so that those of one look may make one blob.
    bool isGapless = false;
    /// How many places have a blob.
    int support = 0;

    /// The side of a blob, as a share of a place's.
    double fill() const { return std::min(1.0, std::sqrt(x.length * y.length / (x.pitch * y.pitch))); }
    /// How much a board of so many cells on this lattice would stand out in the picture.
    double prominence(double cells) const;
};

/// The most promising lattices on which blobs of one size stand.
std::vector<Lattice> findLattices(const std::vector<Blob> &blobs);

} // namespace flipwise::scan
