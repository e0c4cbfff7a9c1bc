#pragma once

#include "solver/trio/crossing.h"

#include <optional>

namespace flipwise::trio {

/// A line of costs that is to be merged into another, its host. The merged line has the lower of their costs.
struct Guest
{
    ConstLine costs;
    /// No merge may lower a cost further than this.
    ConstLine floors;
    /// The weighted sum of its costs.
    int weighed = 0;
    /// Any place in the line, at best one where the cost is at its floor.
    std::size_t anchor = 0;
};

/// The same for the lines that may take a guest.
struct Hosts
{
    const Sheet &costs;
    const Sheet &floors;
    std::span<const int> weighed;
    /// The sum of the weights.
    int weight = 0;
};

struct Fit
{
    std::size_t host = 0;
    /// This much is taken off the guest's costs before they are merged.
    int shift = 0;
};

/// The work on whole lines. Sums saturate, and lines that go together are equally long.
struct LineKernels
{
    void (*add)(Line to, ConstLine from);
    /// Lowers each cost of `to` to that of `from` plus `extra`, cut down to `dearest`.
    void (*lower)(Line to, ConstLine from, int extra);
    /// Lowers them to the best way through a square. Four costs in a row are those of the four carries.
    void (*lowerThrough)(Line to, ConstLine from, const Mix &mix, Excess extra);
    /// Lowers them to the best of the first `count` lines of a sheet, each with its own extra.
    void (*lowerByAll)(Line to, const Sheet &from, ConstLine extras, std::size_t count);
    /// Raises each cost of `to` to that of `from` plus `extra`.
    void (*raise)(Line to, ConstLine from, int extra);
    /// Takes the least cost off all, cuts them down to `dearest`, and returns it.
    Excess (*normalise)(Line line);
    Excess (*leastSum)(ConstLine first, ConstLine second);
    /// How far each cost may fall before it and the `rest` add up to less than `total`. None is raised.
    void (*findFloors)(Line floors, ConstLine costs, ConstLine rest, int total);
    int (*weigh)(ConstLine line, std::span<const std::int16_t> weights);
    /// The host that loses least of the guest's weighted sum, and less than `tolerance`, with no floor
    /// broken.
    std::optional<Fit> (*bestFit)(const Guest &guest, const Hosts &hosts, int tolerance);
};

/// With the widest vectors that the machine has.
const LineKernels &lineKernels();

} // namespace flipwise::trio
