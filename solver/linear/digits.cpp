#include "solver/linear/digits.h"

#include "solver/linear/vector_code.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace flipwise::linear {

namespace {

std::uint64_t wordAt(const std::vector<std::uint8_t> &bytes, std::size_t first)
{
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[first], sizeof word);
    return word;
}

} // namespace

Digits::Digits(int size, int states)
    : m_size(size),
      m_states(states),
      m_bytes(((states == 2 ? (size + 7) / 8 : size) + blockBytes - 1) / blockBytes * blockBytes)
{}

void Digits::add(const Digits &other, int times, int from)
{
    if (times == 0 || times == m_states)
        return;
    const std::size_t first = (m_states == 2 ? from / 8 : from) / blockBytes * blockBytes;
    addMultiple(std::span(m_bytes).subspan(first), other.m_bytes.data() + first, times, m_states);
}

Digits Digits::times(int factor) const
{
    Digits product(m_size, m_states);
    product.add(*this, factor);
    return product;
}

int Digits::next(int from) const
{
    const int aByte = m_states == 2 ? 8 : 1;
    const int aWord = aByte * 8;
    while (from < m_size && (*this)[from] == 0) {
        ++from;
        while ((from & (aWord - 1)) == 0 && from < m_size && wordAt(m_bytes, from / aByte) == 0)
            from += aWord;
    }
    return std::min(from, m_size);
}

int Digits::sum() const
{
    if (m_states > 2)
        return std::accumulate(m_bytes.begin(), m_bytes.end(), 0);
    int ones = 0;
    for (std::size_t first = 0; first < m_bytes.size(); first += sizeof(std::uint64_t))
        ones += std::popcount(wordAt(m_bytes, first));
    return ones;
}

int Digits::dot(const Digits &other) const
{
    if (m_states > 2)
        return std::inner_product(m_bytes.begin(), m_bytes.end(), other.m_bytes.begin(), 0) % m_states;
    std::uint64_t shared = 0;
    for (std::size_t first = 0; first < m_bytes.size(); first += sizeof shared)
        shared ^= wordAt(m_bytes, first) & wordAt(other.m_bytes, first);
    return std::popcount(shared) % 2;
}

Digits Digits::gathered(std::span<const int> indexes) const
{
    Digits digits(static_cast<int>(indexes.size()), m_states);
    for (int at = 0; at < digits.size(); ++at)
        digits.set(at, (*this)[indexes[at]]);
    return digits;
}

void Digits::scatter(std::span<const int> indexes, const Digits &digits)
{
    for (int at = 0; at < digits.size(); ++at)
        set(indexes[at], digits[at]);
}

std::vector<Digits> transposed(std::span<const Digits> vectors, int count, int states)
{
    std::vector<Digits> columns(count, Digits(static_cast<int>(vectors.size()), states));
    for (int row = 0; row < std::ssize(vectors); ++row)
        for (int column = 0; column < count; ++column)
            columns[column].set(row, vectors[row][column]);
    return columns;
}

std::vector<int> indexesBelow(int count)
{
    std::vector<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

} // namespace flipwise::linear
