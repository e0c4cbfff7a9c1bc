#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace flipwise::linear {

/// A vector of numbers modulo the states. A digit takes one bit with two states, and one byte with more.
class Digits
{
public:
    Digits() = default;
    /// All zero.
    Digits(int size, int states);

    int size() const { return m_size; }
    int states() const { return m_states; }

    int operator[](int index) const
    {
        return m_states == 2 ? m_bytes[index >> 3] >> (index & 7) & 1 : m_bytes[index];
    }

    /// The value must be below the states.
    void set(int index, int value)
    {
        if (m_states == 2)
            m_bytes[index >> 3] ^= ((*this)[index] ^ value) << (index & 7);
        else
            m_bytes[index] = static_cast<std::uint8_t>(value);
    }

    /// Adds a multiple, from 0 to the states, of a vector of the same size whose digits below `from` are
    /// zero.
    void add(const Digits &other, int times = 1, int from = 0);
    Digits times(int factor) const;

    /// The first index from `from` on whose digit is not zero, or else size().
    int next(int from = 0) const;
    bool isZero() const { return next() == m_size; }
    /// As whole numbers: the length of a plan.
    int sum() const;
    /// Of the products of digits at equal indexes, modulo the states.
    int dot(const Digits &other) const;

    /// The digits at these indexes.
    Digits gathered(std::span<const int> indexes) const;
    /// The reverse of gathered().
    void scatter(std::span<const int> indexes, const Digits &digits);

    friend auto operator<=>(const Digits &, const Digits &) = default;
    friend std::vector<Digits> transposed(std::span<const Digits> vectors, int count, int states,
                                          int padding);

private:
    int m_size = 0;
    int m_states = 2;
    /// Padded with zeros to whole blocks of the vector code.
    std::vector<std::uint8_t> m_bytes;
};

/// Rows become columns. Each of the `count` vectors that it returns has a digit from each of the given ones,
/// and then `padding` zeros.
std::vector<Digits> transposed(std::span<const Digits> vectors, int count, int states, int padding = 0);

/// Each number from 0 to count - 1.
std::vector<int> indexesBelow(int count);

} // namespace flipwise::linear
