#pragma once

#include "solver/generate/generate.h"

namespace flipwise {

/// Well-known members of the family.
enum class Preset {
    Classic,
    Trio,
    /// With two corners cut off, so that a board of equal and odd sides is a hexagon itself.
    Hexagons,
    /// As many switches as lamps, wired at random.
    Switchboard,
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

inline constexpr std::array allPresets{Preset::Classic,     Preset::Trio,        Preset::Hexagons,
                                       Preset::Switchboard, Preset::ThreeStates, Preset::Wrap,
                                       Preset::Diagonals,   Preset::Block,       Preset::Lines,
                                       Preset::Merlin,      Preset::Ring,        Preset::RandomShapes};

Size usualSize(Preset preset);

/// A solved puzzle of the closest size that the preset can have. A ring keeps the columns. Only switches and
/// random shapes use the seed.
Puzzle presetPuzzle(Preset preset, Size size, std::uint64_t seed = 0);
/// Easy, Medium or Hard, for a grade from 1 to 3: fair with two states, and otherwise of a rising par.
/// Without a size, it has one that suits the grade.
Recipe presetRecipe(Preset preset, int grade, std::uint64_t seed = 0,
                    std::optional<Size> size = std::nullopt);

/// A switch for each lamp, as far as there may be that many. Each flips a few lamps, and no two sets of them
/// do the same.
Switches randomSwitches(const Board &lamps, std::uint64_t seed);

/// The preset that has this puzzle's rules, whatever its board and goal. Never Preset::RandomShapes.
std::optional<Preset> presetOf(const Puzzle &puzzle);

} // namespace flipwise
