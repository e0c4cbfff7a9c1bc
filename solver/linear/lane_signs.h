#pragma once

#include "solver/linear/tap_count.h"

#include <array>
#include <cstddef>

namespace flipwise::linear {

/// Row `cover` holds that cover's sign in each lane, and row `cover + Lanes` the opposite. It is aligned for
/// the widest vectors.
template <typename Score, std::size_t Lanes>
alignas(128) inline constexpr auto laneSigns = [] {
    std::array<Score, 2 * Lanes * Lanes> signs{};
    for (std::size_t index = 0; index < signs.size(); ++index)
        signs[index] = isOdd((index / Lanes) & (index % Lanes + Lanes)) ? -1 : 1;
    return signs;
}();

} // namespace flipwise::linear
