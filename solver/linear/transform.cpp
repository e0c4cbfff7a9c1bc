#include "solver/linear/tap_count.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <memory>
#include <numeric>
#include <span>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/linear/transform.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef FLIPWISE_LINEAR_TRANSFORM_SHARED
#define FLIPWISE_LINEAR_TRANSFORM_SHARED
namespace flipwise::linear {
namespace {

// A block is a table of scores, where score = cells - 2 * taps. The low bits of a choice pick a lane within a
// row of the table. Each term enters with those bits already transformed, so no vector is ever shuffled.
constexpr int laneBits = 5;
constexpr std::size_t rowLanes = std::size_t{1} << laneBits;
constexpr int cachedBits = 14;
constexpr std::size_t alignment = 128;

/// Row `cover` holds that cover's sign in each lane, and row `cover + rowLanes` the opposite. It is aligned
/// for the widest vectors.
template <typename Score>
alignas(alignment) constexpr auto laneSigns = [] {
    std::array<Score, 2 * rowLanes * rowLanes> signs{};
    for (std::size_t index = 0; index < signs.size(); ++index)
        signs[index] = isOdd((index / rowLanes) & (index % rowLanes + rowLanes)) ? -1 : 1;
    return signs;
}();

struct Request
{
    const TapCount &count;
    Choice first;
    int limit;
    Transform::Keep keep;
    std::vector<Pick> &picks;
};

} // namespace
} // namespace flipwise::linear
#endif

HWY_BEFORE_NAMESPACE();
namespace flipwise::linear::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <typename Score>
using Tag = hn::CappedTag<Score, rowLanes>;

template <typename Vector>
HWY_INLINE void butterfly(Vector &low, Vector &high)
{
    const Vector first = low;
    low = hn::Add(first, high);
    high = hn::Sub(first, high);
}

/// Transforms three bits: calls put(i, result) for each i below 8, of the vectors get(i).
HWY_INLINE void transformEight(const auto &get, const auto &put)
{
    auto a = get(0);
    auto b = get(1);
    auto c = get(2);
    auto d = get(3);
    auto e = get(4);
    auto f = get(5);
    auto g = get(6);
    auto h = get(7);
    butterfly(a, b), butterfly(c, d), butterfly(e, f), butterfly(g, h);
    butterfly(a, c), butterfly(b, d), butterfly(e, g), butterfly(f, h);
    butterfly(a, e), butterfly(b, f), butterfly(c, g), butterfly(d, h);
    put(0, a), put(1, b), put(2, c), put(3, d), put(4, e), put(5, f), put(6, g), put(7, h);
}

/// The lanes of one vector that hold a high score.
struct Hit
{
    std::uint32_t start;
    std::uint32_t lanes;
};

template <typename Score>
void enterTerms(const TapCount &count, Choice first, std::span<Score> table)
{
    const Tag<Score> tag;
    const std::span covers(count.covers);
    const std::span weights(count.weights);
    const std::size_t rowMask = table.size() - rowLanes;
    std::ranges::fill(table, 0);
    for (std::size_t term = 0; term < covers.size(); ++term) {
        const Choice cover = covers[term];
        const std::size_t signRow = cover % rowLanes + (std::popcount(cover & first) & 1U) * rowLanes;
        const Score *signs = laneSigns<Score>.data() + signRow * rowLanes;
        Score *row = table.data() + (cover & rowMask);
        const auto weight = hn::Set(tag, static_cast<Score>(weights[term]));
        for (std::size_t lane = 0; lane < rowLanes; lane += hn::Lanes(tag)) {
            const auto addend = hn::Mul(weight, hn::Load(tag, signs + lane));
            hn::Store(hn::Add(hn::Load(tag, row + lane), addend), tag, row + lane);
        }
    }
}

