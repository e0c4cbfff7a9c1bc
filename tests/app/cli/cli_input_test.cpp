#include "app/storage/board_file.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

class CliInputTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAFileAsWindowsSavesIt()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath(u"mein Brett ü 五.TXT"_s));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"█\t.\r\n.\t.\r\n"));
        file.close();
        const CliRun run = runCli(u"solve \"%1\" --json"_s.arg(file.fileName()));
        QCOMPARE(run.json()[u"board"].toArray(), (QJsonArray{u"10"_s, u"00"_s}));
    }

    void solvesASavedGameFromWhereItStands()
    {
        const QString path = QFINDTESTDATA("../storage/samples/plus-1.flipwise");
        const QJsonObject reply = runCli(u"solve \"%1\" --json"_s.arg(path)).json();
        QCOMPARE(reply[u"board"].toArray(), (QJsonArray{u"001"_s, u"110"_s, u"010"_s}));
        QCOMPARE(reply[u"goal"].toString(), u"off"_s);
        QCOMPARE(reply[u"count"].toInt(), 2);
    }

    void waitsForASlowPipe()
    {
        QProcess process;
        process.start(cliPath(), {u"solve"_s, u"-"_s, u"--json"_s});
        process.write("10\n");
        QVERIFY(!process.waitForFinished(300));
        process.write("01\n");
        process.closeWriteChannel();
        QCOMPARE(finishCli(process).json()[u"board"].toArray(), (QJsonArray{u"10"_s, u"01"_s}));
    }

    void badBoardsAreRefused()
    {
        QVERIFY(runCli(u"solve -"_s, "").refuses("no board"));
        QVERIFY(runCli(u"solve -"_s, "101\n0%1\n").refuses("line 2, column 2: “%” is not a cell"));
        QVERIFY(runCli(u"solve -"_s, "10\n01\n\n11\n00").refuses("2 boards"));
        QVERIFY(runCli(u"solve -"_s, QByteArray(1001, '1')).refuses("1000"));
        QVERIFY(runCli(u"solve - --rule trio"_s, "101").refuses("2 × 2"));
    }

    void theLitSymbolIsAskedForAndTaken()
    {
        QVERIFY(runCli(u"solve -"_s, "##\n#o").refuses("--lit '#' or --lit 'o'"));
        QCOMPARE(runCli(u"solve - --json --lit o"_s, "##\n#o").json()[u"board"].toArray(),
                 (QJsonArray{u"00"_s, u"01"_s}));
    }

    void aMissingFileIsNamedWithoutItsEscapes()
    {
        QVERIFY(runCli(u"solve \"no\x1b[2J\nfile\""_s).refuses("no\uFFFD[2J\uFFFDfile: "));
    }

    void anEndlessDeviceIsRefused()
    {
        if (!QFile::exists(u"/dev/zero"_s))
            QSKIP("Needs an endless device.");
        QVERIFY(runCli(u"solve /dev/zero"_s).refuses("16 MiB"));
    }

    void theLimitIsSixteenMiBOfFileOrPaste()
    {
        for (const qsizetype size : {BoardFile::limitInBytes, BoardFile::limitInBytes + 1}) {
            QBuffer buffer;
            buffer.setData(QByteArray(size, '1'));
            QVERIFY(buffer.open(QIODevice::ReadOnly));
            QCOMPARE(BoardFile::read(buffer).has_value(), size == BoardFile::limitInBytes);
        }
        QCOMPARE(BoardFile::fromPaste(u"█."_s).value(), "█.");
        QVERIFY(!BoardFile::fromPaste(QString(BoardFile::limitInBytes / 2, u'█')));
    }
};

FLIPWISE_TEST(CliInputTest)
#include "cli_input_test.moc"
