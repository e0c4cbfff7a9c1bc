#include "solver/trio/line_kernels.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/trio/line_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace flipwise::trio::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Excess, Block::size>;
using Bytes = hn::RebindToUnsigned<Tag>;
using Costs = hn::Vec<Tag>;

std::size_t lanes()
{
    return hn::Lanes(Tag());
}

Costs all(int cost)
{
    return hn::Set(Tag(), static_cast<Excess>(std::clamp<int>(cost, -unreachable, unreachable)));
}

// A line's blocks lie end to end, so an index may run on through them.

Costs load(ConstCostLine line, std::size_t index)
{
    return hn::Load(Tag(), reinterpret_cast<const Excess *>(line.data()) + index);
}

void store(Costs costs, CostLine line, std::size_t index)
{
    hn::Store(costs, Tag(), reinterpret_cast<Excess *>(line.data()) + index);
}

#if HWY_TARGET == HWY_SCALAR
Excess leastOf(Costs costs)
{
    return hn::GetLane(costs);
}

Costs mixed(ConstCostLine line, std::size_t index, const Mix &mix, Carry change)
{
    return hn::SaturatedAdd(load(line, index ^ change), all(mix[change][index % carryCount]));
}
#else
Excess leastOf(Costs costs)
{
    // Highway 1.0 has no minimum across bytes. That of pairs is decided by their upper bytes.
    const hn::Repartition<std::int16_t, Tag> pairs;
    const auto both = hn::BitCast(pairs, costs);
    return static_cast<Excess>(hn::GetLane(hn::MinOfLanes(pairs, hn::Min(both, hn::ShiftLeft<8>(both))))
                               >> 8);
}

Costs mixed(ConstCostLine line, std::size_t index, const Mix &mix, Carry change)
{
    const auto sources = hn::Xor(hn::And(hn::Iota(Tag(), 0), all(15)), all(static_cast<int>(change)));
    const auto costs =
        hn::Set(hn::Repartition<std::uint32_t, Tag>(), std::bit_cast<std::uint32_t>(mix[change]));
    return hn::SaturatedAdd(hn::TableLookupBytes(load(line, index), sources), hn::BitCast(Tag(), costs));
}
#endif

/// What can be reached stays so, and what cannot stays so too.
Costs shifted(Costs costs, Costs extra)
{
    return hn::IfThenElse(hn::Eq(costs, all(unreachable)), costs,
                          hn::Min(hn::SaturatedAdd(costs, extra), all(dearest)));
}

void add(CostLine to, ConstCostLine from)
{
    for (std::size_t i = 0; i < to.size_bytes(); i += lanes())
        store(hn::SaturatedAdd(load(to, i), load(from, i)), to, i);
}

void lower(CostLine to, ConstCostLine from, int extra)
{
    for (std::size_t i = 0; i < to.size_bytes(); i += lanes())
        store(hn::Min(load(to, i), shifted(load(from, i), all(extra))), to, i);
}

void lowerThrough(CostLine to, ConstCostLine from, const Mix &mix, Excess extra)
{
    for (std::size_t i = 0; i < to.size_bytes(); i += lanes()) {
        const Costs best = hn::Min(hn::Min(mixed(from, i, mix, 0), mixed(from, i, mix, 1)),
                                   hn::Min(mixed(from, i, mix, 2), mixed(from, i, mix, 3)));
        store(hn::Min(load(to, i), hn::SaturatedAdd(best, all(extra))), to, i);
    }
}

void lowerByAll(CostLine to, const CostTable &from, ConstCostLine extras, std::size_t count)
{
    for (std::size_t i = 0; i < to.size_bytes(); i += lanes()) {
        Costs best = load(to, i);
        for (std::size_t line = 0; line < count; ++line)
            best = hn::Min(best, hn::SaturatedAdd(load(from[line], i), hn::Set(Tag(), costAt(extras, line))));
        store(best, to, i);
    }
}

Excess normalise(CostLine line)
{
    Costs lowest = all(unreachable);
    for (std::size_t i = 0; i < line.size_bytes(); i += lanes())
        lowest = hn::Min(lowest, load(line, i));
    const Excess least = leastOf(lowest);
    for (std::size_t i = 0; i < line.size_bytes(); i += lanes())
        store(shifted(load(line, i), all(-least)), line, i);
    return least;
}

