#pragma once

#include "solver/model/puzzle.h"

namespace flipwise {

/// Well-known members of the family.
enum class Preset {
    Classic,
    ThreeStates,
    Wrap,
    /// A tap changes its cell and the four that touch its corners.
    Diagonals,
    /// A tap changes the 3×3 block around it.
    Block,
    Lines,
    /// The magic square of the Merlin toy of 1978: always 3×3, and its goal is a lit frame.
    Merlin,
    /// One row whose ends meet.
    Ring,
    /// Each cell has a small shape of its own, as in Simon Tatham's Flip.
    RandomShapes
};

inline constexpr std::array allPresets{Preset::Classic,   Preset::ThreeStates, Preset::Wrap,
                                       Preset::Diagonals, Preset::Block,       Preset::Lines,
                                       Preset::Merlin,    Preset::Ring,        Preset::RandomShapes};

Size usualSize(Preset preset);
/// The closest size that the preset can have. A ring keeps the columns, and has at least three.
Size fittedSize(Preset preset, Size size);

/// A solved puzzle of the fitted size. Only Preset::RandomShapes uses the seed.
Puzzle presetPuzzle(Preset preset, Size size, std::uint64_t seed = 0);

/// The preset that has this puzzle's rules, whatever its board and goal. Never Preset::RandomShapes.
std::optional<Preset> presetOf(const Puzzle &puzzle);

} // namespace flipwise
