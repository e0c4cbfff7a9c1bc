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
        const auto inBlock = hn::And(hn::Iota(Tag(), 0), all(15));
        return hn::TableLookupBytes(costs, hn::Xor(inBlock, all(1)));
    }
#endif

    static void interleave(Costs even, Costs odd, Cost *to) { hn::StoreInterleaved2(even, odd, Tag(), to); }
};

/// The same for just two states: for the smallest tables, and for machines without vectors.
struct PairLanes
{
    using Costs = std::array<int, 2>;

    static std::size_t count() { return 2; }
    static Costs all(int cost) { return {cost, cost}; }
    static Costs load(const Cost *from) { return {from[0], from[1]}; }
    static Costs add(Costs a, Costs b) { return min({a[0] + b[0], a[1] + b[1]}, all(barred)); }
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
template <typename L, bool HasBars>
void playSquare(ProfileStep step, std::span<const Cost> before, Cost *after)
{
    const std::size_t quarter = before.size() / 4;
    const Cost *const right = before.data() + (step.isWrong ? 2 * quarter : 0);
    const Cost *const wrong = before.data() + (step.isWrong ? 0 : 2 * quarter);
    const auto costOf = [&](MoveSet move) { return HasBars && (step.bars & move) != 0 ? barred : Cost{1}; };
    const auto abc = L::all(costOf(bottomRight));
    const auto abd = L::all(costOf(bottomLeft));
    const auto acd = L::all(costOf(topRight));
    const auto bcd = L::all(costOf(topLeft));
    const auto both = L::add(abd, acd);

    for (std::size_t i = 0; i < quarter; i += L::count()) {
        // `keep`: the square must leave a as it is. `flip`: it must flip a. The digit is b.
        const auto keep0 = L::load(right + i);
        const auto keep1 = L::swapPairs(L::load(right + quarter + i));
        const auto flip0 = L::load(wrong + i);
        const auto flip1 = L::swapPairs(L::load(wrong + quarter + i));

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
template <typename L>
void dropCell(ProfileStep step, std::span<const Cost> before, Cost *after)
{
    // Compilers vectorise this for each target by themselves.
    Cost least = barred;
    for (const Cost cost : before)
        least = cost < least ? cost : least;

    const std::size_t half = before.size() / 2;
    const Cost *const right = before.data() + (step.isWrong ? half : 0);
    for (std::size_t i = 0; i < half; i += L::count())
        L::interleave(L::subtract(L::load(right + i), L::all(least)), L::all(barred), after + 2 * i);
}

/// Does nothing if the table is too small for these lanes.
template <typename L>
bool advanceWith(ProfileStep step, std::span<const Cost> before, Cost *after)
{
    if (before.size() < 4 * L::count())
        return false;
    if (!step.hasSquare)
        dropCell<L>(step, before, after);
    else if (step.bars != 0)
        playSquare<L, true>(step, before, after);
    else
        playSquare<L, false>(step, before, after);
    return true;
}

void advanceTable(ProfileStep step, std::span<const Cost> before, Cost *after)
{
#if HWY_TARGET != HWY_SCALAR
    if (advanceWith<VectorLanes<hn::ScalableTag<Cost>>>(step, before, after)
        || advanceWith<VectorLanes<hn::Full128<Cost>>>(step, before, after))
        return;
#endif
    advanceWith<PairLanes>(step, before, after);
}

} // namespace
} // namespace flipwise::trio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace flipwise::trio {

HWY_EXPORT(advanceTable);

void advance(ProfileStep step, std::span<const Cost> before, Cost *after)
{
    HWY_DYNAMIC_DISPATCH(advanceTable)(step, before, after);
}

} // namespace flipwise::trio
#endif
