#include "tests/app/cli/cli_runner.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

bool isFair(const QString &puzzle)
{
    const CliRun explained = runCli(u"explain - --json"_s, puzzle.toUtf8());
    return explained.exit == 0 && !explained.output.contains(u"\"given\""_s);
}

} // namespace

class CliGenerateTest : public QObject
{
    Q_OBJECT

private slots:
    void aDayHasThreeFairPuzzlesOfRisingGrade()
    {
        const QStringList lines =
            runCli(u"generate --daily 2027-01-04"_s).output.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        for (int grade = 0; const QString &line : lines) {
            QCOMPARE(QJsonDocument::fromJson(line.toUtf8())[u"grade"].toInt(), ++grade);
            QVERIFY(isFair(line));
        }
        QVERIFY(runCli(u"generate --daily 2027-02-30"_s).refuses("2027-02-30"));
        QVERIFY(runCli(u"generate --daily 2027-02-03 --size 3x3"_s).refuses("--size"));
    }

    void switchesAndHexagonsAreFairUnlessAParIsAskedFor()
    {
        for (const QString &kind : {u"--rule switches"_s, u"--tiles hex"_s}) {
            QVERIFY(isFair(runCli(u"generate --seed 1 "_s + kind).output));
            const CliRun scrambled = runCli(u"generate --seed 1 --states 3 --par 4 "_s + kind);
            QCOMPARE(runCli(u"solve - --json"_s, scrambled.output.toUtf8()).json()[u"count"].toInt(), 4);
        }
    }
};

FLIPWISE_TEST(CliGenerateTest)
#include "cli_generate_test.moc"
