#pragma once

#include "solver/model/geometry.h"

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

/// Why a text was refused. Its strings are short UTF-8, free of control characters.
struct ReadError
{
    /// Each names the details that it fills in.
    enum class Cause {
        NoBoard,
        TooLarge,      ///< `expected` is the longest side allowed
        SeveralBoards, ///< `found`
        StraySymbol,   ///< `text` is none of `symbols`
        RowLength,     ///< `found` cells, `expected` cells
        EmptyCell,
        UnclearRows,     ///< a lone line has `found` equal groups of cells, which may be rows
        SizeMismatch,    ///< `statedSize`, `actualSize`
        UnclosedBracket, ///< `text`
        RowOutside,      ///< of the brackets or quotes that hold the board
        UnknownRule,     ///< `text`
        UnknownGoal,     ///< `text`
        /// Read again with one of `symbols` as ReadOptions::lit. The second is empty if all cells are alike,
        /// and then stands for "none is lit".
        WhichIsLit,
        LitSymbolAbsent, ///< `text` is none of `symbols`
        DamagedShareCode,
        NewerShareCode,
        DamagedFlipId,
        FlipShapes,
        FlipSeed,
        NumberExpected, ///< judge: `text` is no number from `least` to `expected`
        TooManyCells,   ///< judge: more than `expected` in all
        EndsEarly,      ///< judge: `found` whole tables of `expected`
        TextAfterEnd,   ///< judge
    };

    Cause cause = Cause::NoBoard;
    TextPosition position;
    std::string text;
    std::array<std::string, 2> symbols;
    int found = 0;
    int least = 0;
    int expected = 0;
    Size statedSize;
    Size actualSize;
};

template <typename Value>
using ReadResult = tl::expected<Value, ReadError>;

} // namespace flipwise
