#include "app/storage/json_boards.h"

#include "app/storage/puzzle_json.h"
#include "solver/text/source.h"

#include <QJsonDocument>

namespace flipwise {

using namespace Qt::StringLiterals;

namespace {

/// A puzzle as JSON, and the line on which it stands if it has one to itself.
struct JsonBoard
{
    QJsonObject object;
    int line = 0;
};

/// Programs write a row as an array of numbers or truth values, too.
QJsonValue withRowsAsStrings(const QJsonValue &value)
{
    QJsonArray rows;
    for (const QJsonValue row : value.toArray()) {
        QString digits = row.toString();
        for (const QJsonValue cell : row.toArray()) {
            const int state = cell.isBool() ? int{cell.toBool()} : cell.toInt(-1);
            digits += state >= 0 && state <= 9 ? QChar(u'0' + state) : u'?';
        }
        rows.append(digits);
    }
    return value.isArray() ? rows : value;
}

/// Adds an object that has a board of digits, or all those of a list, and says whether that is all there is.
bool addJsonBoards(const QJsonValue &value, int line, std::vector<JsonBoard> &boards)
{
    if (const QJsonArray list = value.toArray(); !list.isEmpty())
        return std::all_of(list.begin(), list.end(), [&](const QJsonValue &item) {
            return boards.size() > maxBoardsInText || (item.isObject() && addJsonBoards(item, line, boards));
        });
    QJsonObject object = value.toObject();
    for (const auto name : {"board"_L1, "grid"_L1, "cells"_L1}) {
        if (const QJsonValue rows = withRowsAsStrings(object.value(name)); rowsFromJson(rows)) {
            object[u"board"] = rows;
            boards.push_back({object, line});
            return true;
        }
    }
    // As in {"levels": [...]}. Any other key might say something about all of the boards.
    return object.size() == 1 && addJsonBoards(*object.constBegin(), line, boards);
}

/// What a fence of Markdown holds, if there is just one.
QStringView unfenced(QStringView text)
{
    if (text.count(u"```") != 2)
        return text;
    const QStringView inside = text.split(u"```").at(1);
    return inside.startsWith(u"json") ? inside.sliced(4) : inside;
}

/// From one document, or one on each line. None if the text is anything else.
std::vector<JsonBoard> jsonBoardsOf(QStringView text)
{
    std::vector<JsonBoard> boards;
    const auto add = [&boards](QStringView json, int line) {
        const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
        return addJsonBoards(document.isArray() ? QJsonValue(document.array()) : document.object(), line,
                             boards);
    };
    // Each array takes far more memory than text, and no puzzle within the limit of a file has so many.
    constexpr qsizetype mostArrays = 2'000'000;
    if (!text.contains(u'{') || text.count(u'[') + text.count(u'{') > mostArrays)
        return {};
    if (add(text, 0))
        return boards;
    boards.clear();
    for (int number = 0; const QStringView line : text.tokenize(u'\n')) {
        if (++number; !line.trimmed().isEmpty() && boards.size() <= maxBoardsInText && !add(line, number))
            return {};
    }
    return boards;
}

/// Settings go by the same words as in any text, and the codec reads the rest.
ReadResult<BoardText> readJsonBoard(QJsonObject object, const ReadOptions &options)
{
    using enum ReadError::Cause;
    PuzzleSettings stated;
    for (const QString &key : object.keys()) {
        const QJsonValue value = object.value(key);
        const std::u32string name = key.toStdU32String();
        if (value.isNull())
            object.remove(key);
        else if (value.isArray() && (key == u"goal" || key == u"target"))
            object[u"goal"] = withRowsAsStrings(value);
        else if (value.isArray() && (key == u"shape" || key == u"locked"))
            object[key] = key == u"shape" ? withRowsAsStrings(value) : value;
        else if (!stated.set(name, value.toVariant().toString().toStdU32String(), options.chosen))
            return tl::unexpected(
                ReadError{.cause = BadSetting, .text = text::excerpt(text::Source(name).all())});
    }
    if (stated.shape)
        object[u"shape"] = rowsToJson(*stated.shape);
    const bool isCustom = object.contains(u"shape") || object.contains(u"taps");
    const bool hasPicture = object.value(u"goal").isArray();
    const PuzzleSettings settings = options.chosen.over(stated);
    const Rule rule = isCustom         ? stated.rule.value_or(Rule::Custom)
                      : settings.shape ? Rule::Plus
                                       : settings.rule.value_or(Rule::Plus);
    object[u"rule"] = QString::fromUtf8(keyword(rule));
    if (!hasPicture)
        object[u"goal"] = QString::fromUtf8(keyword(usualGoal(settings.rule.value_or(rule))));
    object[u"states"] = settings.states.value_or(2);
    object[u"wrap"] = settings.wrap.value_or(false);

    ReadResult<Puzzle> puzzle =
        puzzleFromJson(object, options.longestSide)
            .map_error([&](const JsonFault &fault) {
                if (fault.flaw && fault.puzzle)
                    return ReadError{.cause = Flawed, .flaw = *fault.flaw, .puzzle = *fault.puzzle};
                return fault.flaw ? ReadError{.cause = TooLarge, .expected = options.longestSide}
                                  : ReadError{.cause = BadJson,
                                              .text = QString::fromUtf8(fault.field).toStdU32String()};
            })
            .and_then([&](Puzzle read) { return settings.applyTo(std::move(read)); });
    if (puzzle && options.size && options.size != puzzle->size())
        return tl::unexpected(
            ReadError{.cause = SizeMismatch, .statedSize = *options.size, .actualSize = puzzle->size()});

    const text::Source title(
        object.value(object.contains(u"title") ? u"title"_s : u"name"_s).toString().toStdU32String());
    return std::move(puzzle).map([&](Puzzle read) {
        return BoardText{std::move(read), text::excerpt(title.all()),
                         isCustom || settings.rule || settings.shape, hasPicture || settings.goal};
    });
}

} // namespace

std::optional<Boards> readJsonBoards(const QString &text, const ReadOptions &options)
{
    // Which symbol is lit is a question for plain rows alone.
    const std::vector<JsonBoard> objects =
        options.lit ? std::vector<JsonBoard>() : jsonBoardsOf(unfenced(text));
    if (objects.empty())
        return std::nullopt;
    if (objects.size() > maxBoardsInText)
        return tl::unexpected(
            ReadError{.cause = ReadError::Cause::TooManyBoards, .expected = maxBoardsInText});

    std::vector<BoardText> boards;
    for (const auto &[object, line] : objects) {
        ReadResult<BoardText> board = readJsonBoard(object, options);
        if (!board) {
            board.error().position = {line, std::min(line, 1)};
            return tl::unexpected(std::move(board.error()));
        }
        boards.push_back(std::move(*board));
    }
    return boards;
}

} // namespace flipwise
