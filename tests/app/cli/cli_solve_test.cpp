#include "app/formats/board_file.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QRegularExpression>

#include <csignal>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

/// A Trio move is replayed from its three cells alone.
bool reachesGoal(Puzzle puzzle, const QJsonArray &moves)
{
    for (const auto move : moves) {
        const QJsonArray numbers = move.toArray();
        for (int index = 0; index < numbers.size(); index += 2) {
            const Cell cell{numbers[index].toInt() - 1, numbers[index + 1].toInt() - 1};
            if (puzzle.rule() == Rule::Plus)
                puzzle.apply(puzzle.layout().moveAt({cell}));
            else
                puzzle.board.flip(cell);
        }
    }
    return puzzle.isSolved();
}

Puzzle mixed(Rule rule, Size size)
{
    Random random(3);
    return scrambledPuzzle(rule, usualGoal(rule), size, random);
}

QByteArray textOf(const Puzzle &puzzle)
{
    return BoardFile::write(puzzle).toUtf8();
}

} // namespace

class CliSolveTest : public QObject
{
    Q_OBJECT

private slots:
    void jsonIsOneLine()
    {
        const CliRun run = runCli(u"solve - --json"_s, "00\n01\n");
        QCOMPARE(run.output,
                 uR"({"rule":"plus","goal":"on","board":["00","01"],"status":"optimal","count":1,)"
                 R"("lower_bound":1,"moves":[[1,1]]})"
                 "\n"_s);
        QCOMPARE(run.errors, QString());
        QCOMPARE(run.exit, 0);
    }

    void peopleGetAGridOfTapsOrAListOfMoves()
    {
        const QString plus = runCli(u"solve -"_s, "100\n110\n").output;
        QVERIFY(plus.contains(u"proved shortest\nPlus · 2 × 3 · light them all\n"_s));
        QVERIFY(plus.endsWith(u"   1 2 3\n1  . . X\n2  . . .\n"_s));
        QVERIFY(runCli(u"solve - --rule trio"_s, "011\n001\n").output.endsWith(u"\n1. 1,2 · 1,3 · 2,3\n"_s));
        QVERIFY(runCli(u"solve -"_s, "11\n").output.startsWith(u"Already solved"_s));
    }

    void optionsWinOverTheText()
    {
        const QByteArray text = "Flipwise rule=trio goal=on\n11\n10\n";
        const auto ruleAndGoal = [&](const QString &options) {
            const QJsonObject reply = runCli(u"solve - --json "_s + options, text).json();
            return QString(reply[u"rule"].toString() + u' ' + reply[u"goal"].toString());
        };
        QCOMPARE(ruleAndGoal({}), u"trio on"_s);
        QCOMPARE(ruleAndGoal(u"--rule plus --goal=off"_s), u"plus off"_s);
    }

    void optionsMakeAnyMemberOfTheFamily()
    {
        QCOMPARE(runCli(u"solve - --json --states 3 --wrap --shape 011 --goal off"_s, "110").output,
                 uR"({"rule":"custom","shape":["011"],"states":3,"wrap":true,"goal":"off","board":["110"],)"
                 R"("status":"optimal","count":2,"lower_bound":2,"moves":[[1,1],[1,1]]})"
                 "\n"_s);
        QVERIFY(runCli(u"solve - --states 3 --goal off"_s, "11_0").output.contains(u"as often as it says"));
    }

    void theJsonOfAnAnswerReadsAgain()
    {
        const QString first =
            runCli(u"solve - --json"_s, R"({"taps":[{"at":[1,1],"flips":[[1,3],[1,1]]}],)"
                                        R"("board":["1_0"],"goal":["0_1"],"locked":[[1,3]]})")
                .output;
        QVERIFY(first.contains(uR"("count":1)"));
        QCOMPARE(runCli(u"solve - --json"_s, first.toUtf8()).output, first);
    }

    void eachBoardGetsAnAnswerAndTheHighestStatusWins()
    {
        const QByteArray text = "First\n10\n01\n\nSecond \"one\" of three\n10\n\nThird\n11\n11\n";
        const CliRun run = runCli(u"solve - --json"_s, text);
        const QStringList lines = run.output.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(run.exit, 1);
        QCOMPARE(lines.size(), 3);
        const QJsonObject second = CliRun{.output = lines[1]}.json();
        QCOMPARE(second[u"title"].toString(), u"Second \"one\" of three"_s);
        QCOMPARE(second[u"status"].toString(), u"unsolvable"_s);
        QVERIFY(runCli(u"solve -"_s, text).output.contains(u"\n\nBoard 3: Third\nAlready solved"));
        QVERIFY(
            runCli(u"solve - --method sweep"_s, "rule=trio\n10\n01\nrule=plus\n10\n01").refuses("Board 2: "));
    }

