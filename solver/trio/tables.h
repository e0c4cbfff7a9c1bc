#pragma once

#include <hwy/aligned_allocator.h>

#include <new>
#include <span>

namespace flipwise::trio {

/// Equally long tables with a cost for each state. They are not cleared, so one takes no memory until used.
template <typename Cost>
class Tables
{
public:
    Tables(std::size_t count, int stateBits)
        : m_length(std::size_t{1} << stateBits), m_costs(hwy::AllocateAligned<Cost>(count * m_length))
    {
        if (!m_costs)
            throw std::bad_alloc();
    }

    std::span<Cost> operator[](std::size_t index) { return {m_costs.get() + index * m_length, m_length}; }
    std::span<const Cost> operator[](std::size_t index) const
    {
        return {m_costs.get() + index * m_length, m_length};
    }

private:
    std::size_t m_length;
    decltype(hwy::AllocateAligned<Cost>(0)) m_costs;
};

} // namespace flipwise::trio
