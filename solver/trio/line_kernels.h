#pragma once

#include "solver/trio/diagram.h"

#include <optional>

namespace flipwise::trio {

/// A line of costs that is to be merged into another, its host. The merged line has the lower of their costs.
struct Guest
{
    ConstCostLine costs;
    /// No merge may lower a cost further than this.
    ConstCostLine floors;
    /// The weighted sum of its costs.
    int weighed = 0;
    /// Any place in the line, at best one where the cost is at its floor.
    std::size_t anchor = 0;
};

/// The same for the lines that may take a guest.
struct Hosts
{
    const CostTable &costs;
    const CostTable &floors;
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
    void (*add)(CostLine to, ConstCostLine from);
    /// Lowers each cost of `to` to that of `from` plus `extra`, cut down to `dearest`.
    void (*lower)(CostLine to, ConstCostLine from, int extra);
    /// Lowers them to the best way through a square. Four costs in a row are those of the four carries.
    void (*lowerThrough)(CostLine to, ConstCostLine from, const Mix &mix, Excess extra);
    /// Lowers them to the best of the first `count` lines of a table, each with its own extra.
    void (*lowerByAll)(CostLine to, const CostTable &from, ConstCostLine extras, std::size_t count);
    /// Raises each cost of `to` to that of `from` plus `extra`.
    void (*raise)(CostLine to, ConstCostLine from, int extra);
    /// Takes the least cost off all, cuts them down to `dearest`, and returns it.
    Excess (*normalise)(CostLine line);
    Excess (*leastSum)(ConstCostLine first, ConstCostLine second);
    /// How far each cost may fall before it and the `rest` add up to less than `total`. None is raised.
    void (*findFloors)(CostLine floors, ConstCostLine costs, ConstCostLine rest, int total);
    int (*weigh)(ConstCostLine line, std::span<const std::int16_t> weights);
    /// The host that loses least of the guest's weighted sum, and less than `tolerance`, with no floor
    /// broken.
    std::optional<Fit> (*bestFit)(const Guest &guest, const Hosts &hosts, int tolerance);
};

/// With the widest vectors that the machine has.
const LineKernels &lineKernels();

} // namespace flipwise::trio
