#pragma once

#include "solver/plus/plus_system.h"
#include "solver/search/budget.h"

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

/// A solution as one colour sees it: a choice for its side 0 in the low half, and for side 1 in the high
/// half.
using ChoicePair = std::uint64_t;

constexpr ChoicePair onSide(int side, Choice choice)
{
    return ChoicePair{choice} << (side * choiceBits);
}

constexpr Choice sideOf(ChoicePair pair, int side)
{
    return static_cast<Choice>(pair >> (side * choiceBits));
}

/// The solutions in a basis that suits one colour: the taps on each of its sides depend on that side's choice
/// alone, and each pair of choices is exactly one solution.
struct Colour
{
    std::array<TapCount, 2> sides;
    /// From a pair to the argument of SolutionSpace::taps().
    LinearMap toPatterns;
    /// From a pair to the other colour's pair for the same solution.
    LinearMap toOther;

    /// The taps on the whole board, as a function of the other side's choice.
    TapCount wholeBoardWith(int side, Choice choice, const Colour &other) const;
};

/// Both colours of a space that holds all quiet patterns. Gives none if a class has more dimensions than a
/// Choice has bits, or if the budget is spent.
std::vector<Colour> splitByColour(const SolutionSpace &space, const Budget &budget);

} // namespace flipwise::plus
