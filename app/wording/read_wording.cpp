#include "app/wording/read_wording.h"

#include "app/wording/puzzle_wording.h"

namespace flipwise {

using namespace Qt::StringLiterals;

namespace {

/// “x”, “o”, “.”
QString quotedSymbols(const std::u32string &symbols)
{
    QStringList each;
    for (const char32_t &symbol : symbols)
        each << u"“%1”"_s.arg(QString::fromUcs4(&symbol, 1));
    return each.join(u", "_s);
}

} // namespace

QString ReadWording::message(const ReadError &error)
{
    if (error.position.line == 0)
        return cause(error);
    return tr("At line %1, column %2: %3")
        .arg(error.position.line)
        .arg(error.position.column)
        .arg(cause(error));
}

QString ReadWording::withAdvice(const ReadError &error, const ReadOptions &options)
{
    QStringList choices;
    for (const Answer &answer : answers(error, options))
        choices << answer.option;
    if (error.cause == ReadError::Cause::WhichSymbols)
        return tr("%1 Or give them as --symbols.").arg(message(error));
    if (error.cause == ReadError::Cause::UnknownName || error.cause == ReadError::Cause::MayBeSetting)
        return tr("%1 To pass over it, give %2.").arg(message(error), choices.first());
    if (choices.isEmpty())
        return message(error);
    return choices.size() == 1
               ? tr("%1 If it is meant as it stands, give %2.").arg(message(error), choices.first())
               : tr("%1 Choose with %2.").arg(message(error), choices.join(tr(" or ")));
}

std::vector<ReadWording::Answer> ReadWording::answers(const ReadError &error, const ReadOptions &options)
{
    std::vector<Answer> all;
    const auto add = [&](const QString &label, const QString &option) -> ReadOptions & {
        return all.emplace_back(Answer{label, option, options}).options;
    };
    const auto addSize = [&](Size size) {
        if (!options.size && size.longerSide() <= (options.isForPlay ? longestPlayableSide(size) : maxSide))
            add(PuzzleWording::sizeName(size), u"--size %1x%2"_s.arg(size.rows).arg(size.columns)).size =
                size;
    };
    const auto addStates = [&](int states) {
        if (!options.chosen.states && states <= maxStates)
            add(tr("%n states", nullptr, states), u"--states %1"_s.arg(states)).chosen.states = states;
    };
    using enum ReadError::Cause;
    switch (error.cause) {
    case WhichIsLit:
        for (const std::u32string &symbol : {error.symbols.substr(0, 1), error.symbols.substr(1)}) {
            const QString text = QString::fromStdU32String(symbol);
            add(text.isEmpty() ? tr("No cell is lit") : text, u"--lit '%1'"_s.arg(text)).lit = symbol;
        }
        break;
    case MoreStates:
        if (error.least == 1) {
            const QString symbols = u"123456789"_s.first(error.found);
            ReadOptions &counted = add(tr("Count from 1"), u"--symbols "_s + symbols);
            counted.symbols = symbols.toStdU32String();
        }
        addStates(error.found + 1);
        break;
    case MayBeLabels:
        addStates(error.expected);
        addStates(error.found);
        break;
    case WhichSize:
        addSize(error.statedSize);
        if (error.statedSize != error.statedSize.transposed())
            addSize(error.statedSize.transposed());
        [[fallthrough]];
    case WhichGaps:
    case Positions:
        addSize(error.actualSize);
        break;
    case UnknownName:
    case MayBeSetting:
        add(tr("Ignore What Is Unknown"), u"--ignore-unknown"_s).ignoresUnknown = true;
        break;
    default:
        break;
    }
    return all;
}

QString ReadWording::cause(const ReadError &error)
{
    const QString text = QString::fromStdU32String(error.text);
    const QString symbols = quotedSymbols(error.symbols);
    const QString example = QString::fromUtf8(error.example);

    using enum ReadError::Cause;
    switch (error.cause) {
    case NoBoard:
        break;
    case TooLarge:
        return tr("The board is too large: the limit is %1 rows and %1 columns.").arg(error.expected);
    case TooManyBoards:
        return tr("There are too many boards: the limit is %L1.").arg(error.expected);
    case MoreStates:
        return tr("“%1” is too high for a cell with %n states.", nullptr, error.expected).arg(text) + u' '
               + (error.least == 1 ? tr("The digits go up to %1 and none is 0, so they may count from 1.")
                                   : tr("The digits go from 0 to %1."))
                     .arg(error.found);
    case MayBeLabels:
        return tr("These numbers are labels if a cell has %1 states, and cells if it has %2.")
            .arg(error.expected)
            .arg(error.found);
    case WhichSymbols:
        return (text.isEmpty() ? QString() : tr("“%1” may be a slip, or a further state.").arg(text) + u' ')
               + tr("To say which state each symbol stands for, list them from state 0 up in a line such as "
                    "“symbols=RGB”.");
    case BadSymbols:
        return tr("“%1” cannot be the symbols. Each state needs one character of its own, and there are from "
                  "2 to %2 states.")
            .arg(text, QString::number(maxStates));
    case StraySymbol:
        return tr("“%1” is not a cell: this board uses %2.").arg(text, symbols);
    case WhichGaps:
        return tr("The blank line above this row may part two boards, or lie within one. Remove it, or write "
                  "“-----” there.");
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
        return tr("“%1” has a value that cannot be used. Write it like this: %2").arg(text, example) + u'.';
    case UnknownName:
        return tr("“%1” may change the puzzle, but Flipwise does not know this name.").arg(text);
    case MayBeSetting:
        return tr("“%1” may belong to a title, or may be a setting. Write “title:” before a title, and a "
                  "setting like this: %2")
                   .arg(text, example)
               + u'.';
    case StatedTwice:
        return tr("“%1” is stated twice for this board, in different ways.").arg(text);
    case BadSwitch:
        return tr("Switches need the line “rule=switches” above the rows. Each has a name that no setting "
                  "has, and its lamps, with any steps up to %1, as in “A: 1 3 4(-1)”.")
            .arg(maxWrittenStep);
    case NoSuchLamp:
        return tr("There is no lamp %1: they count from 1 to %2.").arg(text).arg(error.expected);
    case JsonSyntax:
        return tr("This is not valid JSON: %1.").arg(text);
    case BadJson:
        return tr("“%1” is missing, or its value has the wrong form.").arg(text);
    case SettingBelow:
        return tr("It is unclear which boards a setting here is for. Write it above all of them.");
    case NoShape:
        return tr("The custom rule needs a shape or a list of taps.");
    case Flawed:
        return PuzzleWording::flaw(error.puzzle, error.flaw);
    case WhichIsLit:
        return (error.symbols.size() == 1 ? tr("Every cell is %1, which may mean lit or dark.")
                                          : tr("The cells are %1. Which is the lit one?"))
            .arg(symbols);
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
