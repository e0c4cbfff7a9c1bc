#pragma once

#include "solver/model/puzzle.h"

namespace flipwise {

/// Why some values do not make a puzzle.
struct Flaw
{
    enum class Cause {
        /// Not from 2 to maxStates.
        StateCount,
        /// Below Rules::minSide().
        TooSmall,
        /// Above longestSide().
        TooLarge,
        /// The board is all holes.
        NoCells,
        /// `cell` is in a state that the rules do not have, on the board or in the picture.
        StateTooHigh,
        /// The picture differs from the board in size, or in having a hole at `cell`.
        PictureMismatch,
        /// The shape has an even side, one above maxShapeSide, or a cell that is neither 0 nor 1.
        BadShape,
        /// There is a shape or there are links under another rule than Rule::Custom, or there are both,
        /// or there are switches under another rule than Rule::Switches.
        NotCustom,
        /// Trio or Rule::Lines on hexagons.
        NeedsSquares,
        /// Rule::Switches has none, or more than maxSwitches.
        SwitchCount,
        /// A switch has no name, or that of another.
        SwitchName,
        /// One tap or switch lists `cell` twice.
        NamedTwice,
        /// A lock, a link or a switch names `cell`, which is a hole or lies outside the board.
        NoSuchCell,
    };

    Cause cause = Cause::StateCount;
    std::optional<Cell> cell;
};

/// The longest side that the solvers take for this kind of puzzle.
int longestSide(const Puzzle &puzzle);

/// Whatever builds a puzzle from outside input asks this before it uses it.
std::optional<Flaw> flawOf(const Puzzle &puzzle);

} // namespace flipwise
