#include "tests/support/suite.h"

#include "solver/generate/daily.h"
#include "solver/generate/logic.h"
#include "solver/generate/presets.h"
#include "solver/model/flaw.h"
#include "solver/solve.h"
#include "tests/solver/reasons/plans.h"
#include "tests/support/logic_recipe.h"

using namespace flipwise;
using namespace flipwise::test;

namespace {

QString rowsInALine(const Board &board)
{
    QStringList rows;
    for (const std::string &row : board.toRows())
        rows << QString::fromStdString(row);
    return rows.join(u'/');
}

} // namespace

class LogicTest : public QObject
{
    Q_OBJECT

private slots:
    void eachGradeHasOnePlanAndNeedsNoGuess_data()
    {
        QTest::addColumn<bool>("isTrio");
        QTest::addColumn<int>("grade");
        // Players compare their daily puzzles, so a seed keeps its board.
        QTest::addColumn<QString>("board");
        QTest::newRow("plus 1") << false << 1 << "01110/10111/10111/00111";
        QTest::newRow("plus 2") << false << 2 << "01000/11011/11000/01001";
        QTest::newRow("plus 3") << false << 3 << "11110/00101/00101/01100";
        QTest::newRow("trio 1") << true << 1 << "11100/11111/01100/01000";
        QTest::newRow("trio 2") << true << 2 << "10000/01001/10000/11001";
        QTest::newRow("trio 3") << true << 3 << "00110/11101/11100/01010";
    }

    void eachGradeHasOnePlanAndNeedsNoGuess()
    {
        QFETCH(bool, isTrio);
        QFETCH(int, grade);
        const auto made = generateLogic(logicRecipe(isTrio ? Rule::Trio : Rule::Plus, {4, 5}, grade, 1));
        QVERIFY(made);
        const auto &[puzzle, solution, madeGrade] = *made;
        QVERIFY(solution.isOptimal() && madeGrade == grade);
        QCOMPARE(solve(puzzle)->count(), solution.count());

        const std::vector<ReasonStep> steps = reasonOut(puzzle, solution, Budget::unlimited());
        QCOMPARE(std::ranges::max(steps, {}, &ReasonStep::grade).grade(), grade);
        // Steps that leave no choice make the plan the only one.
        Checker checker{puzzle, solution.count()};
        QVERIFY(checker.follow(steps) && checker.puzzle.isSolved());

        QTEST(rowsInALine(puzzle.board), "board");
    }

    void theBlankKeepsItsRulesHolesAndGoal()
    {
        const Board picture = Board::fromRows({"_110", "1001", "011_"});
        const Puzzle blank{{.wrap = true, .locked = {{1, 1}}}, Goal::Picture, picture.filled(0), picture};
        const auto made = generateLogic({.blank = blank, .seed = 7, .grade = 1});
        QVERIFY(made && made->puzzle.rules.wrap && made->puzzle.rules.locked.contains({1, 1}));
        QCOMPARE(made->puzzle.after(made->solution.plan).board, picture);
        QCOMPARE(shortestPlans(made->puzzle), std::vector<Plan>(1, made->solution.plan));
    }

    void whatCannotBeMadeIsRefused()
    {
        QCOMPARE(generateLogic(logicRecipe(Rule::Plus, {5, 5}, 4, 1)).error(), GenerateError::Impossible);
        QCOMPARE(generateLogic({.blank = {{.states = 3}, Goal::On, Board({5, 5})}, .grade = 1}).error(),
                 GenerateError::Impossible);
        QCOMPARE(generateLogic(logicRecipe(Rule::Plus, {5, 16}, 1, 1)).error(), GenerateError::OutOfReach);
        QCOMPARE(generateLogic(logicRecipe(Rule::Plus, {1, 1}, 2, 1)).error(), GenerateError::NotFound);

        std::stop_source stopped;
        stopped.request_stop();
        QCOMPARE(generateLogic(logicRecipe(Rule::Trio, {9, 9}, 3, 1), stopped.get_token()).error(),
                 GenerateError::Stopped);
    }

    void switchesAndHexagonsAreFairAtEachGrade()
    {
        for (const Preset preset : {Preset::Switchboard, Preset::Hexagons}) {
            for (int grade = 1; grade <= maxLogicGrade; ++grade) {
                const Generated made = makePuzzle(presetRecipe(preset, grade, 1)).value();
                QVERIFY(!flawOf(made.puzzle));
                QCOMPARE(solve(made.puzzle)->plan, made.solution.plan);
                const auto steps = reasonOut(made.puzzle, made.solution, Budget::unlimited());
                QCOMPARE(std::ranges::max(steps, {}, &ReasonStep::grade).grade(), grade);
            }
        }
    }

    // Players compare their days. If this fails, mend the code and leave the boards.
    void aDayKeepsItsPuzzlesOfRisingGradeAndBothRules()
    {
        using namespace std::chrono_literals;
        QStringList codes;
        std::set<Rule> rules;
        for (const int slot : {0, 1, 2}) {
            const Generated made = nearestPuzzle(fairDailyRecipe(slot, 2027y / 1 / 4));
            QCOMPARE(made.grade, slot + 1);
            rules.insert(made.puzzle.rule());
            codes << rowsInALine(made.puzzle.board);
        }
        QCOMPARE(std::ssize(rules), 2);
        codes << rowsInALine(nearestPuzzle(earlyDailyRecipe(2, 2026y / 12 / 28)).puzzle.board);
        QCOMPARE(codes.join(u' '), u"01011/00100/11110/11001 00101/11110/10001/00000/00101 "
                                   u"000111/111111/001011/111110/111100 11001/01101/01100/11111/01110");
    }
};

FLIPWISE_TEST(LogicTest)
#include "logic_test.moc"
