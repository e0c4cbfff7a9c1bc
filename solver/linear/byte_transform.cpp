#include "solver/linear/byte_transform.h"

#include "solver/linear/lane_signs.h"

#include <algorithm>
#include <limits>
#include <memory>
#include <span>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/linear/byte_transform.cpp"
#include <hwy/foreach_target.h>

// After foreach_target.h, as Highway asks.
#include "solver/linear/butterflies.h"

#ifndef FLIPWISE_LINEAR_BYTE_TRANSFORM_SHARED
#define FLIPWISE_LINEAR_BYTE_TRANSFORM_SHARED

namespace flipwise::linear {
namespace {

// From the lowest, the bits of a choice pick a lane, a row of a piece, and a piece.
constexpr std::size_t rowBytes = 64;
constexpr std::size_t pieceBytes = (std::size_t{1} << ByteTransform::blockBits) / ByteTransform::pieceCount;
// A spare row after each eighth of a piece, and after each piece, keeps them from competing for the cache.
constexpr std::size_t eighthBytes = pieceBytes / 8;
constexpr std::size_t eighthStride = eighthBytes + rowBytes;
constexpr std::size_t pieceStride = pieceBytes + rowBytes;
constexpr std::size_t draftBytes = 8 * eighthStride;
constexpr std::size_t scratchBytes = draftBytes + ByteTransform::pieceCount * pieceStride;

constexpr unsigned oppositeSigns = rowBytes * rowBytes;

} // namespace
} // namespace flipwise::linear

#endif

HWY_BEFORE_NAMESPACE();
namespace flipwise::linear::HWY_NAMESPACE {
namespace {

using Bytes = hn::CappedTag<std::int8_t, rowBytes>;
using Words = hn::CappedTag<std::int16_t, 32>;

void enterTerms(std::span<const ByteTransform::Term> terms, Choice first, std::int8_t *draft)
{
    const Bytes tag;
    for (const ByteTransform::Term term : terms) {
        const std::int8_t *signs = laneSigns<std::int8_t, rowBytes>.data()
                                   + (term.signs ^ (isOdd(term.cover & first) ? oppositeSigns : 0));
        std::int8_t *row = draft + term.place;
        for (std::size_t lane = 0; lane < rowBytes; lane += hn::Lanes(tag))
            hn::Store(hn::Add(hn::Load(tag, row + lane), hn::Load(tag, signs + lane)), tag, row + lane);
    }
}

template <std::size_t Stride>
HWY_INLINE void transformInPlace(std::int8_t *eighth)
{
    const Bytes tag;
    for (std::int8_t *group = eighth; group != eighth + eighthBytes; group += 8 * Stride) {
        for (std::int8_t *at = group; at != group + Stride; at += hn::Lanes(tag)) {
            transformEight([&](std::size_t i) HWY_ATTR { return hn::Load(tag, at + i * Stride); },
                           [&](std::size_t i, hn::Vec<Bytes> sums)
                               HWY_ATTR { hn::Store(sums, tag, at + i * Stride); });
        }
    }
}

/// The choice within a piece that transformPiece() stores at this place.
constexpr std::size_t choiceAt(std::size_t place)
{
    const std::size_t row = place / rowBytes;
    return row % 8 * eighthBytes + row / 8 * rowBytes + place % rowBytes;
}

/// Writes the rows in the order in which they are done. It leaves the draft all zero, and returns whether no
/// sum has overflowed.
bool transformPiece(std::int8_t *draft, std::int8_t *piece)
{
    const Bytes tag;
    for (std::int8_t *eighth = draft; eighth != draft + draftBytes; eighth += eighthStride) {
        transformInPlace<rowBytes>(eighth);
        transformInPlace<8 * rowBytes>(eighth);
    }
    const hn::RebindToUnsigned<Bytes> sizes;
    auto largest = hn::Zero(sizes);
    for (std::size_t at = 0; at < eighthBytes; at += hn::Lanes(tag)) {
        const auto take = [&](std::size_t i) HWY_ATTR {
            const auto sums = hn::Load(tag, draft + at + i * eighthStride);
            hn::Store(hn::Zero(tag), tag, draft + at + i * eighthStride);
            return sums;
        };
        transformEight(take, [&](std::size_t i, hn::Vec<Bytes> sums) HWY_ATTR {
            hn::Store(sums, tag, piece + (at / rowBytes * 8 + i) * rowBytes + at % rowBytes);
            largest = hn::Max(largest, hn::BitCast(sizes, hn::Abs(sums)));
        });
    }
    return hn::AllTrue(sizes, hn::Lt(largest, hn::Set(sizes, std::numeric_limits<std::int8_t>::max())));
}

/// The places at which the pieces can be joined to a high sum.
std::span<const Hit> findHits(const std::int8_t *pieces, std::uint32_t from, int least, std::span<Hit> hits)
{
    const Words tag;
    const hn::Rebind<std::int8_t, Words> narrow;
    const auto tooLow = hn::Set(tag, static_cast<std::int16_t>(least - 1));
    std::size_t count = 0;
    for (std::uint32_t at = from; at < from + hits.size() * hn::Lanes(tag); at += hn::Lanes(tag)) {
        auto highest = tooLow;
        transformEight(
            [&](std::size_t i)
                HWY_ATTR { return hn::PromoteTo(tag, hn::Load(narrow, pieces + at + i * pieceStride)); },
            [&](std::size_t, hn::Vec<Words> sums) HWY_ATTR { highest = hn::Max(highest, sums); });
        count += noteHit(tag, highest, tooLow, at, hits[count]);
    }
    return hits.first(count);
}

/// Joins the pieces, and picks the choices whose terms add up to at least `least`.
void joinPieces(const std::int8_t *pieces, Choice first, int least, int base, std::vector<Pick> &picks)
{
    std::array<Hit, 64> hits;
    for (std::uint32_t from = 0; from < pieceBytes; from += hits.size() * hn::Lanes(Words())) {
        for (auto [start, lanes] : findHits(pieces, from, least, hits)) {
            for (; lanes != 0; lanes &= lanes - 1) {
                const std::size_t place = start + std::countr_zero(lanes);
                std::array<int, ByteTransform::pieceCount> sums{};
                unsigned high = 0;
                transformEight([&](std::size_t i) { return int{pieces[place + i * pieceStride]}; },
                               [&](std::size_t i, int sum) {
                                   sums[i] = sum;
                                   high |= (sum >= least ? 1U : 0U) << i;
                               });
                for (; high != 0; high &= high - 1) {
                    const int i = std::countr_zero(high);
                    picks.push_back({(base - sums[i]) / 2,
                                     static_cast<Choice>(first + i * pieceBytes + choiceAt(place))});
                }
            }
        }
    }
}

bool scanBytes(const ByteTransform::Pieces &pieces, Choice first, int least, int base, std::int8_t *scratch,
               std::vector<Pick> &picks)
{
    std::int8_t *const done = scratch + draftBytes;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        enterTerms(pieces[piece], first, scratch);
        if (!transformPiece(scratch, done + piece * pieceStride))
            return false;
    }
    joinPieces(done, first, least, base, picks);
    return true;
}

} // namespace
} // namespace flipwise::linear::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace flipwise::linear {

