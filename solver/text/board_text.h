#pragma once

#include "solver/model/puzzle.h"
#include "solver/text/read_error.h"

namespace flipwise {

/// What a text says. The board may be too small for the rule: see fits().
struct BoardText
{
    Board board;
    std::optional<Rule> rule;
    std::optional<Goal> goal;
    /// One short line of UTF-8 without control characters, or empty.
    std::string title;

    /// A choice wins over the text. Failing both, the rule is Plus and the goal is the rule's usual one.
    Puzzle toPuzzle(std::optional<Rule> chosenRule = {}, std::optional<Goal> chosenGoal = {}) const;
};

struct ReadOptions
{
    int longestSide = maxSide;
    /// The symbol of lit cells, in UTF-8: the answer to ReadError::Cause::WhichIsLit.
    std::optional<std::string> lit;
};

/// Reads any form in docs/boards-as-text.md: rows of cells, a literal, a share code or a game ID of Flip.
ReadResult<BoardText> readBoard(std::string_view utf8, const ReadOptions &options = {});

/// A header line with rule and goal, then rows of digits. A remark, such as "par=6", ends the header line.
std::string writePuzzle(const Puzzle &puzzle, std::string_view remark = {});

/// One short word that readBoard() reads back, and refuses if it was cut short or mistyped.
std::string shareCode(const Puzzle &puzzle);

} // namespace flipwise
