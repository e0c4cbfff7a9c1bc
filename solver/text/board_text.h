#pragma once

#include "solver/text/puzzle_settings.h"

namespace flipwise {

inline constexpr int maxBoardsInText = 10'000;

/// One board of a text.
struct BoardText
{
    /// With the choices of ReadOptions in it. flawOf() accepts it.
    Puzzle puzzle;
    /// One short line without control characters, or empty.
    std::u32string title;
    /// Whether the text or a choice states them. Otherwise the rule is Plus, and the goal is the rule's usual
    /// one.
    bool hasRule = true;
    bool hasGoal = true;
};

struct ReadOptions
{
    int longestSide = maxSide;
    /// These win over the text.
    PuzzleSettings chosen;
    /// Every board's size. It says how to cut flat text, and rows that run on from board to board.
    std::optional<Size> size;
    /// The symbol of lit cells.
    std::optional<std::u32string> lit;
};

using Boards = ReadResult<std::vector<BoardText>>;

/// Reads one board or more, in any form of docs/boards-as-text.md but the JSON of a puzzle.
Boards readBoards(std::u32string_view text, const ReadOptions &options = {});

/// Whether writeRows() can hold the puzzle: it has no locks, links or picture.
bool fitsInRows(const Puzzle &puzzle);
/// A header line with the settings, then rows of digits. A remark, such as "par=6", ends the header line.
std::string writeRows(const Puzzle &puzzle, std::string_view remark = {});

/// One word for any puzzle. readBoards() reads it back, and refuses it if it was cut short or mistyped.
std::string shareCode(const Puzzle &puzzle);

} // namespace flipwise
