#include "app/formats/board_file.h"

#include "app/formats/json_boards.h"
#include "app/formats/puzzle_json.h"
#include "app/system/os.h"

#include <QJsonDocument>
#include <QMimeDatabase>
#include <QTextStream>

namespace flipwise {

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
