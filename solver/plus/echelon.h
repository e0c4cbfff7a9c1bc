#pragma once

#include <cstddef>
#include <vector>

namespace flipwise::plus {

/// Gaussian elimination over GF(2), one vector at a time. `Bits` is a std::bitset.
template <typename Bits>
class Echelon
{
public:
    /// A vector, and a note that goes through the same additions: usually which inputs it is the sum of.
    struct Sum
    {
        Bits value;
        Bits parts;
    };

    int rank() const { return static_cast<int>(m_rows.size()); }

    /// Adds kept vectors to `sum` until none helps. Its value ends as zero exactly if they span it.
    Sum reduced(Sum sum) const
    {
        for (const Row &row : m_rows) {
            if (sum.value[row.pivot]) {
                sum.value ^= row.sum.value;
                sum.parts ^= row.sum.parts;
            }
        }
        return sum;
    }

    /// Returns the reduced sum, and keeps it unless its value is zero.
    Sum add(const Sum &sum)
    {
        const Sum rest = reduced(sum);
        if (rest.value.any()) {
            std::size_t pivot = 0;
            while (!rest.value[pivot])
                ++pivot;
            m_rows.push_back({rest, pivot});
        }
        return rest;
    }

private:
    struct Row
    {
        Sum sum;
        std::size_t pivot = 0;
    };

    std::vector<Row> m_rows;
};

} // namespace flipwise::plus
