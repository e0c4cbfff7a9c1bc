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
        return ofHalf(0, static_cast<std::uint32_t>(vector))
               ^ ofHalf(1, static_cast<std::uint32_t>(vector >> 32U));
    }

    /// Of a vector that is zero but for its low half, 0, or its high half, 1.
    std::uint64_t ofHalf(int half, std::uint32_t vector) const
    {
        std::uint64_t image = 0;
        for (int byte = 0; byte < 4; ++byte)
            image ^= m_tables[4 * half + byte][vector >> (8 * byte) & 0xffU];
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
