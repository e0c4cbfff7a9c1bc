#pragma once

#include "solver/text/read_error.h"

namespace flipwise {

/// What a text or a user says about a puzzle, beside its cells.
struct PuzzleSettings
{
    std::optional<Rule> rule;
    std::optional<Goal> goal;
    std::optional<int> states;
    std::optional<bool> wrap;
    /// Makes the rule custom.
    std::optional<Board> shape;

    /// These, and where they say nothing, the weaker ones.
    PuzzleSettings over(const PuzzleSettings &weaker) const;
    /// The puzzle with these settings in it, unless that has a flaw.
    ReadResult<Puzzle> applyTo(Puzzle puzzle) const;

    /// Takes a setting as people write it, such as "Colours" and "3". Returns false if the name is that of a
    /// setting which `chosen` leaves open, and the value is not understood.
    bool set(std::u32string_view name, std::u32string_view value, const PuzzleSettings &chosen = {});
};

/// Values that the setting of this name takes, for a message.
std::string_view examplesOfSetting(std::u32string_view name);

/// From rows such as "111/101/111". flawOf() judges its sides.
std::optional<Board> shapeFromText(std::u32string_view rows);

} // namespace flipwise
