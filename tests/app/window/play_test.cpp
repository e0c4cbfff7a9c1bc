#include "tests/support/player.h"
#include "tests/support/suite.h"

#include "app/lessons/lessons.h"
#include "app/levels/level_catalog.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"
#include "ui/widgets/lookup_table.h"
#include "ui/widgets/result_card.h"

#include <QApplication>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

Puzzle scrambled(Rule rule, Goal goal, Size size)
{
    Random random(7);
    return scrambledPuzzle(rule, goal, size, random);
}

Puzzle ofTheFamily(int states, int seed)
{
    Random random(seed);
    return madeSolvable(randomFamilyPuzzle({4, 4}, states, random), random);
}

} // namespace

class PlayTest : public QObject
{
    Q_OBJECT

private slots:
    void aGameIsWonWithTheMouse_data() { addPuzzles(); }
    void aGameIsWonWithTheMouse()
    {
        QFETCH(Puzzle, puzzle);
        const Player player(puzzle);
        const Solution solution = *solve(puzzle);
        for (const Move move : solution.plan) {
            QVERIFY(!player.seesSolved());
            player.click(move);
        }
        QVERIFY(player.seesSolved());
        QVERIFY(player.window().windowTitle().endsWith(u"Flipwise"));
        QVERIFY(player.waitForSolver());
        QVERIFY(player.reads(u"Perfect!"_s));
        QCOMPARE(player.session().records().bests.first().stars, 3);

        player.click(solution.plan.front());
        QCOMPARE(player.game().moveCount(), solution.count());
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!player.seesSolved());
        player.clickButton(u"redo"_s);
        QVERIFY(player.seesSolved());
        QCOMPARE(player.session().records().totals[puzzle.rule()].wins, 1);
    }

    void aGameIsWonWithTheKeyboard_data() { addPuzzles(); }
    void aGameIsWonWithTheKeyboard()
    {
        QFETCH(Puzzle, puzzle);
        const Player player(puzzle);
        const Solution solution = *solve(puzzle);
        for (const Move move : solution.plan) {
            player.press(Qt::Key_Home);
            player.press(Qt::Key_PageUp);
            for (int row = 0; row < player.spotOf(move).cell.row; ++row)
                player.press(Qt::Key_Down);
            for (int column = 0; column < player.spotOf(move).cell.column; ++column)
                player.press(Qt::Key_Right);
            for (int turn = 0; turn < 3 && player.board().cursorMove() != move; ++turn)
                player.press(Qt::Key_R);
            player.press(Qt::Key_Space);
        }
        QVERIFY(player.seesSolved());
    }

    void enterPressesNextLevelAfterAWinByMouse()
    {
        const Player player;
        const Move move = solve(player.game().start())->plan.front();
        player.click(move);
        QVERIFY(player.board().marks().empty());
        QVERIFY(player.reads(LevelCatalog::instance().first().name()));
        QCOMPARE(player.find<ResultCard>()->accessibleName(), u"3 stars and a crown");
        player.press(Qt::Key_Return);
        QVERIFY(player.reads(u"Level 2"_s));
        QCOMPARE(player.game().moveCount(), 0);
    }

    void trioCountsForThePlayer()
    {
        const Player player({{Rule::Trio}, Goal::Off, Board::fromRows({"1100", "1000", "0011"})});
        QTRY_VERIFY(player.reads(u"5 to flip · 3 moves left\n4 flips to spare"_s));
        player.click(Spot{{0, 0}});
        QVERIFY(player.reads(u"2 to flip · 2 moves left\n4 flips to spare"_s));
        player.click(Spot{{0, 2}});
        QVERIFY(player.reads(u"5 to flip · 1 move"_s) && player.reads(u"2 too many"_s));
        player.click(Spot{{0, 2}});
        QVERIFY(player.reads(u"2 moves left"_s));
    }

    void aSolvedDailyComesBackAsItsResult()
    {
        const Player player;
        const auto openWarmUp = [&] {
            player.session().launcher().playDaily(Daily::WarmUp, player.today);
            player.settle();
        };
        openWarmUp();
        QVERIFY(player.reads(u"Easy"_s) && !player.canClick(u"copyResult"_s));
        player.playToPar();
        player.session().launcher().playLevel(LevelCatalog::instance().first());
        openWarmUp();
        QVERIFY(player.reads(u"Perfect!"_s) && player.canClick(u"copyResult"_s));
    }

    void theChaseTableIsThereWhileItHelps()
    {
        const Player player(
            {{Rule::Plus}, Goal::Off, Board::fromRows({"00000", "00000", "00000", "00000", "10001"})});
        QVERIFY(!player.find<LookupTable>());
        player.session().recordBook().finishLesson(Lessons::tableId.toString());
        QTRY_VERIFY(player.find<LookupTable>());
        player.click(Spot{{0, 0}});
        QVERIFY(player.find<LookupTable>() && !player.hadHelp());
        player.click(Spot{{1, 0}});
        QVERIFY(!player.find<LookupTable>());
    }

    void aLockedCellSaysWhyItTakesNoTap()
    {
        const Player player({{.locked = {{0, 0}}}, Goal::On, Board({2, 3})});
        player.click(Spot{{0, 0}});
        QCOMPARE(player.game().moveCount(), 0);
        QVERIFY(player.heard().contains(u"locked"));
    }

    void restartCanBeUndone()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({5, 5})});
        player.click(Spot{{2, 2}});
        const Puzzle played = player.board().puzzle();
        player.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(player.board().puzzle(), player.game().start());
        player.clickButton(u"undo"_s);
        QCOMPARE(player.board().puzzle(), played);
    }

    void anUnsolvableBoardShowsItsWitness()
    {
        const Player player({{Rule::Plus}, Goal::Off, boardFromBits({5, 5}, 1)});
        QTRY_VERIFY(player.reads(u"Unsolvable"_s));
        Witness drawn{{Board(player.game().position().size())}};
        for (const Mark &mark : player.marks(Mark::Kind::Look))
            drawn.weights.front().flip(mark.spotOn(player.board().puzzle().layout()).cell);
        QVERIFY(refutes(player.game().position(), drawn));
    }

    void tabReachesTheControlsAndComesBack()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({5, 5})});
        QStringList reached;
        do {
            player.press(Qt::Key_Tab);
            reached << QApplication::focusWidget()->objectName();
        } while (!player.board().hasFocus() && reached.size() < 20);
        QCOMPARE(reached.join(u' ').trimmed(), u"hint solution home");
    }

private:
    static void addPuzzles()
    {
        QTest::addColumn<Puzzle>("puzzle");
        QTest::newRow("plus on") << scrambled(Rule::Plus, Goal::On, {5, 5});
        QTest::newRow("plus off") << scrambled(Rule::Plus, Goal::Off, {4, 7});
        QTest::newRow("trio off") << scrambled(Rule::Trio, Goal::Off, {6, 5});
        QTest::newRow("trio on") << scrambled(Rule::Trio, Goal::On, {2, 9});
        for (int seed = 0; seed < 6; ++seed)
            QTest::addRow("family %d", seed) << ofTheFamily(2 + seed % 3, seed);
    }
};

FLIPWISE_TEST(PlayTest)
#include "play_test.moc"
