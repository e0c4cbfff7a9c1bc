#include "app/wording/read_wording.h"

#include "app/wording/puzzle_wording.h"

namespace flipwise {

QString ReadWording::message(const ReadError &error)
{
    if (error.position.line == 0)
        return cause(error);
    return tr("At line %1, column %2: %3")
        .arg(error.position.line)
        .arg(error.position.column)
        .arg(cause(error));
}

std::optional<ReadWording::Question> ReadWording::question(const ReadError &error, const ReadOptions &options)
{
    Question question;
    const auto answer = [&](const QString &label) -> ReadOptions & {
        return question.answers.emplace_back(Answer{label, options}).options;
    };
    using enum ReadError::Cause;
    if (error.cause == WhichIsLit && !options.lit) {
        question.text = tr("Which symbol stands for a lit cell?");
        for (const std::u32string &symbol : error.symbols)
            answer(symbol.empty() ? tr("No cell is lit") : QString::fromStdU32String(symbol)).lit = symbol;
    } else if (error.cause == MoreStates && !options.chosen.states) {
        question.text = tr("The digits go up to %1. How many states does a cell have?").arg(error.found - 1);
        for (int states = error.found; states <= std::min(error.found + 1, maxStates); ++states)
            answer(tr("%n states", nullptr, states)).chosen.states = states;
    } else if (error.cause == WhichSize || error.cause == Positions) {
        question.text = error.cause == WhichSize
                            ? tr("All cells are in one line. How many rows and columns does the board have?")
                            : tr("%1 Open it as a board all the same?").arg(cause(error));
        if (const Size size = error.statedSize; error.cause == WhichSize) {
            answer(PuzzleWording::sizeName(size)).size = size;
            if (size != size.transposed())
                answer(PuzzleWording::sizeName(size.transposed())).size = size.transposed();
        }
        if (std::max(error.actualSize.rows, error.actualSize.columns) <= options.longestSide)
            answer(PuzzleWording::sizeName(error.actualSize)).size = error.actualSize;
    }
    return question.answers.empty() ? std::nullopt : std::optional(question);
}

QString ReadWording::cause(const ReadError &error)
{
    const QString text = QString::fromStdU32String(error.text);
    const QString first = QString::fromStdU32String(error.symbols[0]);
    const QString second = QString::fromStdU32String(error.symbols[1]);

    using enum ReadError::Cause;
    switch (error.cause) {
    case NoBoard:
        break;
    case TooLarge:
        return tr("The board is too large: the limit is %1 rows and %1 columns.").arg(error.expected);
    case TooManyBoards:
        return tr("There are too many boards: the limit is %L1.").arg(error.expected);
    case MoreStates:
        return tr("“%1” is too high for a cell with %n states.", nullptr, error.expected).arg(text);
    case StraySymbol:
        if (first.isEmpty())
            return tr("“%1” is not a cell: with more than two states, cells are digits.").arg(text);
        return second.isEmpty()
                   ? tr("“%1” is not a cell: the other rows use “%2”.").arg(text, first)
                   : tr("“%1” is not a cell: this board uses “%2” and “%3”.").arg(text, first, second);
    case RowLength:
        return tr("This row has %n cells, but the board is %1 wide.", nullptr, error.found)
            .arg(error.expected);
    case EmptyCell:
        return tr("This cell is empty. Every cell needs a value, dark ones too.");
    case Spaces:
        return tr("This space may stand for a cell. Write a symbol for every cell, and “_” for a hole.");
    case WhichSize:
        return tr("These cells may be one row, or a board of %1 in one line.")
            .arg(PuzzleWording::sizeName(error.statedSize));
    case Positions:
        return tr("This looks like a list of positions. A board needs a value for each cell, row by row.");
    case SizeMismatch:
        return tr("The size is given as %1, but the board is %2 (rows × columns).")
            .arg(PuzzleWording::sizeName(error.statedSize), PuzzleWording::sizeName(error.actualSize));
    case CountMismatch:
        return tr("The number of boards is given as %1, but the text has %2.")
            .arg(error.expected)
            .arg(error.found);
    case UnclosedBracket:
        return tr("This “%1” is never closed. The text may have been cut short.").arg(text);
    case RowOutside:
        return tr("This may be a row, but it stands outside the board. Move it in, or remove it.");
    case BadSetting:
        return tr("“%1” has a value that cannot be used. These can: %2.")
            .arg(text, QString::fromUtf8(examplesOfSetting(error.text)));
    case UnknownSetting:
        return tr("“%1” may change the puzzle, but Flipwise does not know this setting. Correct it, or "
                  "remove it.")
            .arg(text);
    case BadJson:
        return tr("“%1” is missing, or its value has the wrong form.").arg(text);
    case SettingBelow:
        return tr("It is unclear which boards this setting is for. Write it above them.");
    case NoShape:
        return tr("The custom rule needs a shape or a list of taps.");
    case Flawed:
        return PuzzleWording::flaw(error.puzzle, error.flaw);
    case WhichIsLit:
        return second.isEmpty()
                   ? tr("Every cell is “%1”, which may mean lit or dark.").arg(first)
                   : tr("The cells are “%1” and “%2”, and either may be the lit one.").arg(first, second);
    case LitSymbolAbsent:
        return second.isEmpty() ? tr("“%1” cannot be the lit symbol: every cell is “%2”.").arg(text, first)
                                : tr("“%1” cannot be the lit symbol: this board uses “%2” and “%3”.")
                                      .arg(text, first, second);
    case DamagedShareCode:
        return tr("This share code was cut short or mistyped. Copy it again.");
    case NewerShareCode:
        return tr("This share code is from a newer version of Flipwise.");
    case DamagedFlipGame:
        return tr("This is not a complete game of Flip. It may have been cut short: copy it again.");
    case FlipSeed:
        return tr("This is a random seed of Flip, which holds no board. Copy the game ID instead.");
    case NumberExpected:
        return tr("“%3” is not a number from %1 to %2.").arg(error.least).arg(error.expected).arg(text);
    case TooManyCells:
        return tr("There is too much here: the limit is %n cells in all.", nullptr, error.expected);
    case EndsEarly:
        return tr("The text ends before table %1 of %2 is complete.")
            .arg(error.found + 1)
            .arg(error.expected);
    case TextAfterEnd:
        return tr("There is more text after the last table.");
    }
    return tr("There is no board in this text. Write a line for each row, with 1 for lit and 0 for dark.");
}

} // namespace flipwise
