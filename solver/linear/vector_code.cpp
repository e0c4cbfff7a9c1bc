#include "solver/linear/vector_code.h"

#include "solver/model/rules.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/linear/vector_code.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef FLIPWISE_LINEAR_VECTOR_CODE_SHARED
#define FLIPWISE_LINEAR_VECTOR_CODE_SHARED
namespace flipwise::linear {
namespace {

/// By states, factor and digit.
alignas(16) constexpr auto products = [] {
    std::array<std::array<std::array<std::uint8_t, 16>, maxStates>, maxStates + 1> table{};
    for (int states = 2; states <= maxStates; ++states)
        for (int factor = 0; factor < states; ++factor)
            for (int digit = 0; digit < states; ++digit)
                table[states][factor][digit] = static_cast<std::uint8_t>(factor * digit % states);
    return table;
}();

} // namespace
} // namespace flipwise::linear
#endif

HWY_BEFORE_NAMESPACE();
namespace flipwise::linear::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void addBytes(std::span<std::uint8_t> sums, const std::uint8_t *addends, int times, int states)
{
    const hn::CappedTag<std::uint8_t, blockBytes> tag;
    if (states == 2) {
        for (std::size_t at = 0; at < sums.size(); at += hn::Lanes(tag))
            hn::StoreU(hn::Xor(hn::LoadU(tag, &sums[at]), hn::LoadU(tag, addends + at)), tag, &sums[at]);
        return;
    }
    const std::uint8_t *table = products[states][times].data();
    const auto modulus = hn::Set(tag, static_cast<std::uint8_t>(states));
    for (std::size_t at = 0; at < sums.size(); at += hn::Lanes(tag)) {
#if HWY_TARGET == HWY_SCALAR
        const auto product = hn::Set(tag, table[addends[at]]);
#else
        const auto product = hn::TableLookupBytes(hn::LoadDup128(tag, table), hn::LoadU(tag, addends + at));
#endif
        // Below the modulus, the difference wraps round to a large number.
        const auto sum = hn::Add(hn::LoadU(tag, &sums[at]), product);
        hn::StoreU(hn::Min(sum, hn::Sub(sum, modulus)), tag, &sums[at]);
    }
}

using CostTag = hn::CappedTag<std::uint16_t, CostBlock::lanes / 4>;

HWY_INLINE void sumBlock(std::span<const int> sources, const CostBlock *from, CostBlock &to)
{
    const CostTag tag;
    const std::size_t lanes = hn::Lanes(tag);
    for (std::size_t lane = 0; lane < CostBlock::lanes; lane += 4 * lanes) {
        auto a = hn::Zero(tag);
        auto b = a;
        auto c = a;
        auto d = a;
        for (const int source : sources) {
            const std::uint16_t *costs = from[source].costs.data() + lane;
            a = hn::SaturatedAdd(a, hn::Load(tag, costs));
            b = hn::SaturatedAdd(b, hn::Load(tag, costs + lanes));
            c = hn::SaturatedAdd(c, hn::Load(tag, costs + 2 * lanes));
            d = hn::SaturatedAdd(d, hn::Load(tag, costs + 3 * lanes));
        }
        std::uint16_t *costs = to.costs.data() + lane;
        hn::Store(a, tag, costs);
        hn::Store(b, tag, costs + lanes);
        hn::Store(c, tag, costs + 2 * lanes);
        hn::Store(d, tag, costs + 3 * lanes);
    }
}

void sumTable(const RowSums &sums, const CostBlock *from, CostBlock *to, int width)
{
    const int *first = sums.sources.data();
    const int *start = first;
    for (const int end : sums.ends) {
        for (int block = 0; block < width; ++block)
            sumBlock({start, first + end}, from + block, *to++);
        start = first + end;
    }
}

bool findCostBelow(std::span<const CostBlock> blocks, int limit)
{
    const CostTag tag;
    const auto limits = hn::Set(tag, static_cast<std::uint16_t>(limit));
    auto least = limits;
    for (const CostBlock &block : blocks)
        for (std::size_t lane = 0; lane < CostBlock::lanes; lane += hn::Lanes(tag))
            least = hn::Min(least, hn::Load(tag, block.costs.data() + lane));
    return !hn::AllTrue(tag, hn::Eq(least, limits));
}

} // namespace
} // namespace flipwise::linear::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace flipwise::linear {

namespace {
HWY_EXPORT(addBytes);
HWY_EXPORT(sumTable);
HWY_EXPORT(findCostBelow);
} // namespace

void addMultiple(std::span<std::uint8_t> sums, const std::uint8_t *addends, int times, int states)
{
    HWY_DYNAMIC_DISPATCH(addBytes)(sums, addends, times, states);
}

void sumRows(const RowSums &sums, const CostBlock *from, CostBlock *to, int width)
{
    HWY_DYNAMIC_DISPATCH(sumTable)(sums, from, to, width);
}

bool hasCostBelow(std::span<const CostBlock> blocks, int limit)
{
    return HWY_DYNAMIC_DISPATCH(findCostBelow)(blocks, limit);
}

} // namespace flipwise::linear
#endif
