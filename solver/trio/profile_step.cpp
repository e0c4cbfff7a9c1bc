#include "solver/trio/profile_step.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/trio/profile_step.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace flipwise::trio::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The costs of neighbouring states, in a vector.
template <typename Tag>
struct VectorLanes
{
    using Cost = hn::TFromD<Tag>;
    using Costs = hn::Vec<Tag>;

    static std::size_t count() { return hn::Lanes(Tag()); }
    static Costs all(Cost cost) { return hn::Set(Tag(), cost); }
    static Costs load(const Cost *from) { return hn::LoadU(Tag(), from); }
    static Costs add(Costs a, Costs b) { return hn::SaturatedAdd(a, b); }
    static Costs subtract(Costs a, Costs b) { return hn::SaturatedSub(a, b); }
    static Costs min(Costs a, Costs b) { return hn::Min(a, b); }

#if HWY_TARGET != HWY_SCALAR
    static Costs swapPairs(Costs costs)
    {
        const hn::Repartition<std::uint8_t, Tag> bytes;
        const auto inBlock = hn::And(hn::Iota(bytes, 0), hn::Set(bytes, 15));
        const auto partners = hn::Xor(inBlock, hn::Set(bytes, sizeof(Cost)));
        return hn::BitCast(Tag(), hn::TableLookupBytes(hn::BitCast(bytes, costs), partners));
    }
#endif

    static void interleave(Costs even, Costs odd, Cost *to) { hn::StoreInterleaved2(even, odd, Tag(), to); }
};

/// The same for just two states: for the smallest tables, and for machines without vectors.
template <typename Cost>
struct PairLanes
{
    using Costs = std::array<int, 2>;

    static std::size_t count() { return 2; }
    static Costs all(int cost) { return {cost, cost}; }
    static Costs load(const Cost *from) { return {from[0], from[1]}; }
    static Costs add(Costs a, Costs b) { return min({a[0] + b[0], a[1] + b[1]}, all(barred<Cost>)); }
    static Costs subtract(Costs a, Costs b) { return {a[0] - b[0], a[1] - b[1]}; }
    static Costs min(Costs a, Costs b) { return {std::min(a[0], b[0]), std::min(a[1], b[1])}; }
    static Costs swapPairs(Costs costs) { return {costs[1], costs[0]}; }

    static void interleave(Costs even, Costs odd, Cost *to)
    {
        for (const int lane : {0, 1}) {
            to[2 * lane] = even[lane];
            to[2 * lane + 1] = odd[lane];
        }
    }
};

/// Call the square's cells a b / c d. Before the step, a and b are the top bits of a state and c is the
/// lowest; after it, b is the top bit and c and d are the lowest. So each value of a and b has a quarter of
/// the table, and flipping c swaps neighbours. Keeping the quarters with b set swapped turns "flip b and c"
/// into "take the other vector".
template <typename L, bool HasChoice, bool HasBars, typename Cost>
void playSquare(const Sweep<Cost> &sweep)
{
    const std::size_t quarter = sweep.before.size() / 4;
    const bool mustFlip = !HasChoice && sweep.step.exit[0] == barred<Cost>;
    const Cost *const right = sweep.before.data() + (mustFlip ? 2 * quarter : 0);
    const Cost *const wrong = sweep.before.data() + (mustFlip ? 0 : 2 * quarter);
    Cost *const after = sweep.after;
    const auto costOf = [&](MoveSet move) {
        return HasBars && (sweep.step.bars & move) != 0 ? barred<Cost> : oneMove<Cost>;
    };
    const auto abc = L::all(costOf(bottomRight));
    const auto abd = L::all(costOf(bottomLeft));
    const auto acd = L::all(costOf(topRight));
    const auto bcd = L::all(costOf(topLeft));
    const auto both = L::add(abd, acd);
    const auto exit0 = L::all(sweep.step.exit[0]);
    const auto exit1 = L::all(sweep.step.exit[1]);

    for (std::size_t i = 0; i < quarter; i += L::count()) {
        // `keep`: the square must leave a as it is. `flip`: it must flip a. The digit is b.
        auto keep0 = L::load(right + i);
        auto keep1 = L::swapPairs(L::load(right + quarter + i));
        auto flip0 = L::load(wrong + i);
        auto flip1 = L::swapPairs(L::load(wrong + quarter + i));
        if constexpr (HasChoice) {
            const auto unflipped0 = keep0;
            const auto unflipped1 = keep1;
            keep0 = L::min(L::add(unflipped0, exit0), L::add(flip0, exit1));
            keep1 = L::min(L::add(unflipped1, exit0), L::add(flip1, exit1));
            flip0 = L::min(L::add(unflipped0, exit1), L::add(flip0, exit0));
            flip1 = L::min(L::add(unflipped1, exit1), L::add(flip1, exit0));
        }

        // The move abc, or not.
        const auto done0 = L::min(keep0, L::add(flip1, abc));
        const auto done1 = L::min(keep1, L::add(flip0, abc));
        // Of abd and acd, neither or both where a is done. Where it is due, just one, which flips d.
        const auto even0 = L::min(done0, L::add(done1, both));
        const auto even1 = L::min(done1, L::add(done0, both));
        auto odd0 =
            L::swapPairs(L::add(L::min(L::min(flip0, flip1), L::add(L::min(keep0, keep1), abc)), abd));
        auto odd1 = odd0;
        if constexpr (HasBars) {
            const auto due0 = L::min(flip0, L::add(keep1, abc));
            const auto due1 = L::min(flip1, L::add(keep0, abc));
            odd0 = L::swapPairs(L::min(L::add(due0, acd), L::add(due1, abd)));
            odd1 = L::swapPairs(L::min(L::add(due1, acd), L::add(due0, abd)));
        }
        // The move bcd, or not.
        L::interleave(L::min(even0, L::add(odd1, bcd)), L::min(odd0, L::add(even1, bcd)), after + 2 * i);
        L::interleave(L::swapPairs(L::min(even1, L::add(odd0, bcd))),
                      L::swapPairs(L::min(odd1, L::add(even0, bcd))), after + 2 * (quarter + i));
    }
}

