#pragma once

#include <cstdint>
#include <utility>

namespace flipwise {

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same everywhere.
class Random
{
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// From 0 to bound - 1. The bound must be positive.
    constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

    constexpr void shuffle(auto &items)
    {
        for (int count = static_cast<int>(items.size()); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace flipwise
