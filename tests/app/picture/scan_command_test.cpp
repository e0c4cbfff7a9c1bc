#include "tests/support/suite.h"

#include "tests/app/cli/cli_runner.h"
#include "tests/support/drawn_game.h"

#include <QBuffer>
#include <QJsonArray>
#include <QPainter>
#include <QTemporaryDir>

namespace flipwise::test {

using namespace Qt::StringLiterals;

class ScanCommandTest : public QObject
{
    Q_OBJECT

    const Board m_board = Board::fromRows({"01000", "11100", "01010", "00111", "00010"});
    const DrawnGame m_game = drawGame(m_board, 4);
    const QImage m_image{reinterpret_cast<const uchar *>(m_game.values.data()), m_game.width, m_game.height,
                         QImage::Format_RGB32};
    QTemporaryDir m_folder;

    static QByteArray encoded(const QImage &image, const char *format)
    {
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

    CliRun scanOf(const QByteArray &bytes, const QString &options = {}) const
    {
        QFile file(m_folder.filePath(u"picture"_s));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.flush())
            return {};
        return runCli(u"scan \"%1\" %2"_s.arg(file.fileName(), options));
    }

    static Board boardIn(const CliRun &run)
    {
        std::vector<std::string> rows;
        for (const QString &row : run.output.split(u'\n', Qt::SkipEmptyParts))
            rows.push_back(row.toStdString());
        return Board::fromRows(rows);
    }

private slots:
    void printsRowsFromEachFormat()
    {
        for (const char *format : {"png", "jpeg", "bmp"}) {
            const CliRun run = scanOf(encoded(m_image, format));
            QCOMPARE(run.exit, 0);
            QVERIFY(isRenamed(boardIn(run), m_board));
        }
    }

    void solveReadsBothKindsOfOutput()
    {
        const DrawnGame game = drawGame(boardOfLooks({4, 4}, 3, 1), 4);
        const QImage image(reinterpret_cast<const uchar *>(game.values.data()), game.width, game.height,
                           QImage::Format_RGB32);
        for (const QString &option : {u""_s, u"--json"_s}) {
            const CliRun solved =
                runCli(u"solve - --json"_s, scanOf(encoded(image, "png"), option).output.toUtf8());
            QCOMPARE(solved.json()[u"states"].toInt(), 3);
        }
    }

    void givesCornersInThePixelsOfAVeryLargePicture()
    {
        QImage image(5000, 4200, QImage::Format_Grayscale8);
        image.fill(Qt::black);
        QPainter painter(&image);
        for (const Cell cell : m_board.cells())
            painter.fillRect(1010 + 400 * cell.column, 610 + 400 * cell.row, 380, 380,
                             m_board.isLit(cell) ? Qt::white : Qt::darkGray);
        painter.end();
        const QJsonObject json = scanOf(encoded(image, "jpeg"), u"--json"_s).json();
        QCOMPARE(json[u"board"][1].toString(), u"11100"_s);
        QVERIFY(std::abs(json[u"corners"][4].toInt() - 3000) < 20);
        QVERIFY(std::abs(json[u"corners"][5].toInt() - 2600) < 20);
    }

    void saysWhenItIsNotSure()
    {
        const CliRun run = scanOf(encoded(m_image, "png"), u"--size 4x5"_s);
        QCOMPARE(run.exit, 3);
        QCOMPARE(boardIn(run).rows(), 4);
        QVERIFY(run.errors.contains(u"not sure"));
    }

    void refusesWhatItCannotRead()
    {
        for (const char *format : {"png", "jpeg", "bmp"}) {
            const QByteArray whole = encoded(m_image, format);
            const CliRun run = scanOf(whole.first(whole.size() * 3 / 4));
            QCOMPARE(run.exit, 2);
            QVERIFY2(run.errors.contains(u"damaged"), format);
        }
        QImage huge(8000, 6500, QImage::Format_Mono);
        huge.fill(0);
        QVERIFY(scanOf(encoded(huge, "png")).refuses("50 megapixels"));
        QVERIFY(scanOf(encoded(huge.copy(0, 0, 90, 90), "png")).refuses("No board"));
        QImage deep(5000, 4100, QImage::Format_Grayscale16);
        deep.fill(0);
        QVERIFY(scanOf(encoded(deep, "png")).refuses("16 bits"));
        QVERIFY(scanOf(QByteArray(17'000'000, 'x')).refuses("16 MiB"));
        QVERIFY(scanOf("010\n111\n010\n").refuses("no picture"));
        QVERIFY(
            scanOf("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>").refuses("no picture"));
    }

    void refusesBadOptions()
    {
        const QByteArray png = encoded(m_image, "png");
        for (const char *corners : {"1,2,3", "0,0,9,0,9,9,0,nan", "0,0,0,9,9,9,9,0", "0,0,9,0,0,9,9,9"})
            QVERIFY(scanOf(png, u"--corners "_s + QLatin1StringView(corners)).refuses("clockwise"));
        QVERIFY(scanOf(png, u"--corners 0,0,9000,0,9000,90,0,90"_s).refuses("outside"));
        QVERIFY(scanOf(png, u"--size 41x3"_s).refuses("at most 40"));
        QVERIFY(scanOf(png, u"--states 10"_s).refuses("--states"));
    }
};

FLIPWISE_TEST(ScanCommandTest)

} // namespace flipwise::test

#include "scan_command_test.moc"