namespace {
HWY_EXPORT(scanBytes);
}

std::optional<ByteTransform> ByteTransform::of(const TapCount &count)
{
    // A piece's sums spread by the root of its squared weights. Five times this root still fits a byte.
    constexpr std::int64_t mostSquares = 645;
    if (count.dimension < leastDimension)
        return std::nullopt;

    ByteTransform transform;
    transform.m_base = count.cells;
    std::array<std::int64_t, pieceCount> squares{};
    std::vector<int> inRow((std::size_t{1} << blockBits) / rowBytes);
    for (std::size_t term = 0; term < count.covers.size(); ++term) {
        const Choice cover = count.covers[term];
        const int weight = count.weights[term];
        if (cover == 0) {
            transform.m_base -= weight;
            continue;
        }
        const std::size_t index = cover % (pieceCount * pieceBytes);
        squares[index / pieceBytes] += std::int64_t{weight} * weight;
        inRow[index / rowBytes] += std::abs(weight);
        if (squares[index / pieceBytes] > mostSquares
            || inRow[index / rowBytes] > std::numeric_limits<std::int8_t>::max())
            return std::nullopt;
        const std::size_t row = index % pieceBytes / rowBytes * rowBytes;
        std::fill_n(
            std::back_inserter(transform.m_pieces[index / pieceBytes]), std::abs(weight),
            Term{cover, static_cast<std::uint16_t>(row + row / eighthBytes * rowBytes),
                 static_cast<std::uint16_t>(index % rowBytes * rowBytes + (weight < 0 ? oppositeSigns : 0))});
    }
    transform.m_scratch.resize(scratchBytes + rowBytes);
    return transform;
}

bool ByteTransform::scan(std::size_t block, int limit, std::vector<Pick> &picks)
{
    const int least = std::min<int>(m_base - 2 * limit, std::numeric_limits<std::int16_t>::max());
    if (least <= 0)
        return false;
    void *start = m_scratch.data();
    std::size_t space = m_scratch.size();
    auto *const scratch = static_cast<std::int8_t *>(std::align(rowBytes, scratchBytes, start, space));
    return HWY_DYNAMIC_DISPATCH(scanBytes)(m_pieces, static_cast<Choice>(block << blockBits), least, m_base,
                                           scratch, picks);
}

} // namespace flipwise::linear

#endif
