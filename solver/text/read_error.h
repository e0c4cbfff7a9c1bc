#pragma once

#include "solver/model/flaw.h"

#include <tl/expected.hpp>

#include <array>
#include <string>

namespace flipwise {

/// Counted from 1, in characters. Line 0 stands for the text as a whole.
struct TextPosition
{
    int line = 0;
    int column = 0;

    friend bool operator==(const TextPosition &, const TextPosition &) = default;
};

/// Why a text was refused. Its strings are short, and free of control characters.
struct ReadError
{
    /// Each names the details that it fills in.
    enum class Cause {
        // One of the ReadOptions would settle these.
        WhichIsLit, ///< lit: one of `symbols`. If all cells are alike, the second is empty, for "none"
        WhichSize,  ///< size: a lone row of `actualSize` may be the flat text of a board of `statedSize`
        Positions,  ///< size: pairs of numbers, which as cells would make a board of `actualSize`
        MoreStates, ///< states: the digit `text` needs more than `expected` states, and all digits `found`

        NoBoard,
        TooLarge,      ///< `expected` is the longest side allowed
        TooManyBoards, ///< more than `expected`
        TooManyCells,  ///< more than `expected` in all tables of a judge, or in all taps of Flip
        StraySymbol,   ///< `text` is none of `symbols`, or if there are none, no digit
        RowLength,     ///< `found` cells, `expected` cells
        EmptyCell,
        Spaces,          ///< which may stand for cells
        SizeMismatch,    ///< `statedSize`, `actualSize`
        CountMismatch,   ///< `found` boards, `expected` boards
        UnclosedBracket, ///< `text`
        RowOutside,      ///< of the brackets or quotes that hold the board
        BadSetting,      ///< `text` is its name
        UnknownSetting,  ///< `text` is its name
        BadJson,         ///< `text` is the key whose value has the wrong form
        SettingBelow,    ///< the last of several boards
        NoShape,         ///< for the custom rule
        LitSymbolAbsent, ///< `text` is none of `symbols`
        Flawed,          ///< `flaw`, of `puzzle`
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
    std::array<std::u32string, 2> symbols;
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

} // namespace flipwise
