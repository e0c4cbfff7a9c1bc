// The steps that the two transforms share. Highway includes this again for each instruction set.
#if defined(FLIPWISE_LINEAR_BUTTERFLIES) == defined(HWY_TARGET_TOGGLE)
#ifdef FLIPWISE_LINEAR_BUTTERFLIES
#undef FLIPWISE_LINEAR_BUTTERFLIES
#else
#define FLIPWISE_LINEAR_BUTTERFLIES
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>
#include <type_traits>

HWY_BEFORE_NAMESPACE();
namespace flipwise::linear::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// In a byte, a sum that overflows sticks at the end of its range. So does one result of each later butterfly
/// that it enters, and it is enough to look at the last results.
template <typename Vector>
HWY_INLINE void butterfly(Vector &low, Vector &high)
{
    const Vector first = low;
    if constexpr (std::is_same_v<Vector, int>) {
        low = first + high;
        high = first - high;
    } else if constexpr (sizeof(hn::TFromV<Vector>) == 1) {
        low = hn::SaturatedAdd(first, high);
        high = hn::SaturatedSub(first, high);
    } else {
        low = hn::Add(first, high);
        high = hn::Sub(first, high);
    }
}

/// Transforms three bits: calls put(i, result) for each i below 8, of the numbers or vectors get(i).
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

/// Writes down which of up to 32 lanes are above `tooLow`, and returns 1 if there is any. A branch on that
/// would often be mispredicted.
template <typename Tag>
HWY_INLINE std::size_t noteHit(Tag tag, hn::Vec<Tag> scores, hn::Vec<Tag> tooLow, std::uint32_t start,
                               Hit &hit)
{
    std::array<std::uint8_t, 8> mask{};
    hn::StoreMaskBits(tag, hn::Gt(scores, tooLow), mask.data());
    hit = {start, mask[0] | mask[1] << 8U | mask[2] << 16U | std::uint32_t{mask[3]} << 24U};
    return hit.lanes != 0 ? 1 : 0;
}

} // namespace flipwise::linear::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
