#pragma once

#include "solver/model/flaw.h"

#include <tl/expected.hpp>

#include <string>

namespace flipwise {

inline constexpr int maxBoardsInText = 10'000;
/// Of a step as it is written, forwards or back.
inline constexpr int maxWrittenStep = 99;

/// Counted from 1, in characters. Line 0 stands for the text as a whole.
struct TextPosition
{
    int line = 0;
    int column = 0;
};

/// Why a text was refused. Its strings are short, and free of control characters.
struct ReadError
{
    /// Each names the details that it fills in.
    enum class Cause {
        // One of the ReadOptions would settle these.
        WhichIsLit,   ///< of the one or two `symbols`
        WhichSymbols, ///< there are more than two `symbols`, or more states, and `text` is no digit
        WhichSize,    ///< a lone row or column of `actualSize` may be the flat text of `statedSize`
        WhichGaps,    ///< blank lines may part boards, or lie within one of `actualSize`
        Positions,    ///< pairs of numbers, which as cells would make a board of `actualSize`
        MoreStates,   ///< the digit `text` is too high for `expected` states; all go from `least` to `found`
        MayBeLabels,  ///< numbers are labels if there are `expected` states, and cells if there are `found`
        UnknownName,  ///< `text`
        MayBeSetting, ///< the word `text` of a title; `example` is such a setting

        NoBoard,
        TooLarge,      ///< `expected` is the longest side allowed
        TooManyBoards, ///< more than `expected`
        TooManyCells,  ///< more than `expected` in all tables of a judge, or in all taps of Flip
        StraySymbol,   ///< `text` is none of `symbols`
        BadSymbols,    ///< `text` is not from 2 to maxStates different symbols, one for each state
        RowLength,     ///< `found` cells, `expected` cells
        EmptyCell,
        Spaces,          ///< which may stand for cells
        SizeMismatch,    ///< `statedSize`, `actualSize`
        CountMismatch,   ///< `found` boards, `expected` boards
        UnclosedBracket, ///< `text`
        RowOutside,      ///< of the brackets or the code that hold the board
        BadSetting,      ///< `text` is its name, and `example` has values that it takes
        StatedTwice,     ///< `text` is its name
        SettingBelow,    ///< the last of several boards
        NoShape,         ///< for the custom rule
        BadSwitch,
        NoSuchLamp, ///< `text` is none of `expected` lamps
        JsonSyntax, ///< `text` is the parser's complaint
        BadJson,    ///< `text` is the key whose value has the wrong form
        Flawed,     ///< `flaw`, of `puzzle`
        DamagedShareCode,
        NewerShareCode,
        DamagedFlipGame,
        FlipSeed,
        NumberExpected, ///< judge: `text` is no number from `least` to `expected`
        EndsEarly,      ///< judge: `found` whole tables of `expected`
        TextAfterEnd,   ///< judge
    };

    Cause cause = Cause::NoBoard;
    TextPosition position;
    std::u32string text;
    std::u32string symbols;
    std::string_view example;
    int found = 0;
    int least = 0;
    int expected = 0;
    Size statedSize;
    Size actualSize;
    Flaw flaw;
    Puzzle puzzle;
};

template <typename Value>
using ReadResult = tl::expected<Value, ReadError>;

/// What a text or a user says about a puzzle, beside its cells.
struct PuzzleSettings
{
    std::optional<Rule> rule;
    std::optional<Goal> goal;
    std::optional<int> states;
    std::optional<bool> wrap;
    /// Makes the rule custom.
    std::optional<Board> shape;
    std::optional<Tiles> tiles;

    /// These, and where they say nothing, the weaker ones.
    PuzzleSettings over(const PuzzleSettings &weaker) const;
    /// The puzzle with these settings in it, unless that has a flaw.
    ReadResult<Puzzle> applyTo(Puzzle puzzle) const;

    friend bool operator==(const PuzzleSettings &, const PuzzleSettings &) = default;
};

/// The user's choices. They win over the text.
struct ReadOptions
{
    /// Whether boards must fit the window.
    bool isForPlay = false;
    PuzzleSettings chosen;
    /// Every board's size. It says how to cut flat text, and rows that run on from board to board.
    std::optional<Size> size;
    /// The symbol of lit cells, or all symbols from state 0 up.
    std::optional<std::u32string> lit;
    std::optional<std::u32string> symbols;
    /// Passes over unknown names, and titles that may be settings.
    bool ignoresUnknown = false;
};

/// One board of a text.
struct BoardText
{
    /// With the choices of ReadOptions in it. flawOf() accepts it.
    Puzzle puzzle;
    /// One short line without control characters, or empty.
    std::u32string title;
    /// Whether the text or a choice states them.
    bool hasRule = true;
    bool hasGoal = true;
};

using Boards = ReadResult<std::vector<BoardText>>;

/// Reads one board or more, in any form of docs/boards-as-text.md but an object of JSON.
Boards readBoards(std::u32string_view text, const ReadOptions &options = {});

/// A board that another parser has taken apart.
struct BoardParts
{
    /// Names and values, as in a text. Any other words around the board have no name.
    std::vector<std::pair<std::u32string, std::u32string>> settings;
    std::vector<std::u32string> rows;
    std::vector<std::u32string> picture;
    /// The one row is a list of all cells.
    bool isFlat = false;
    /// With the rule that its shape, links or switches call for.
    Rules wiring;
};

/// Its errors have no position.
ReadResult<BoardText> readParts(const BoardParts &parts, const ReadOptions &options);

/// From rows such as "111/101/111". flawOf() judges its sides.
std::optional<Board> shapeFromText(std::u32string_view rows);

/// Whether writeRows() can hold the puzzle: it has no locks, links or picture, and its switches plain names.
bool fitsInRows(const Puzzle &puzzle);
/// A header line with the settings, rows of digits, and any switches. A remark, such as "par=6", ends the
/// header line.
std::string writeRows(const Puzzle &puzzle, std::string_view remark = {});

/// The oldest format of share codes and game files that can hold the puzzle: 1 for plain Plus and Trio, 3 for
/// switches, steps and hexagons, and 2 for the rest.
int formatVersionOf(const Puzzle &puzzle);
/// One word for any puzzle. readBoards() reads it back, and refuses it if it was cut short or mistyped.
std::string shareCode(const Puzzle &puzzle);

/// The input of Codeforces problem 1439A2: a count of tables, then for each its size and its rows of digits.
ReadResult<std::vector<Board>> readJudgeTables(std::u32string_view text);
/// Its output: the number of these Trio moves, then a line with the three cells of each.
std::string writeJudgePlan(Size size, std::span<const Move> moves);

} // namespace flipwise