/// Transforms the bit of the choice that is worth `stride`.
template <typename Score>
void transformOneBit(std::span<Score> table, std::size_t stride)
{
    const Tag<Score> tag;
    for (std::size_t group = 0; group < table.size(); group += 2 * stride) {
        for (std::size_t offset = 0; offset < stride; offset += hn::Lanes(tag)) {
            Score *at = table.data() + group + offset;
            auto low = hn::Load(tag, at);
            auto high = hn::Load(tag, at + stride);
            butterfly(low, high);
            hn::Store(low, tag, at);
            hn::Store(high, tag, at + stride);
        }
    }
}

/// The same for that bit and the next two, with a third of the loads and stores.
template <typename Score>
void transformThreeBits(std::span<Score> table, std::size_t stride)
{
    const Tag<Score> tag;
    for (std::size_t group = 0; group < table.size(); group += 8 * stride) {
        for (std::size_t offset = 0; offset < stride; offset += hn::Lanes(tag)) {
            Score *at = table.data() + group + offset;
            transformEight([&](std::size_t i) HWY_ATTR { return hn::Load(tag, at + i * stride); },
                           [&](std::size_t i, hn::Vec<Tag<Score>> sums)
                               HWY_ATTR { hn::Store(sums, tag, at + i * stride); });
        }
    }
}

template <typename Score>
int highestScore(std::span<Score> table)
{
    const Tag<Score> tag;
    auto highest = hn::Load(tag, table.data());
    for (std::size_t index = 0; index < table.size(); index += hn::Lanes(tag))
        highest = hn::Max(highest, hn::Load(tag, table.data() + index));
    alignas(alignment) std::array<Score, rowLanes> lanes{};
    hn::Store(highest, tag, lanes.data());
    return *std::max_element(lanes.begin(), lanes.begin() + hn::Lanes(tag));
}

template <typename Score>
std::span<const Hit> findHits(std::span<Score> scores, int least, std::span<Hit> hits)
{
    const Tag<Score> tag;
    const auto tooLow = hn::Set(tag, static_cast<Score>(least - 1));
    std::size_t count = 0;
    for (std::uint32_t start = 0; start < scores.size(); start += hn::Lanes(tag)) {
        // Each is written down, as a branch would often be mispredicted.
        std::array<std::uint8_t, 8> mask{};
        hn::StoreMaskBits(tag, hn::Gt(hn::Load(tag, scores.data() + start), tooLow), mask.data());
        hits[count] = {start, mask[0] | mask[1] << 8U | mask[2] << 16U | std::uint32_t{mask[3]} << 24U};
        count += hits[count].lanes != 0 ? 1 : 0;
    }
    return hits.first(count);
}

template <typename Score>
void collect(const Request &request, std::span<Score> table)
{
    constexpr int scoreRange = std::numeric_limits<Score>::max();
    const int cells = request.count.cells;
    const bool lightestOnly = request.keep == Transform::Keep::Lightest;
    const int wanted = std::max(cells - 2 * std::clamp(request.limit, -1, cells), -scoreRange);
    const int least = lightestOnly ? highestScore(table) : wanted;
    if (least < wanted || least > scoreRange)
        return;

    std::array<Hit, 256> hits;
    const std::size_t piece = std::min(table.size(), hits.size() * hn::Lanes(Tag<Score>()));
    for (std::size_t first = 0; first < table.size(); first += piece) {
        for (auto [start, lanes] : findHits(table.subspan(first, piece), least, hits)) {
            for (; lanes != 0; lanes &= lanes - 1) {
                const std::size_t index = first + start + std::countr_zero(lanes);
                // A table is never smaller than a row, even where there are fewer choices.
                if (index < request.count.choiceCount())
                    request.picks.push_back(
                        {(cells - table[index]) / 2, static_cast<Choice>(request.first + index)});
                if (lightestOnly)
                    return;
            }
        }
    }
}

template <typename Score>
void transformFrom(std::size_t stride, std::span<Score> table)
{
    for (; 8 * stride <= table.size(); stride *= 8)
        transformThreeBits(table, stride);
    for (; stride < table.size(); stride *= 2)
        transformOneBit(table, stride);
}

