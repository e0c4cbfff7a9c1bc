#include "app/formats/board_file.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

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

    void aSavedGameMayComeThroughStandardInput()
    {
        QFile file(QFINDTESTDATA("../storage/samples/plus-1.flipwise"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray game = file.readAll();
        QCOMPARE(runCli(u"solve - --json"_s, game).output,
                 runCli(u"solve \"%1\" --json"_s.arg(file.fileName())).output);
        QVERIFY(runCli(u"solve -"_s, game.replace("applied", "applies")).refuses("applied"));
    }

    void waitsForSlowPipesThatDoNotBlock()
    {
        QProcess process;
#ifdef Q_OS_UNIX
        process.setChildProcessModifier([] {
            for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
                fcntl(stream, F_SETFL, O_NONBLOCK);
        });
#endif
        process.start(cliPath(), {u"solve"_s, u"-"_s, u"--json"_s, u"--size"_s, u"2x2"_s});
        process.write("10\n");
        QVERIFY(!process.waitForFinished(300));
        // The answers are more than a pipe holds.
        process.write("01\n" + QByteArray("10\n01\n").repeated(1999));
        process.closeWriteChannel();
        QCOMPARE(finishCli(process).output.count(uR"("board":["10","01"])"), 2000);
    }

    void opensAFileOfAnyName()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir folder;
        for (const QString &name : {u":a.txt"_s, u"$(printf 'gr\\366\\337e')"_s}) {
            QProcess shell;
            shell.setWorkingDirectory(folder.path());
            shell.start(u"sh"_s,
                        {u"-c"_s, uR"(echo 10/01 > %1; "$0" solve %1 --json; rm %1)"_s.arg(name), cliPath()});
            QCOMPARE(finishCli(shell).json()[u"board"].toArray(), (QJsonArray{u"10"_s, u"01"_s}));
        }
#else
        QSKIP("Other systems do not allow these names.");
#endif
    }

    void badBoardsAreRefused()
    {
        QVERIFY(runCli(u"solve -"_s, "").refuses("no board"));
        QVERIFY(runCli(u"solve -"_s, "101\n0%1\n").refuses("line 2, column 2: “%” is not a cell"));
        QVERIFY(runCli(u"solve -"_s, QByteArray(1001, '1')).refuses("1000"));
        QVERIFY(runCli(u"solve - --wrap"_s, (QByteArray(101, '1') + '\n').repeated(2)).refuses("100 × 100"));
        QVERIFY(runCli(u"solve - --rule trio"_s, "101").refuses("2 × 2"));
    }

    void aRefusalNamesTheOptionThatSettlesIt()
    {
        QVERIFY(runCli(u"solve -"_s, "101010101").refuses("--size 3x3 or --size 1x9"));
        QVERIFY(runCli(u"solve -"_s, "102\n310").refuses("--states 4"));
        QVERIFY(runCli(u"solve -"_s, "142\n311").refuses("--symbols 1234"));
        QCOMPARE(runCli(u"solve - --json --symbols 1234"_s, "142\n311").json()[u"board"].toArray(),
                 (QJsonArray{u"031"_s, u"200"_s}));
        QVERIFY(runCli(u"solve -"_s, "Not a torus\n11").refuses("--ignore-unknown"));
        QCOMPARE(runCli(u"solve - --json --ignore-unknown"_s, "Not a torus\n11").json()[u"count"].toInt(-1),
                 0);
        QVERIFY(runCli(u"solve -"_s, "[(0, 1), (1, 1), (1, 0)]").refuses("--size 3x2"));
        QCOMPARE(runCli(u"solve - --json --size 3"_s, "101010101").json()[u"board"].toArray().size(), 3);
    }

    void switchesAreAnsweredByName()
    {
        const QByteArray text = "rule=switches goal=off\n101\nLeft: 1 2\nRight: 2 3\nAll: 1 2 3\n";
        const CliRun run = runCli(u"solve - --json"_s, text);
        QCOMPARE(run.json()[u"moves"].toArray(), (QJsonArray{u"Left"_s, u"Right"_s}));
        QCOMPARE(runCli(u"solve - --json"_s, run.output.toUtf8()).output, run.output);
        QVERIFY(runCli(u"solve -"_s, text).output.endsWith(u"1. Left\n2. Right\n"));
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
        // UTF-32 fills the limit with the fewest characters, which are dear under AddressSanitizer.
        const QByteArray full = QByteArray("\xff\xfe\0\0", 4)
                                + QByteArray("1\0\0\0", 4).repeated(BoardFile::limitInBytes / 4 - 1);
        QCOMPARE(full.size(), BoardFile::limitInBytes);
        QVERIFY(BoardFile::decode(full));
        QVERIFY(BoardFile::decode(full + '1').error().contains(u"16 MiB"));
        QCOMPARE(BoardFile::fromPaste(u"█."_s).value(), u"█."_s);
        QVERIFY(!BoardFile::fromPaste(QString(BoardFile::limitInBytes / 2, u'█')));
    }
};

FLIPWISE_TEST(CliInputTest)
#include "cli_input_test.moc"
