#pragma once

#include <cstddef>

namespace flipwise::trio {

/// Which cells of the frontier are flipped so far, as Step describes.
using State = std::size_t;

/// A run of k steps touches only k + 2 cells of the frontier: its k + 1 oldest and its newest. So states that
/// differ in any other cell never meet, and a table falls into slices that can be run apart, each as the
/// table of a narrower frontier.
struct Slice
{
    int steps = 0;
    int bits = 0;
    int tableBits = 0;
    /// The state of the cells that are left out. They are the oldest of those that the steps leave alone.
    State fixed = 0;

    /// The slice that holds this state of the whole table after the steps.
    static constexpr Slice endingIn(State state, int steps, int bits, int tableBits)
    {
        return {steps, bits, tableBits, state % (State{1} << (tableBits - 1)) >> (bits - 1)};
    }

    constexpr std::size_t size() const { return std::size_t{1} << bits; }
    /// Before the steps, this many states in a row are neighbours in the whole table too.
    constexpr std::size_t runLength() const { return std::size_t{1} << lowBitsBefore(); }

    /// From a state of the slice to that of the whole table, before the steps and after them.
    constexpr State widenedBefore(State state) const { return widened(state, lowBitsBefore()); }
    constexpr State widenedAfter(State state) const { return widened(state, bits - 1); }
    constexpr State narrowedAfter(State state) const
    {
        return state >> (tableBits - 1) << (bits - 1) | state % (size() / 2);
    }

private:
    constexpr int lowBitsBefore() const { return bits > steps + 2 ? bits - steps - 1 : 1; }

    constexpr State widened(State state, int lowBits) const
    {
        return (state >> lowBits << (tableBits - bits) | fixed) << lowBits | state % (State{1} << lowBits);
    }
};

} // namespace flipwise::trio