template <typename Score>
void scanBlock(const Request &request, std::span<Score> table)
{
    enterTerms(request.count, request.first, table);
    // The low bits go piece by piece, while each piece is in the first cache.
    const std::size_t piece = std::min(table.size(), std::size_t{1} << cachedBits);
    for (std::size_t first = 0; first < table.size(); first += piece)
        transformFrom(rowLanes, table.subspan(first, piece));
    transformFrom(piece, table);
    collect(request, table);
}

void scanNarrow(const Request &request, std::span<std::int16_t> table)
{
    scanBlock(request, table);
}

void scanWide(const Request &request, std::span<std::int32_t> table)
{
    scanBlock(request, table);
}

int scoreOf(const TapCount &count, Choice choice)
{
    const hn::ScalableTag<std::int32_t> tag;
    const hn::RebindToUnsigned<decltype(tag)> bitsTag;
    auto sums = hn::Zero(tag);
    std::size_t term = 0;
    for (; term + hn::Lanes(tag) <= count.covers.size(); term += hn::Lanes(tag)) {
        const auto shared = hn::And(hn::LoadU(bitsTag, count.covers.data() + term), hn::Set(bitsTag, choice));
        const auto odd = hn::TestBit(hn::BitCast(tag, hn::PopulationCount(shared)), hn::Set(tag, 1));
        const auto weights = hn::LoadU(tag, count.weights.data() + term);
        sums = hn::Add(sums, hn::IfThenElse(odd, hn::Neg(weights), weights));
    }
    int score = hn::GetLane(hn::SumOfLanes(tag, sums));
    for (; term < count.covers.size(); ++term)
        score += count.weights[term] * (1 - 2 * (std::popcount(count.covers[term] & choice) % 2));
    return score;
}

} // namespace
} // namespace flipwise::linear::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace flipwise::linear {

namespace {

HWY_EXPORT(scanNarrow);
HWY_EXPORT(scanWide);
HWY_EXPORT(scoreOf);

/// A small block stays in the first cache; a large one shares the cost of entering many terms.
int blockBitsFor(const TapCount &count)
{
    return std::min(count.dimension, count.covers.size() <= 1024 ? cachedBits : Transform::mostBlockBits);
}

bool fitsNarrow(const TapCount &count)
{
    const int highest = std::transform_reduce(count.weights.begin(), count.weights.end(), 0, std::plus(),
                                              [](int weight) { return std::abs(weight); });
    return highest <= std::numeric_limits<std::int16_t>::max();
}

template <typename Score>
std::span<Score> alignedTable(std::vector<Score> &scratch)
{
    const std::size_t size = scratch.size() - alignment;
    void *start = scratch.data();
    std::size_t space = scratch.size() * sizeof(Score);
    return {static_cast<Score *>(std::align(alignment, size * sizeof(Score), start, space)), size};
}

} // namespace

int tapsOf(const TapCount &count, Choice choice)
{
    return (count.cells - HWY_DYNAMIC_DISPATCH(scoreOf)(count, choice)) / 2;
}

Transform::Transform(const TapCount &count) : m_count(&count), m_blockBits(blockBitsFor(count))
{
    const std::size_t size = std::max(std::size_t{1} << m_blockBits, rowLanes) + alignment;
    if (fitsNarrow(count))
        m_narrow.resize(size);
    else
        m_wide.resize(size);
}

void Transform::scan(std::size_t block, int limit, Keep keep, std::vector<Pick> &picks)
{
    const Request request{*m_count, static_cast<Choice>(block << m_blockBits), limit, keep, picks};
    if (m_wide.empty())
        HWY_DYNAMIC_DISPATCH(scanNarrow)(request, alignedTable(m_narrow));
    else
        HWY_DYNAMIC_DISPATCH(scanWide)(request, alignedTable(m_wide));
}

} // namespace flipwise::linear
#endif
