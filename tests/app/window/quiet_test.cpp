#include "tests/support/suite.h"

#include "tests/support/boards.h"
#include "tests/support/player.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

void openQuietPatterns(const Player &player)
{
    player.goTo("quietPatterns");
    QVERIFY(player.waitForSolver());
}

Plan patternOnShow(const Player &player)
{
    Plan plan;
    for (const Mark &mark : player.marks(Mark::Kind::Planned))
        plan.insert(plan.end(), std::max(1, mark.number), mark.move());
    return plan;
}

} // namespace

class QuietTest : public QObject
{
    Q_OBJECT

private slots:
    void theSolutionsAreCountedForFreeAndShownAsHelp()
    {
        const Puzzle puzzle = Puzzle{{Rule::Plus}, Goal::On, Board({5, 5}, 1)}.after(Plan{Move{0}, Move{12}});
        const Player player(puzzle);
        openQuietPatterns(player);
        QVERIFY(player.reads(u"4 solutions"_s) && player.reads(u"Moves: 2 · 12 · 12 · 18"_s));
        for (int pattern = 0; pattern < 4; ++pattern, player.press(Qt::Key_Right)) {
            QVERIFY(!patternOnShow(player).empty());
            QCOMPARE(puzzle.after(patternOnShow(player)), puzzle);
        }
        QVERIFY(!player.hadHelp());

        player.clickButton(u"showSolutions"_s);
        QVERIFY(player.game().hadHelp());
        for (const std::size_t length : {2, 12, 12, 18}) {
            QCOMPARE(patternOnShow(player).size(), length);
            QVERIFY(solves(puzzle, patternOnShow(player)));
            player.press(Qt::Key_Right);
        }
    }

    void aPatternOfThreeStatesRepeatsMoves()
    {
        const Puzzle puzzle{{.states = 3}, Goal::On, Board({1, 2})};
        const Player player(puzzle);
        openQuietPatterns(player);
        QVERIFY(player.reads(u"3 solutions"_s));
        QCOMPARE(patternOnShow(player).size(), 3U);
        QCOMPARE(puzzle.after(patternOnShow(player)), puzzle);
    }

    void aHugeCountIsAPower()
    {
        // Of the 324 Ls, 100 are enough to reach every board.
        const Player player({{Rule::Trio}, Goal::Off, Board({10, 10}, 1)});
        openQuietPatterns(player);
        QVERIFY(player.reads(u"2²²⁴ solutions"_s));
        QVERIFY(!player.find<QWidget>(u"showSolutions"_s));
    }

    void anUnsolvableBoardBeginsWithItsProof()
    {
        const Player player({{Rule::Plus}, Goal::On, Board::fromRows({"01"})});
        openQuietPatterns(player);
        QVERIFY(player.reads(u"No solution"_s));
        QCOMPARE(player.marks(Mark::Kind::Look).size(), 2U);
    }
};

FLIPWISE_TEST(QuietTest)
#include "quiet_test.moc"
