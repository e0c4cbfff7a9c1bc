#include "app/formats/board_file.h"

#include "app/formats/puzzle_json.h"
#include "app/system/os.h"
#include "solver/text/reader.h"

#include <QJsonDocument>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QTextStream>

#include <map>
#include <string_view>

namespace flipwise {

using namespace Qt::StringLiterals;

namespace {

using text::Cause;

/// The first that an object has holds its board.
constexpr text::Span boardKeys = U"board grid cells lights matrix start rows";
/// What `solve` and `explain` add beside "status".
constexpr text::Span answerKeys = U"status count moves witness witnesses reason steps";

tl::unexpected<ReadError> faultAtKey(Cause cause, const QString &key)
{
    return tl::unexpected(
        ReadError{.cause = cause, .text = text::excerpt(text::plainText(key.toStdU32String()))});
}

/// A row is a string, or an array of its cells. It is empty if any of those has no value.
std::u32string rowText(const QJsonValue &row)
{
    QStringList cells;
    for (const QJsonValue cell : row.isArray() ? row.toArray() : QJsonArray{row})
        cells << cell.toVariant().toString();
    return cells.contains(QString()) ? U"" : cells.join(u',').toStdU32String();
}

/// Whether it lists cells, and not rows.
bool isFlatList(const QJsonValue &value)
{
    const auto isRow = [](const QJsonValue &item) { return item.isArray() || item.isString(); };
    const QJsonArray items = value.toArray();
    return std::ranges::none_of(items, isRow);
}

std::vector<std::u32string> rowTexts(const QJsonValue &value)
{
    if (isFlatList(value))
        return {rowText(value)};
    std::vector<std::u32string> rows;
    for (const QJsonValue row : value.toArray())
        rows.push_back(rowText(row));
    return rows;
}

/// In a list of taps or switches.
QString unknownKeyAmong(const QJsonArray &entries)
{
    for (const QJsonValue entry : entries) {
        for (const QString &key : entry.toObject().keys()) {
            if (key != u"at" && key != u"name" && key != u"flips")
                return key;
        }
    }
    return {};
}

/// Sorts the members of an object into the parts of a board.
class Sorter
{
public:
    /// Returns the name of a key that it does not know, if there is one.
    QString take(const QString &key, const QJsonValue &value)
    {
        const std::u32string name = key.toStdU32String();
        const bool isList = value.isArray();
        if (text::isAmong(name, boardKeys) && (isList || value.isString()) && m_parts.rows.empty()) {
            m_parts.rows = rowTexts(value);
            m_parts.isFlat = isFlatList(value);
        } else if (isList && text::isAmong(name, U"goal target") && m_parts.picture.empty()) {
            m_parts.picture = rowTexts(value);
        } else if (isList && (key == u"locked" || key == u"taps" || key == u"switches")) {
            m_wiring[key] = value;
            return unknownKeyAmong(value.toArray());
        } else if (isList && text::isAmong(name, U"shape kernel stencil size symbols")) {
            m_parts.settings.emplace_back(name, joined(value));
        } else if (isList || value.isObject()) {
            return text::isAmong(name, U"corners solution") ? QString() : key;
        } else {
            m_parts.settings.emplace_back(name, value.toVariant().toString().toStdU32String());
        }
        return {};
    }

    ReadResult<BoardText> read(const QString &prose, const ReadOptions &options)
    {
        if (m_parts.rows.empty())
            return tl::unexpected(ReadError{Cause::NoBoard});
        m_wiring[u"rule"] = m_wiring.contains(u"taps") ? u"custom"_s : u"plus"_s;
        if (m_wiring.contains(u"switches"))
            m_wiring[u"rule"] = u"switches"_s;
        const auto wiring = rulesFromJson(m_wiring);
        if (!wiring)
            return faultAtKey(Cause::BadJson, QString::fromUtf8(wiring.error().field));
        m_parts.wiring = *wiring;
        m_parts.settings.emplace_back(U"", prose.toStdU32String());
        return readParts(m_parts, options);
    }

private:
    /// A list of rows as "010/111/010", and any other as "4,5".
    static std::u32string joined(const QJsonValue &list)
    {
        std::u32string all;
        for (std::u32string row : rowTexts(list)) {
            if (!isFlatList(list))
                std::erase(row, U',');
            all += (all.empty() ? U"" : U"/") + row;
        }
        return all;
    }

