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

/// The object with its rows under the key "board", if it has rows of digits.
std::optional<QJsonObject> withBoard(QJsonObject object)
{
    for (const auto name : {"board"_L1, "grid"_L1, "cells"_L1}) {
        if (const QJsonValue rows = withRowsAsStrings(object.value(name)); rowsFromJson(rows)) {
            object[u"board"] = rows;
            return object;
        }
    }
    return std::nullopt;
}

/// Adds an object that has a board, or all those of a list, and says whether that is all there is.
bool addJsonBoards(QJsonValue value, int line, std::vector<JsonBoard> &boards)
{
    // As in {"levels": [...]}. Any further key might say something about all of the boards.
    if (const QJsonObject outer = value.toObject(); outer.size() == 1 && !withBoard(outer))
        value = outer.begin().value();
    const QJsonArray list = value.isArray() ? value.toArray() : QJsonArray() << value;
    for (qsizetype index = 0; index < list.size() && boards.size() <= maxBoardsInText; ++index) {
        const std::optional<QJsonObject> object = withBoard(list[index].toObject());
        if (!object)
            return false;
        boards.push_back({*object, line});
    }
    return !list.isEmpty();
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

/// Settings go by the same words as in any text. Arrays are left in the object, as the codec takes them.
ReadResult<PuzzleSettings> settingsOf(QJsonObject &object, const PuzzleSettings &chosen)
{
    PuzzleSettings stated;
    for (const QString &key : object.keys()) {
        const QJsonValue value = object.value(key);
        const std::u32string name = text::plainText(key.toStdU32String());
        if (value.isNull())
            object.remove(key);
        else if (value.isArray() && (key == u"goal" || key == u"target" || key == u"shape"))
            object[key == u"shape" ? key : u"goal"_s] = withRowsAsStrings(value);
        else if (key != u"locked" && !stated.set(name, value.toVariant().toString().toStdU32String(), chosen))
            return tl::unexpected(
                ReadError{.cause = ReadError::Cause::BadSetting, .text = text::excerpt(name)});
    }
    if (stated.shape)
        object[u"shape"] = rowsToJson(*stated.shape);
    return stated;
}

ReadError errorOf(const JsonFault &fault, int longestSide)
{
    using enum ReadError::Cause;
    if (!fault.flaw)
        return {.cause = BadJson, .text = QString::fromUtf8(fault.field).toStdU32String()};
    return fault.puzzle ? ReadError{.cause = Flawed, .flaw = *fault.flaw, .puzzle = *fault.puzzle}
                        : ReadError{.cause = TooLarge, .expected = longestSide};
}

ReadResult<BoardText> readJsonBoard(QJsonObject object, const ReadOptions &options)
{
    const ReadResult<PuzzleSettings> stated = settingsOf(object, options.chosen);
    if (!stated)
        return tl::unexpected(stated.error());
    const PuzzleSettings settings = options.chosen.over(*stated);
    const bool isCustom = object.contains(u"shape") || object.contains(u"taps");
    const bool hasPicture = object.value(u"goal").isArray();

    // The codec needs every key that a board must fit. The other settings are applied afterwards.
    object[u"rule"] = QString::fromUtf8(keyword(isCustom ? stated->rule.value_or(Rule::Custom) : Rule::Plus));
    if (!hasPicture)
        object[u"goal"] = QString::fromUtf8(keyword(usualGoal(settings.rule.value_or(Rule::Plus))));
    object[u"states"] = settings.states.value_or(2);
    object.remove(u"wrap");
    ReadResult<Puzzle> puzzle =
        puzzleFromJson(object, options.longestSide)
            .map_error([&](const JsonFault &fault) { return errorOf(fault, options.longestSide); })
            .and_then([&](Puzzle read) { return settings.applyTo(std::move(read)); });
    if (!puzzle)
        return tl::unexpected(std::move(puzzle.error()));
    if (options.size && options.size != puzzle->size())
        return tl::unexpected(ReadError{.cause = ReadError::Cause::SizeMismatch,
                                        .statedSize = *options.size,
                                        .actualSize = puzzle->size()});

    const std::u32string title = text::plainText(
        object.value(object.contains(u"title") ? u"title"_s : u"name"_s).toString().toStdU32String());
    return BoardText{std::move(*puzzle), text::excerpt(title), isCustom || settings.rule || settings.shape,
                     hasPicture || settings.goal};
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
