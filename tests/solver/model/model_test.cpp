#include <QTest>

#include "tests/support/boards.h"

using namespace flipwise;

class ModelTest : public QObject
{
    Q_OBJECT

private slots:
    void plusFlipsACellAndItsEdgeNeighbours()
    {
        Puzzle puzzle{Rule::Plus, Goal::Off, Board({3, 4})};
        puzzle.apply({{1, 1}});
        QCOMPARE(puzzle.board, Board::fromRows({"0100", "1110", "0100"}));
        puzzle.apply({{0, 3}});
        QCOMPARE(puzzle.board, Board::fromRows({"0111", "1111", "0100"}));
    }

    void trioFlipsAnElbowAndItsArms()
    {
        const Puzzle dark{Rule::Trio, Goal::Off, Board({3, 3})};
        const auto after = [&](Turn turn) { return dark.after(std::array{Move{{1, 1}, turn}}).board; };
        QCOMPARE(after(Turn::DownRight), Board::fromRows({"000", "011", "010"}));
        QCOMPARE(after(Turn::DownLeft), Board::fromRows({"000", "110", "010"}));
        QCOMPARE(after(Turn::UpLeft), Board::fromRows({"010", "110", "000"}));
        QCOMPARE(after(Turn::UpRight), Board::fromRows({"010", "011", "000"}));
    }

    void trioSnapsToASquareThatExists()
    {
        QCOMPARE(snapped(Rule::Trio, {3, 3}, {{0, 0}, Turn::UpLeft}).turn, Turn::DownRight);
        QCOMPARE(snapped(Rule::Trio, {3, 3}, {{2, 1}, Turn::DownLeft}).turn, Turn::UpLeft);
        QVERIFY(!isLegal(Rule::Trio, {3, 3}, {{2, 2}, Turn::DownRight}));
        QCOMPARE(allMoves(Rule::Trio, {3, 4}).size(), 24U);
        QCOMPARE(allMoves(Rule::Plus, {3, 4}).size(), 12U);
    }

    void boardsTurnMirrorAndResize()
    {
        const Board board = Board::fromRows({"110", "001"});
        QCOMPARE(board.transposed(), Board::fromRows({"10", "10", "01"}));
        QCOMPARE(board.mirrored(), Board::fromRows({"011", "100"}));
        QCOMPARE(board.inverted(), Board::fromRows({"001", "110"}));
        QCOMPARE(board.resized({3, 2}), Board::fromRows({"11", "00", "00"}));
    }

    void aMoveMadeTwiceDropsOutOfAPlan()
    {
        const Move a{{0, 0}};
        const Move b{{1, 0}};
        QCOMPARE(netPlan({b, a, b, a, b}), Plan{b});
    }

    void aSolutionFollowsThePlayer()
    {
        const Move a{{0, 0}};
        const Move b{{0, 1}};
        const Move c{{0, 2}};
        const Solution solution{{a, c}, 2};
        QCOMPARE(solution.after(a), (Solution{{c}, 1}));
        QCOMPARE(solution.after(b), (Solution{{a, b, c}, 1}));
    }
};

QTEST_APPLESS_MAIN(ModelTest)
#include "model_test.moc"