    void theGoalSameHasAWitnessForEachState()
    {
        const CliRun run = runCli(u"solve - --json --states 3 --goal same"_s, "10");
        QCOMPARE(run.exit, 1);
        const QJsonArray witnesses = run.json()[u"witnesses"].toArray();
        QCOMPARE(witnesses.size(), 3);
        for (const QJsonValue witness : witnesses)
            QCOMPARE(witness[0][2].toInt() + witness[1][2].toInt(), 3);
        QCOMPARE(runCli(u"solve - --states 3 --goal same"_s, "10").output.count(u"weights show why"), 3);
    }

    void anUnsolvableBoardGetsItsWitness()
    {
        const CliRun run = runCli(u"solve - --json"_s, "10");
        QCOMPARE(run.exit, 1);
        QCOMPARE(run.json()[u"status"].toString(), u"unsolvable"_s);
        QCOMPARE(run.json()[u"witness"].toArray(), (QJsonArray{QJsonArray{1, 1}, QJsonArray{1, 2}}));

        const CliRun plain = runCli(u"solve - --method chase"_s, "10");
        QCOMPARE(plain.exit, 1);
        QVERIFY(plain.output.contains(u"\n1  o X\n"_s));
    }

    void everyMethodSolves()
    {
        for (const auto &[method, rule] : {std::pair{"optimal", Rule::Trio},
                                           {"chase", Rule::Plus},
                                           {"sweep", Rule::Trio},
                                           {"rounds", Rule::Plus},
                                           {"astar", Rule::Plus},
                                           {"bfs", Rule::Trio}}) {
            const Puzzle puzzle = mixed(rule, {3, 3});
            const QJsonObject reply =
                runCli(u"solve - --json --method "_s + QLatin1String(method), textOf(puzzle)).json();
            QVERIFY2(reachesGoal(puzzle, reply[u"moves"].toArray()), method);
            QCOMPARE(reply[u"count"].toInt(), reply[u"moves"].toArray().size());
            QCOMPARE(reply[u"status"].toString(),
                     reply[u"count"] == reply[u"lower_bound"] ? u"optimal"_s : u"solved"_s);
        }
    }

    void aMethodExplainsItself()
    {
        const QString steps = runCli(u"solve - --method chase"_s, "110\n010\n001").output;
        for (const QString &part : {u" → "_s, u"\nChase down\n"_s, u"1. Tap row 2, column 3. "_s})
            QVERIFY2(steps.contains(part), qPrintable(steps));
        QVERIFY(runCli(u"solve - --method sweep"_s, "0").refuses("Trio"));
    }

    void aMethodMayGiveUp()
    {
        const CliRun late =
            runCli(u"solve - --json --method astar --time-limit 0.05"_s, textOf(mixed(Rule::Plus, {20, 20})));
        QCOMPARE(late.exit, 3);
        QCOMPARE(late.json()[u"status"].toString(), u"gave-up"_s);
        QCOMPARE(late.json()[u"reason"].toString(), u"time"_s);

        const CliRun cycle = runCli(u"solve - --method rounds"_s, textOf(mixed(Rule::Plus, {4, 5})));
        QCOMPARE(cycle.exit, 3);
        QVERIFY(cycle.output.contains(u"circle"_s));
    }

