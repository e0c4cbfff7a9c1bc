#include "tests/support/suite.h"

#include "solver/generate/logic.h"
#include "solver/solve.h"
#include "tests/solver/reasons/plans.h"

using namespace flipwise;
using namespace flipwise::test;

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
        const auto &[puzzle, solution] = *made;
        QVERIFY(solution.isOptimal());
        QCOMPARE(solve(puzzle)->count(), solution.count());

        const std::vector<ReasonStep> steps = reasonOut(puzzle, solution, Budget::unlimited());
        QCOMPARE(std::ranges::max(steps, {}, &ReasonStep::grade).grade(), grade);
        // Steps that leave no choice make the plan the only one.
        Checker checker{puzzle, solution.count()};
        QVERIFY(checker.follow(steps) && checker.puzzle.isSolved());

        QStringList rows;
        for (const std::string &row : puzzle.board.toRows())
            rows << QString::fromStdString(row);
        QTEST(rows.join(u'/'), "board");
    }

    void theBlankKeepsItsRulesHolesAndGoal()
    {
        const Board picture = Board::fromRows({"_110", "1001", "011_"});
        const Puzzle blank{{.wrap = true, .locked = {{1, 1}}}, Goal::Picture, picture.filled(0), picture};
        const auto made = generateLogic({blank, 1, 7});
        QVERIFY(made && made->puzzle.rules.wrap && made->puzzle.rules.locked.contains({1, 1}));
        QCOMPARE(made->puzzle.after(made->solution.plan).board, picture);
        QCOMPARE(shortestPlans(made->puzzle), std::vector<Plan>(1, made->solution.plan));
    }

    void whatCannotBeMadeIsRefused()
    {
        QCOMPARE(generateLogic(logicRecipe(Rule::Plus, {5, 5}, 4, 1)).error(), GenerateError::Impossible);
        QCOMPARE(generateLogic({{{.states = 3}, Goal::On, Board({5, 5})}}).error(),
                 GenerateError::Impossible);
        QCOMPARE(generateLogic(logicRecipe(Rule::Plus, {5, 16}, 1, 1)).error(), GenerateError::OutOfReach);
        QCOMPARE(generateLogic(logicRecipe(Rule::Plus, {1, 1}, 2, 1)).error(), GenerateError::NotFound);

        std::stop_source stopped;
        stopped.request_stop();
        QCOMPARE(generateLogic(logicRecipe(Rule::Trio, {9, 9}, 3, 1), stopped.get_token()).error(),
                 GenerateError::Stopped);
    }

    void theDailyRisesThroughTheWeek()
    {
        using namespace std::chrono;
        const sys_days monday = 2027y / January / 4;
        QCOMPARE(dailyLogicRecipe(monday).grade, 1);
        QCOMPARE(dailyLogicRecipe(monday + days(6)).grade, 3);
        for (sys_days day = monday; day < monday + days(6); ++day) {
            const LogicRecipe today = dailyLogicRecipe(day);
            const LogicRecipe tomorrow = dailyLogicRecipe(day + days(1));
            QVERIFY(today.grade <= tomorrow.grade && today.seed != tomorrow.seed);
            QVERIFY(today.blank.rule() != tomorrow.blank.rule());
        }
    }
};

FLIPWISE_TEST(LogicTest)
#include "logic_test.moc"
