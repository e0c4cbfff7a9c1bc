#pragma once

#include "solver/linear/tap_count.h"

#include <array>
#include <optional>

namespace flipwise::linear {

/// The same count as Transform's, over twice as fast where there are few terms. It cuts a block into
/// eight pieces, whose sums nearly always fit a byte, and needs wider numbers only to join the pieces.
/// It owns its scratch space: each thread needs its own copy.
class ByteTransform
{
public:
    static constexpr int blockBits = 18;
    static constexpr int leastDimension = blockBits + 4;
    static constexpr int pieceCount = 8;

    /// A term of weight 1 or -1.
    struct Term
    {
        Choice cover = 0;
        /// Where it is added in its piece, and the signs that it adds there in block 0.
        std::uint16_t place = 0;
        std::uint16_t signs = 0;
    };
    using Pieces = std::array<std::vector<Term>, pieceCount>;

    /// Nothing if the sums would often overflow, or if there are too few choices to repay the set-up.
    static std::optional<ByteTransform> of(const TapCount &count);

    /// Appends the block's choices of at most `limit` taps, in no particular order. It returns false, and
    /// appends nothing, if a sum overflows or the limit lets through too many.
    bool scan(std::size_t block, int limit, std::vector<Pick> &picks);

private:
    /// Twice the taps of a choice, but for the sum of the terms.
    int m_base = 0;
    Pieces m_pieces;
    std::vector<std::int8_t> m_scratch;
};

} // namespace flipwise::linear
