#include "solver/plus/linear_map.h"

#include <bit>

namespace flipwise::plus {

LinearMap::LinearMap(const Images &images)
{
    for (std::size_t byte = 0; byte < m_tables.size(); ++byte) {
        auto &table = m_tables[byte];
        for (unsigned value = 1; value < table.size(); ++value)
            table[value] = table[value & (value - 1)] ^ images[8 * byte + std::countr_zero(value)];
    }
}

LinearMap LinearMap::transposed() const
{
    Images images{};
    for (int from = 0; from < bits; ++from) {
        const std::uint64_t image = (*this)(std::uint64_t{1} << from);
        for (int to = 0; to < bits; ++to)
            images[to] |= ((image >> to) & 1U) << from;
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