Excess leastSum(ConstCostLine first, ConstCostLine second)
{
    Costs lowest = all(unreachable);
    for (std::size_t i = 0; i < first.size_bytes(); i += lanes())
        lowest = hn::Min(lowest, hn::SaturatedAdd(load(first, i), load(second, i)));
    return leastOf(lowest);
}

void findFloors(CostLine floors, ConstCostLine costs, ConstCostLine rest, int total)
{
    for (std::size_t i = 0; i < floors.size_bytes(); i += lanes())
        store(hn::Min(load(costs, i), hn::SaturatedSub(all(total), load(rest, i))), floors, i);
}

/// The most that can be added to the first line before it passes the second somewhere.
int roomBetween(ConstCostLine low, ConstCostLine high)
{
    Costs room = all(unreachable);
    for (std::size_t i = 0; i < low.size_bytes(); i += lanes())
        room = hn::Min(room, hn::SaturatedSub(load(high, i), load(low, i)));
    return leastOf(room);
}

int weigh(ConstCostLine line, std::span<const std::int16_t> weights)
{
    // Compilers vectorise this for each target by themselves.
    const auto *const costs = reinterpret_cast<const Excess *>(line.data());
    int sum = 0;
    for (std::size_t i = 0; i < line.size_bytes(); ++i)
        sum += std::int16_t{costs[i]} * weights[i];
    return sum;
}

/// A quick test that spares most hosts the full one: the guest's anchor alone leaves few shifts.
bool mayFit(const Guest &guest, ConstCostLine costs, ConstCostLine floors)
{
    const Costs least = all(costAt(guest.floors, guest.anchor) - costAt(costs, guest.anchor));
    const Costs most = all(costAt(guest.costs, guest.anchor) - costAt(floors, guest.anchor));
    for (std::size_t i = 0; i < costs.size_bytes(); i += lanes()) {
        const auto tooLow = hn::Lt(hn::SaturatedSub(load(guest.costs, i), load(floors, i)), least);
        const auto tooHigh = hn::Gt(hn::SaturatedSub(load(guest.floors, i), load(costs, i)), most);
        if (!hn::AllFalse(Tag(), hn::Or(tooLow, tooHigh)))
            return false;
    }
    return true;
}

std::optional<Fit> bestFit(const Guest &guest, const Hosts &hosts, int tolerance)
{
    std::optional<Fit> best;
    for (std::size_t host = 0; host < hosts.weighed.size(); ++host) {
        const ConstCostLine costs = hosts.costs[host];
        const ConstCostLine floors = hosts.floors[host];
        if (!mayFit(guest, costs, floors))
            continue;
        // With this shift, only the guest is lowered.
        const int under = roomBetween(costs, guest.costs);
        const int loss = guest.weighed - hosts.weighed[host] - under * hosts.weight;
        if (loss >= tolerance)
            continue;
        const int least = std::max<int>(-roomBetween(guest.floors, costs), -dearest);
        const int most = std::min<int>(roomBetween(floors, guest.costs), dearest);
        if (least <= most) {
            best = Fit{host, std::clamp(under, least, most)};
            tolerance = loss;
        }
    }
    return best;
}

void raise(CostLine to, ConstCostLine from, int extra)
{
    for (std::size_t i = 0; i < to.size_bytes(); i += lanes())
        store(hn::Max(load(to, i), hn::SaturatedAdd(load(from, i), all(extra))), to, i);
}

const LineKernels *kernelsOfTarget()
{
    static constexpr LineKernels kernels{add,       lower,    lowerThrough, lowerByAll, raise,
                                         normalise, leastSum, findFloors,   weigh,      bestFit};
    return &kernels;
}

} // namespace
} // namespace flipwise::trio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace flipwise::trio {

HWY_EXPORT(kernelsOfTarget);

const LineKernels &lineKernels()
{
    return *HWY_DYNAMIC_DISPATCH(kernelsOfTarget)();
}

} // namespace flipwise::trio
#endif
