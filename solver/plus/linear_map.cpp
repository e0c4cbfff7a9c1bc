#include "solver/plus/linear_map.h"

#include <algorithm>
#include <bit>
#include <span>

namespace flipwise::plus {

LinearMap::LinearMap(const Images &images)
{
    for (std::size_t byte = 0; byte < m_tables.size(); ++byte) {
        auto &table = m_tables[byte];
        for (unsigned bit = 0; bit < 8; ++bit) {
            const std::span known = std::span(table).first(1U << bit);
            std::ranges::transform(
                known, table.begin() + std::ssize(known),
                [added = images[8 * byte + bit]](std::uint64_t image) { return image ^ added; });
        }
    }
}

LinearMap LinearMap::transposed() const
{
    Images images{};
    for (int from = 0; from < bits; ++from) {
        for (std::uint64_t image = (*this)(std::uint64_t{1} << from); image != 0; image &= image - 1)
            images[std::countr_zero(image)] |= std::uint64_t{1} << from;
    }
    return LinearMap(images);
}

LinearMap LinearMap::then(const LinearMap &next) const
{
    Images images{};
    for (int from = 0; from < bits; ++from)
        images[from] = next((*this)(std::uint64_t{1} << from));
    return LinearMap(images);
}

} // namespace flipwise::plus
