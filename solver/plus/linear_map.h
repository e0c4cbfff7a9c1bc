#pragma once

#include <array>
#include <cstdint>

namespace flipwise::plus {

/// A linear map of 64-bit vectors over GF(2), applied a byte at a time from tables.
class LinearMap
{
public:
    static constexpr int bits = 64;
    /// Entry i is what the vector with only bit i maps to.
    using Images = std::array<std::uint64_t, bits>;

    explicit LinearMap(const Images &images);

    std::uint64_t operator()(std::uint64_t vector) const
    {
        std::uint64_t image = 0;
        for (const auto &table : m_tables) {
            image ^= table[vector & 0xffU];
            vector >>= 8U;
        }
        return image;
    }

    /// The map T for which isOdd(T(a) & b) equals isOdd(a & (*this)(b)).
    LinearMap transposed() const;
    /// This map, and then `next`.
    LinearMap then(const LinearMap &next) const;

private:
    std::array<std::array<std::uint64_t, 256>, bits / 8> m_tables{};
};

} // namespace flipwise::plus