    BoardParts m_parts;
    QJsonObject m_wiring;
};

ReadResult<BoardText> readJsonBoard(const QJsonObject &object, const QString &prose,
                                    const ReadOptions &options)
{
    Sorter sorter;
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (object.contains(u"status") && text::isAmong(member.key().toStdU32String(), answerKeys))
            continue;
        if (const QString unknown = sorter.take(member.key(), member.value());
            !unknown.isEmpty() && !options.ignoresUnknown)
            return faultAtKey(Cause::UnknownName, unknown);
    }
    return sorter.read(prose, options);
}

/// Those of a list, also as in {"levels": [...]}, or else the document's one.
QJsonArray objectsOf(const QJsonDocument &document)
{
    const QJsonObject object = document.object();
    const QJsonArray inner = object.size() == 1 ? object.begin().value().toArray() : document.array();
    return inner.at(0).isObject() || document.isArray() ? inner : QJsonArray{object};
}

TextPosition positionIn(const QByteArray &bytes, qsizetype offset)
{
    const QByteArray earlier = bytes.left(offset);
    return {static_cast<int>(earlier.count('\n')) + 1,
            static_cast<int>(QString::fromUtf8(earlier.mid(earlier.lastIndexOf('\n') + 1)).toUcs4().size())
                + 1};
}

QJsonValue parsedValue(std::string_view json)
{
    return QJsonDocument::fromJson('[' + QByteArrayView(json).toByteArray() + ']')[0];
}

/// In a valid document, the first key that one object has twice with different values, with its quotes. Qt's
/// parser keeps the last value, and does not tell.
std::string_view contradictedKey(std::string_view json)
{
    struct Container
    {
        std::map<QString, std::string_view> values;
        /// Of the member that is being read. An array has none.
        std::string_view key;
        std::size_t valueStart = 0;
    };
    std::vector<Container> open;
    std::string_view lastString;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char sign = json[at];
        if (sign == '"') {
            const std::size_t start = at;
            while (json[++at] != '"')
                at += json[at] == '\\' ? 1 : 0;
            lastString = json.substr(start, at + 1 - start);
        } else if (sign == '{' || sign == '[') {
            open.emplace_back();
        } else if (sign == ':') {
            open.back().key = lastString;
            open.back().valueStart = at + 1;
        } else if ((sign == ',' || sign == '}') && !open.back().key.empty()) {
            auto &[values, key, start] = open.back();
            const std::string_view value = json.substr(start, at - start);
            const std::string_view earlier = std::exchange(values[parsedValue(key).toString()], value);
            if (!earlier.empty() && parsedValue(earlier) != parsedValue(value))
                return key;
        }
        if (sign == '}' || sign == ']')
            open.pop_back();
    }
    return {};
}

/// The document that starts at `end`, which then moves past it.
ReadResult<QJsonDocument> takeDocument(const QByteArray &bytes, qsizetype &end)
{
    const qsizetype start = std::exchange(end, bytes.size());
    const auto part = [&] { return QByteArray::fromRawData(bytes.data() + start, end - start); };
    QJsonParseError fault;
    QJsonDocument document = QJsonDocument::fromJson(part(), &fault);
    if (fault.error == QJsonParseError::GarbageAtEnd) {
        end = start + fault.offset;
        document = QJsonDocument::fromJson(part(), &fault);
    }
    if (document.isNull())
        return tl::unexpected(ReadError{.cause = Cause::JsonSyntax,
                                        .position = positionIn(bytes, start + std::max(fault.offset - 1, 0)),
                                        .text = fault.errorString().toStdU32String()});
    if (const std::string_view key = contradictedKey({bytes.data() + start, bytes.data() + end});
        !key.empty()) {
        auto refusal = faultAtKey(Cause::StatedTwice, parsedValue(key).toString());
        refusal.value().position = positionIn(bytes, key.data() - bytes.data());
        return refusal;
    }
    return document;
}

