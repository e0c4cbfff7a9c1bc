#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

/// The innermost loops of the general solver. Highway picks the instruction set when the program runs.
namespace flipwise::linear {

inline constexpr int blockBytes = 64;

/// sums += times * addends, modulo the states, on whole blocks of the bytes of Digits.
void addMultiple(std::span<std::uint8_t> sums, const std::uint8_t *addends, int times, int states);

/// A table is rows of costs, each a whole number of these. Sums of costs stop at the highest that fits.
struct alignas(blockBytes) CostBlock
{
    static constexpr int lanes = 128;
    std::array<std::uint16_t, lanes> costs;
};

/// How to make one table from another: row r is the sum of the rows that start at the blocks named by
/// `sources`, from ends[r - 1] to ends[r].
struct RowSums
{
    std::vector<int> ends;
    std::vector<int> sources;
};

/// The rows have `width` blocks.
void sumRows(const RowSums &sums, const CostBlock *from, CostBlock *to, int width);
bool hasCostBelow(std::span<const CostBlock> blocks, int limit);

} // namespace flipwise::linear
