// The program that `flipwise-cli scan` hands over to.

#include "app/picture/picture.h"
#include "app/system/os.h"
#include "app/terminal/arguments.h"
#include "app/wording/languages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLoggingCategory>

#include <cmath>

namespace flipwise::cli {

using namespace Qt::StringLiterals;

namespace {

class ScanCommand
{
    Q_DECLARE_TR_FUNCTIONS(ScanCommand)

public:
    static Exit run(const QStringList &words)
    {
        Arguments arguments(words, syntax());
        scan::Given given{.size = arguments.size(u"size"_s),
                          .mostLooks = arguments.number(u"states"_s, 2, maxStates)};
        if (const std::optional<Exit> exit = arguments.exitEarly())
            return *exit;
        if (given.size && given.size->longerSide() > scan::maxScanSide)
            return Console::refuse(
                tr("--size takes at most %1 rows and columns here.").arg(scan::maxScanSide));
        if (const std::optional<QString> text = arguments.text(u"corners"_s)) {
            given.corners = cornersIn(*text);
            if (!given.corners)
                return Console::refuse(
                    tr("--corners takes X,Y for each of the board's four corners, clockwise "
                       "from the top left, not “%1”.")
                        .arg(*text));
        }

        const QString path = arguments.operand();
        const Picture::Opened picture = Picture::read(path);
        if (!picture)
            return Console::refuse(path + u": "_s + picture.error());
        if (given.corners && !areAround(*given.corners, picture->size()))
            return Console::refuse(tr("The corners lie outside the picture, which has %1 × %2 pixels.")
                                       .arg(picture->size().width())
                                       .arg(picture->size().height()));
        const std::optional<scan::Reading> reading = picture->scan(given);
        if (!reading)
            return Console::refuse(path + u": "_s
                                   + tr("No board was found. Point it out with --corners and --size."));
        return print(*reading, arguments.isSet(u"json"_s));
    }

private:
    static Syntax syntax()
    {
        return {tr("Prints the board that a screenshot or photo shows, as rows that solve reads.\n"
                   "Cells that look alike get the same digit, from 0 for the dullest.\n"
                   "The exit status is 0 if the reading is sure, 3 if it is not, and 2 without a board."),
                {{u"corners"_s, tr("The board's outer corners in pixels, clockwise from the top left."),
                  u"X,Y,X,Y,X,Y,X,Y"_s},
                 {u"size"_s, tr("The board's rows and columns."), u"RxC"_s},
                 {u"states"_s, tr("The most looks that the cells may have."), u"N"_s},
                 {u"json"_s, tr("Print the board and its corners as JSON.")}},
                tr("PICTURE"),
                tr("A PNG, JPEG, GIF or BMP file.")};
    }

    static std::optional<scan::Corners> cornersIn(const QString &text)
    {
        const QStringList numbers = text.split(u',');
        bool isValid = numbers.size() == 8;
        const auto number = [&](int index) {
            bool isNumber = false;
            const double value = numbers.value(index).toDouble(&isNumber);
            isValid = isValid && isNumber && std::isfinite(value);
            return value;
        };
        scan::Corners corners;
        for (int index = 0; index < 4; ++index)
            corners[index] = {number(2 * index), number(2 * index + 1)};
        return isValid && scan::isConvex(corners) ? std::optional(corners) : std::nullopt;
    }

    /// A board that fills the picture may reach a little beyond it.
    static bool areAround(const scan::Corners &corners, QSizeF size)
    {
        const QRectF room(QPointF(size.width(), size.height()) * -0.1, size * 1.2);
        return std::ranges::all_of(corners,
                                   [&](scan::Point corner) { return room.contains(corner.x, corner.y); });
    }

    static Exit print(const scan::Reading &reading, bool asJson)
    {
        const Exit exit = reading.isSure ? Exit::Done : Exit::GaveUp;
        QStringList rows;
        for (const std::string &row : reading.board.toRows())
            rows << QString::fromStdString(row);
        if (!asJson) {
            if (!reading.isSure)
                std::ignore = Console::refuse(tr("This reading is not sure. Compare it with the picture."));
            const QString header = reading.looks > 2 ? u"states=%1\n"_s.arg(reading.looks) : QString();
            return Console::print(header + rows.join(u'\n') + u'\n', exit);
        }
        QJsonArray corners;
        for (const scan::Point corner : reading.corners)
            corners << qRound(corner.x) << qRound(corner.y);
        const QJsonObject json{{u"board"_s, QJsonArray::fromStringList(rows)},
                               {u"states"_s, std::max(2, reading.looks)},
                               {u"corners"_s, corners},
                               {u"sure"_s, reading.isSure}};
        return Console::print(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() + '\n', exit);
    }
};

} // namespace

} // namespace flipwise::cli

int main(int argc, char *argv[])
{
    using namespace Qt::StringLiterals;
    flipwise::os::keepArgumentBytes({argv, argv + argc});
    QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(u"flipwise-cli"_s);
    QLoggingCategory::setFilterRules(u"qt.gui.*=false"_s);
    const flipwise::Translation translation;
    const QStringList words = QStringList{u"flipwise-cli scan"_s} + QCoreApplication::arguments().mid(1);
    return static_cast<int>(flipwise::cli::ScanCommand::run(words));
}
