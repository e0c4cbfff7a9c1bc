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

QString ReadWording::cause(const ReadError &error)
{
    const QString text = QString::fromStdString(error.text);
    const QString first = QString::fromStdString(error.symbols[0]);
    const QString second = QString::fromStdString(error.symbols[1]);

    using enum ReadError::Cause;
    switch (error.cause) {
    case NoBoard:
        break;
    case TooLarge:
        return tr("The board is too large: the limit is %1 rows and %1 columns.").arg(error.expected);
    case SeveralBoards:
        return tr("This looks like %n boards. Give one at a time.", nullptr, error.found);
    case StraySymbol:
        if (text.contains(QChar::ReplacementCharacter))
            return tr("This character cannot be read. Save the text as UTF-8.");
        return second.isEmpty()
                   ? tr("“%1” is not a cell: the other rows use “%2”.").arg(text, first)
                   : tr("“%1” is not a cell: this board uses “%2” and “%3”.").arg(text, first, second);
    case RowLength:
        return tr("This row has %n cells, but the board is %1 wide.", nullptr, error.found)
            .arg(error.expected);
    case EmptyCell:
        return tr("This cell is empty. Every cell needs a value, dark ones too.");
    case UnclearRows:
        return tr("This may be one row or %n rows. Put each row on its own line, or “/” between rows.",
                  nullptr, error.found);
    case SizeMismatch:
        return tr("The size line says %1, but the board is %2 (rows × columns).")
            .arg(PuzzleWording::sizeName(error.statedSize), PuzzleWording::sizeName(error.actualSize));
    case UnclosedBracket:
        return tr("This “%1” is never closed. The text may have been cut short.").arg(text);
    case RowOutside:
        return tr("This may be a row, but it stands outside the board. Move it in, or remove it.");
    case UnknownRule:
        return tr("“%1” is not a rule. The rules are “plus” and “trio”.").arg(text);
    case UnknownGoal:
        return tr("“%1” is not a goal. The goals are “on” and “off”.").arg(text);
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
    case DamagedFlipId:
        return tr("This Flip game ID was cut short or mistyped. Copy it again.");
    case FlipShapes:
        return tr("The moves of this Flip game have other shapes than the plus. In Flip, choose a game of "
                  "type “Crosses”.");
    case FlipSeed:
        return tr("This is a random seed of Flip, which holds no board. Copy the game ID instead.");
    case NumberExpected:
        return tr("“%3” is not a number from %1 to %2.").arg(error.least).arg(error.expected).arg(text);
    case TooManyCells:
        return tr("The tables are too large: the limit is %n cells in all.", nullptr, error.expected);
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