/// From `start` to the end of the bytes.
Boards readDocuments(const QByteArray &bytes, qsizetype start, const QString &prose,
                     const ReadOptions &options)
{
    // Each array takes far more memory than text, and no puzzle within the limit of a file has so many.
    constexpr int mostArrays = 2'000'000;
    if (bytes.count('[') + bytes.count('{') > mostArrays)
        return tl::unexpected(ReadError{.cause = Cause::TooManyCells, .expected = mostArrays});
    std::vector<BoardText> boards;
    for (qsizetype end = start; end < bytes.size(); start = end) {
        const ReadResult<QJsonDocument> document = takeDocument(bytes, end);
        if (!document)
            return tl::unexpected(document.error());
        for (const QJsonValue object : objectsOf(*document)) {
            ReadResult<BoardText> board = readJsonBoard(object.toObject(), prose, options);
            if (boards.size() == maxBoardsInText)
                return tl::unexpected(ReadError{.cause = Cause::TooManyBoards, .expected = maxBoardsInText});
            if (!board) {
                const QByteArray key = '"' + QString::fromStdU32String(board.error().text).toUtf8() + '"';
                const qsizetype place = bytes.left(end).indexOf(key, start);
                board.error().position = positionIn(bytes, std::max(place, start));
                return tl::unexpected(std::move(board.error()));
            }
            boards.push_back(std::move(*board));
        }
    }
    return boards.empty() ? tl::unexpected(ReadError{Cause::NoBoard}) : Boards(std::move(boards));
}

/// Reads objects that have a board: one, a list, or one after another. Unlike a stored file, an object may
/// leave out its rule and goal. Nothing if the text does not begin like one.
std::optional<Boards> readJsonBoards(const QString &text, const ReadOptions &options)
{
    static const QRegularExpression opening(uR"(\G(?:json)?[\s\x{FEFF}]*+(\[?\s*+\{\s*+"[^"]*+"\s*+:))"_s);
    // A fence of Markdown may stand around it, with prose outside.
    const bool isFenced = text.count(u"```") == 2 && !opening.match(text).hasMatch();
    const qsizetype start = opening.match(text, isFenced ? text.indexOf(u"```") + 3 : 0).capturedStart(1);
    const qsizetype end = isFenced ? text.lastIndexOf(u"```") : text.size();
    if (start < 0)
        return std::nullopt;
    return readDocuments(text.first(end).toUtf8(), text.first(start).toUtf8().size(),
                         text.first(start) + text.sliced(end), options);
}

} // namespace

BoardFile::Text BoardFile::read(const QString &path, const std::stop_token &stop)
{
    if (path.isEmpty())
        return tl::unexpected(tr("The file name is empty."));
    return os::readFile(path, limitInBytes + 1, stop)
        .map_error([](const QString &why) { return tr("The file cannot be read: %1.").arg(why); })
        .and_then(decode);
}

BoardFile::Text BoardFile::decode(const QByteArray &bytes)
{
    if (bytes.size() > limitInBytes)
        return tooLong();
    QString text = QTextStream(bytes).readAll();
    const qsizetype fault =
        text.contains(QChar::Null) ? text.indexOf(QChar::Null) : text.indexOf(QChar::ReplacementCharacter);
    if (fault < 0 && !text.contains(u"<svg"))
        return text;
    if (QMimeDatabase().mimeTypeForData(bytes).name().startsWith(u"image/"))
        return tl::unexpected(tr("This is a picture. “flipwise-cli scan” turns it into rows."));
    if (fault < 0)
        return text;
    return tl::unexpected(tr("At line %1, this is not Unicode text. Save it as text or CSV, in UTF-8.")
                              .arg(text.first(fault).count(u'\n') + 1));
}

BoardFile::Text BoardFile::fromPaste(const QString &text)
{
    return text.size() > limitInBytes || text.toUtf8().size() > limitInBytes ? Text(tooLong()) : text;
}

Boards BoardFile::boards(const QString &text, const ReadOptions &options)
{
    std::optional<Boards> fromJson = readJsonBoards(text, options);
    return fromJson ? std::move(*fromJson) : readBoards(text.toStdU32String(), options);
}

bool BoardFile::holdsGame(const QString &text)
{
    return text.contains(u"flipwise-game")
           && QJsonDocument::fromJson(text.toUtf8())[u"format"].toString() == u"flipwise-game";
}

QString BoardFile::write(const Puzzle &puzzle)
{
    if (fitsInRows(puzzle))
        return QString::fromStdString(writeRows(puzzle));
    return QString::fromUtf8(QJsonDocument(puzzleToJson(puzzle)).toJson(QJsonDocument::Compact)) + u'\n';
}

tl::unexpected<QString> BoardFile::tooLong()
{
    return tl::unexpected(tr("The text is too long: the limit is %1 MiB.").arg(limitInMiB));
}

} // namespace flipwise
