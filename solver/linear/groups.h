#pragma once

#include "solver/linear/digits.h"

#include <algorithm>

namespace flipwise::linear {

/// Numbers from 0 up, joined into groups: a union-find structure.
class Groups
{
public:
    explicit Groups(int count) : m_parents(indexesBelow(count)) {}

    /// The lowest number of the group.
    int leader(int member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void join(int first, int second)
    {
        const auto [lower, higher] = std::minmax({leader(first), leader(second)});
        m_parents[higher] = lower;
    }

private:
    std::vector<int> m_parents;
};

} // namespace flipwise::linear
