#pragma once

#include "solver/linear/digits.h"

namespace flipwise::linear {

/// Numbers from 0 up, joined into groups: a union-find structure.
class Groups
{
public:
    explicit Groups(int count) : m_parents(indexesBelow(count)) {}

    /// One member, the same for the whole group.
    int leader(int member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void join(int first, int second)
    {
        const int kept = leader(first);
        m_parents[leader(second)] = kept;
    }

private:
    std::vector<int> m_parents;
};

} // namespace flipwise::linear