/// Without a square, nothing can flip the new cell yet.
template <typename L, typename Cost>
void dropCell(const Sweep<Cost> &sweep)
{
    const std::size_t half = sweep.before.size() / 2;
    const Cost *const before = sweep.before.data();
    Cost *const after = sweep.after;
    const auto exit0 = L::all(sweep.step.exit[0]);
    const auto exit1 = L::all(sweep.step.exit[1]);
    const auto rebate = L::all(sweep.rebate);

    for (std::size_t i = 0; i < half; i += L::count()) {
        const auto unflipped = L::add(L::subtract(L::load(before + i), rebate), exit0);
        const auto flipped = L::add(L::subtract(L::load(before + half + i), rebate), exit1);
        L::interleave(L::min(unflipped, flipped), L::all(barred<Cost>), after + 2 * i);
    }
}

/// Does nothing if the table is too small for these lanes.
template <typename L, typename Cost>
bool runWith(const Sweep<Cost> &sweep)
{
    if (sweep.before.size() < 4 * L::count())
        return false;
    if (!sweep.step.hasSquare)
        dropCell<L>(sweep);
    else if (sweep.step.hasChoice())
        playSquare<L, true, false>(sweep);
    else if (sweep.step.bars != 0)
        playSquare<L, false, true>(sweep);
    else
        playSquare<L, false, false>(sweep);
    return true;
}

template <typename Cost>
void runSweep(const Sweep<Cost> &sweep)
{
#if HWY_TARGET != HWY_SCALAR
    if (runWith<VectorLanes<hn::ScalableTag<Cost>>>(sweep) || runWith<VectorLanes<hn::Full128<Cost>>>(sweep))
        return;
#endif
    runWith<PairLanes<Cost>>(sweep);
}

template <typename Cost>
Cost lowestOf(std::span<const Cost> table)
{
    // Compilers vectorise this for each target by themselves.
    Cost least = barred<Cost>;
    for (const Cost cost : table)
        least = cost < least ? cost : least;
    return least;
}

// Highway 1.0 cannot dispatch to a template.

void runMoves(const Sweep<MoveCost> &sweep)
{
    runSweep(sweep);
}

void runPriced(const Sweep<PricedCost> &sweep)
{
    runSweep(sweep);
}

MoveCost lowestMoves(std::span<const MoveCost> table)
{
    return lowestOf(table);
}

PricedCost lowestPriced(std::span<const PricedCost> table)
{
    return lowestOf(table);
}

} // namespace
} // namespace flipwise::trio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace flipwise::trio {

HWY_EXPORT(runMoves);
HWY_EXPORT(runPriced);
HWY_EXPORT(lowestMoves);
HWY_EXPORT(lowestPriced);

void run(const Sweep<MoveCost> &sweep)
{
    HWY_DYNAMIC_DISPATCH(runMoves)(sweep);
}

void run(const Sweep<PricedCost> &sweep)
{
    HWY_DYNAMIC_DISPATCH(runPriced)(sweep);
}

MoveCost lowest(std::span<const MoveCost> table)
{
    return HWY_DYNAMIC_DISPATCH(lowestMoves)(table);
}

PricedCost lowest(std::span<const PricedCost> table)
{
    return HWY_DYNAMIC_DISPATCH(lowestPriced)(table);
}

} // namespace flipwise::trio
#endif
