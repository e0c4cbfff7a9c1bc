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

/// Of a square of 8×8 bits, with a row in each byte. It swaps ever larger squares across the diagonal.
std::uint64_t transposedBits(std::uint64_t bits)
{
    for (const auto &[distance, mask] :
         {std::pair{7U, 0x00aa00aa00aa00aaULL}, {14U, 0x0000cccc0000ccccULL}, {28U, 0x00000000f0f0f0f0ULL}}) {
        const std::uint64_t differing = (bits ^ bits >> distance) & mask;
        bits ^= differing ^ differing << distance;
    }
    return bits;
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
    if (from >= m_size)
        return m_size;
    const int shift = m_states == 2 ? 3 : 0;
    std::size_t byte = from >> shift;
    if (const unsigned rest = m_bytes[byte] >> (from - (byte << shift)); rest != 0)
        return m_states == 2 ? from + std::countr_zero(rest) : from;
    for (++byte; byte < m_bytes.size() && m_bytes[byte] == 0;)
        byte += byte % 8 == 0 && wordAt(m_bytes, byte) == 0 ? 8 : 1;
    if (byte == m_bytes.size())
        return m_size;
    return static_cast<int>(byte << shift) + (m_states == 2 ? std::countr_zero(m_bytes[byte]) : 0);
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

std::vector<Digits> transposed(std::span<const Digits> vectors, int count, int states, int padding)
{
    const auto rows = static_cast<int>(vectors.size());
    std::vector<Digits> columns(count, Digits(rows + padding, states));
    // A byte at a time, which with two states makes squares of 8×8.
    const int side = states == 2 ? 8 : 1;
    for (int top = 0, place = 0; top < rows; top += side, ++place) {
        for (int left = 0, byte = 0; left < count; left += side, ++byte) {
            std::uint64_t square = 0;
            for (int row = 0; row < std::min(side, rows - top); ++row)
                square |= std::uint64_t{vectors[top + row].m_bytes[byte]} << (8 * row);
            square = states == 2 ? transposedBits(square) : square;
            for (int column = 0; column < std::min(side, count - left); ++column)
                columns[left + column].m_bytes[place] = static_cast<std::uint8_t>(square >> (8 * column));
        }
    }
    return columns;
}

std::vector<int> indexesBelow(int count)
{
    std::vector<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

} // namespace flipwise::linear
