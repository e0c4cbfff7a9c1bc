#include <QTest>

#include "solver/solve.h"
#include "tests/support/boards.h"

using namespace flipwise;

class PlusSolverTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesBruteForceOnEveryBoardOfUpTo16Cells()
    {
        for (int rows = 1; rows <= 16; ++rows) {
            for (int columns = 1; rows * columns <= 16; ++columns) {
                const std::vector<int> minima = test::bruteForceMinima(Rule::Plus, {rows, columns});
                for (unsigned bits = 0; bits < minima.size(); ++bits) {
                    const Puzzle puzzle{Rule::Plus, Goal::Off, test::boardFromBits({rows, columns}, bits)};
                    const Answer answer = solve(puzzle);
                    QCOMPARE(answer ? answer->count() : -1, minima[bits]);
                    QVERIFY(answer ? answer->isOptimal() && test::solves(puzzle, answer->plan)
                                   : test::refutes(puzzle, answer.error()));
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(PlusSolverTest)
#include "plus_solver_test.moc"