    void ctrlCPrintsTheBestPlanSoFar()
    {
#ifdef Q_OS_LINUX
        const Puzzle puzzle = mixed(Rule::Trio, {100, 100});
        QProcess process;
        startCli(process, u"solve - --json --time-limit none"_s, textOf(puzzle));
        const auto catchesInterrupt = [&process] {
            QFile status(u"/proc/%1/status"_s.arg(process.processId()));
            const QString text =
                status.open(QIODevice::ReadOnly) ? QString::fromUtf8(status.readAll()) : QString();
            const QString mask = QRegularExpression(uR"(SigCgt:\s*(\w+))"_s).match(text).captured(1);
            return (mask.toULongLong(nullptr, 16) >> (SIGINT - 1)) % 2 == 1;
        };
        QTRY_VERIFY_WITH_TIMEOUT(catchesInterrupt(), 60'000);
        kill(static_cast<pid_t>(process.processId()), SIGINT);

        const CliRun run = finishCli(process);
        QCOMPARE(run.exit, 0);
        QCOMPARE(run.json()[u"status"].toString(), u"solved"_s);
        QVERIFY(reachesGoal(puzzle, run.json()[u"moves"].toArray()));
#else
        QSKIP("Needs /proc to see when the search has begun.");
#endif
    }

    void explainGivesStepsThatPlayThePlan()
    {
        const Puzzle puzzle = mixed(Rule::Plus, {4, 5});
        const QJsonObject reply = runCli(u"explain - --json"_s, textOf(puzzle)).json();
        QJsonArray played;
        for (const QJsonValue step : reply[u"steps"].toArray()) {
            QVERIFY(step[u"why"].isString() && step[u"play"].isArray() != step[u"skip"].isArray());
            std::ranges::copy(step[u"play"].toArray(), std::back_inserter(played));
        }
        QCOMPARE(played.size(), reply[u"count"].toInt());
        QVERIFY(reachesGoal(puzzle, played));
        QVERIFY(runCli(u"explain -"_s, textOf(puzzle)).output.contains(u"1. "));
    }

    void explainKnowsItsLimits()
    {
        QCOMPARE(runCli(u"explain -"_s, "10").exit, 1);
        QVERIFY(runCli(u"explain - --states 3"_s, "10").refuses("two states"));
        const QJsonObject same = runCli(u"explain - --goal same --json"_s, "110\n100\n000").json();
        QCOMPARE(same[u"goal"].toString(), u"same"_s);
        QCOMPARE(same[u"steps"].toArray().last().toObject()[u"play"].toArray(), same[u"moves"].toArray());
    }

    void judgeAnswersEachTable()
    {
        const CliRun run = runCli(u"judge"_s, "2\n2 2\n00\n00\n2 3\n011\n001\n");
        QCOMPARE(run.output, u"0\n1\n1 2 1 3 2 3\n"_s);
        QCOMPARE(run.exit, 0);
        QVERIFY(runCli(u"judge"_s, "2\n2 2\n00\n00\n2 2\n01\n0x\n").refuses("line 7, column 2"));
    }

    void generateMakesThePar()
    {
        const CliRun made = runCli(u"generate --rule trio --size 4x6 --goal on --par 5 --seed 9"_s);
        QVERIFY(made.output.startsWith(u"Flipwise rule=trio goal=on par=5 seed=9\n"_s));
        const QJsonObject reply = runCli(u"solve - --json"_s, made.output.toUtf8()).json();
        QCOMPARE(reply[u"board"].toArray().size(), 4);
        QCOMPARE(reply[u"count"].toInt(), 5);
        QCOMPARE(reply[u"lower_bound"].toInt(), 5);
        QVERIFY(runCli(u"generate --size 5x5 --par 16"_s).refuses("par 16"));
    }

    void generateReportsItsSeed()
    {
        const QString first = runCli(u"generate"_s).output;
        const QString seed = QRegularExpression(uR"(par=\d+ seed=(\d+))"_s).match(first).captured(1);
        QVERIFY(!seed.isEmpty());
        QCOMPARE(runCli(u"generate --seed "_s + seed).output, first);
    }

    void generateClaimsNoParThatItCannotProve()
    {
        const CliRun made = runCli(u"generate --rule trio --size 100 --seed 1"_s);
        QVERIFY(made.output.startsWith(u"Flipwise rule=trio goal=off best-found="_s));
        QCOMPARE(BoardFile::boards(made.output)->front().puzzle.size(), (Size{100, 100}));
        // Undoing the scramble would take a third as many moves as there are cells.
        const auto figures = QRegularExpression(uR"(best-found=(\d+) at-least=(\d+))"_s).match(made.output);
        QVERIFY(figures.captured(1).toInt() < 3000 && figures.captured(2).toInt() > 1000);
    }

    void generateMakesAnyMemberOfTheFamily()
    {
        for (const QString &options : {u"--states 3 --wrap --par 4"_s, u"--shape 101/010/101 --goal same"_s,
                                       u"--rule lines --size 3x4"_s, u"--logic 2 --rule trio"_s}) {
            const CliRun json = runCli(u"generate --seed 4 --json "_s + options);
            const CliRun text = runCli(u"generate --seed 4 "_s + options);
            QCOMPARE(BoardFile::boards(text.output).value().front().puzzle,
                     BoardFile::boards(json.output).value().front().puzzle);
            QCOMPARE(json.json()[u"seed"].toInt(), 4);
            const QJsonObject solved = runCli(u"solve - --json"_s, json.output.toUtf8()).json();
            QCOMPARE(solved[u"status"].toString(), u"optimal"_s);
            QCOMPARE(solved[u"count"].toInt(), json.json()[u"par"].toInt());
        }
        QVERIFY(runCli(u"generate --logic 1 --states 3"_s).refuses("two states"));
        QVERIFY(runCli(u"generate --logic 1 --par 3"_s).refuses("--logic cannot be used with --par"));
        QVERIFY(runCli(u"generate --shape 0"_s).refuses("nothing to solve"));
        QVERIFY(runCli(u"generate --wrap --size 101"_s).refuses("100 × 100"));
    }
};

FLIPWISE_TEST(CliSolveTest)
#include "cli_solve_test.moc"
