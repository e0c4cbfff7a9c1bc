#include "tests/app/cli/cli_runner.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace flipwise::test;
using namespace Qt::StringLiterals;

class CliUsageTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandHasHelpAndVersion()
    {
        for (const QString &command : {u""_s, u"solve "_s, u"explain "_s, u"judge "_s, u"generate "_s}) {
            const CliRun help = runCli(command + u"--help"_s);
            QCOMPARE(help.exit, 0);
            QVERIFY2(help.output.startsWith(u"Usage: flipwise-cli %1[options]"_s.arg(command)),
                     qPrintable(help.output));
            QCOMPARE(runCli(command + u"--version"_s).output,
                     QStringLiteral("flipwise-cli " FLIPWISE_VERSION "\n"));
        }
    }

    void badUsageIsRefused_data()
    {
        QTest::addColumn<QByteArray>("words");
        const auto usage = [](const char *arguments, const char *words) {
            QTest::newRow(arguments) << QByteArray(words);
        };
        usage(" ", "--help");
        usage("play", "solve, explain, judge, generate");
        usage("--json", "json");
        usage("solve", "FILE is missing");
        usage("solve - extra", "extra");
        usage("solve - --rule", "--rule");
        usage("solve - --rule square", "plus, trio");
        usage("solve - --goal up", "on, off");
        usage("solve - --method guess", "optimal, reasoning, chase, sweep, rounds, astar, bfs");
        usage("solve - --time-limit -1", "seconds");
        usage("solve - --time-limit nan", "seconds");
        usage("solve - --states 10", "from 2 to 9");
        usage("solve - --shape 12/1", "rows of 0 and 1");
        usage("solve - --shape 11/11", "odd");
        usage("solve - --shape 111 --rule trio", "--shape cannot be used with --rule");
        usage("solve - --rule custom", "needs a shape");
        usage("judge file", "file");
        usage("generate --size 5x", "5x7");
        usage("generate --size 1001x2", "1000");
        usage("generate --size 1x9 --rule trio", "2 × 2");
        usage("generate --par 0", "from 1");
        usage("generate --seed -1", "from 0");
    }

    void badUsageIsRefused()
    {
        QFETCH(QByteArray, words);
        QVERIFY(runCli(QString::fromUtf8(QTest::currentDataTag()), "10\n01\n").refuses(words.constData()));
    }

    void theLocaleCSwitchesTranslationOff()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows does not take its language from these variables.");
#endif
        const auto helpUnder = [](const QString &locale) {
            QProcess process;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(u"LANGUAGE"_s, u"de"_s);
            environment.insert(u"LC_ALL"_s, locale);
            process.setProcessEnvironment(environment);
            process.start(cliPath(), {u"judge"_s, u"--help"_s});
            return finishCli(process).output;
        };
        QVERIFY(helpUnder(u"C"_s).contains(u"Show this help"));
        QVERIFY(!helpUnder(u"C.UTF-8"_s).contains(u"Show this help"));
    }

    void aFailedWriteIsAnError()
    {
        const QString full = u"/dev/full"_s;
        if (!QFile::exists(full))
            QSKIP("Needs a device that is always full.");
        for (const QString &arguments :
             {u"solve -"_s, u"solve - --method bfs"_s, u"generate"_s, u"judge"_s, u"--help"_s}) {
            QProcess process;
            process.setStandardOutputFile(full);
            startCli(process, arguments, "1\n2 2\n10\n01\n");
            QVERIFY(finishCli(process).refuses("cannot be written"));
        }
    }
};

FLIPWISE_TEST(CliUsageTest)
#include "cli_usage_test.moc"
