#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace flipwise::trio {

/// A cost in pairs of moves: half of (moves made - wrong cells put right). That is always a whole number, as
/// a move changes the number of wrong cells by 1 or 3.
using Excess = std::int8_t;

/// Sums stop here, so what cannot be reached stays out of reach.
inline constexpr Excess unreachable = 127;
/// Any other cost is cut down to this, so that three of them and a square never add up to `unreachable`.
inline constexpr Excess dearest = 40;

/// As much as the widest vector holds.
struct alignas(64) Block
{
    static constexpr int size = 64;

    std::array<Excess, size> costs;
};

using Line = std::span<Block>;
using ConstLine = std::span<const Block>;

constexpr auto &costAt(const auto &line, std::size_t index)
{
    return line[index / Block::size].costs[index % Block::size];
}

/// Equally long lines of costs, each filled up to whole blocks.
class Sheet
{
public:
    static constexpr Block blank = [] {
        Block block{};
        block.costs.fill(unreachable);
        return block;
    }();

    static std::size_t bytesFor(std::size_t lines, std::size_t length)
    {
        return lines * (length + Block::size);
    }

    /// With every cost unreachable.
    void reset(std::size_t lines, std::size_t length)
    {
        m_length = length;
        m_stride = (length + Block::size - 1) / Block::size;
        m_blocks.assign(lines * m_stride, blank);
    }

    std::size_t length() const { return m_length; }
    Line operator[](std::size_t index) { return {m_blocks.data() + index * m_stride, m_stride}; }
    ConstLine operator[](std::size_t index) const { return {m_blocks.data() + index * m_stride, m_stride}; }
    /// The lines, end to end.
    Line all() { return m_blocks; }

private:
    std::size_t m_length = 0;
    std::size_t m_stride = 0;
    std::vector<Block> m_blocks;
};

} // namespace flipwise::trio
