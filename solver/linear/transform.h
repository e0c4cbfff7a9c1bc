#pragma once

#include "solver/linear/tap_count.h"

/// The vector code for two states. Highway picks the instruction set when the program runs.
namespace flipwise::linear {

/// The taps of one choice, straight from the definition.
int tapsOf(const TapCount &count, Choice choice);

/// Counts the taps of all choices with a Walsh-Hadamard transform, in blocks that fit the processor's cache.
/// It refers to the TapCount, and owns its scratch space: each thread needs its own copy.
class Transform
{
public:
    enum class Keep { All, Lightest };

    static constexpr int mostBlockBits = 17;

    explicit Transform(const TapCount &count);

    /// Block b holds the choices from b * 2^blockBits() on.
    int blockBits() const { return m_blockBits; }
    std::size_t blockCount() const { return m_count->choiceCount() >> m_blockBits; }

    /// Appends the block's choices of at most `limit` taps in rising order: all, or the first of the
    /// lightest.
    void scan(std::size_t block, int limit, Keep keep, std::vector<Pick> &picks);

private:
    const TapCount *m_count;
    int m_blockBits;
    /// Only one is in use: 16 bits are twice as fast, where no sum can overflow them.
    std::vector<std::int16_t> m_narrow;
    std::vector<std::int32_t> m_wide;
};

} // namespace flipwise::linear
