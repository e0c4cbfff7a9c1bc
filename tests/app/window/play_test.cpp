#include "tests/support/player.h"
#include "tests/support/suite.h"

#include "tests/support/boards.h"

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

Move detourFrom(const Puzzle &puzzle)
{
    const int par = solve(puzzle)->count();
    const std::vector<Move> moves = puzzle.moves();
    return *std::ranges::find_if(moves,
                                 [&](Move move) { return solve(puzzle.after({&move, 1}))->count() > par; });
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
        player.press(Qt::Key_Return);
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
            for (int row = 0; row < move.cell.row; ++row)
                player.press(Qt::Key_Down);
            for (int column = 0; column < move.cell.column; ++column)
                player.press(Qt::Key_Right);
            for (int turn = 0; turn < 3 && player.board().cursorMove() != move; ++turn)
                player.press(Qt::Key_R);
            player.press(Qt::Key_Space);
        }
        QVERIFY(player.seesSolved());
    }

    void hintsWinInParHoweverFastTheKeysCome_data() { addPuzzles(); }
    void hintsWinInParHoweverFastTheKeysCome()
    {
        QFETCH(Puzzle, puzzle);
        const Player player(puzzle);
        const Move detour = detourFrom(puzzle);
        player.click(detour);
        const int left = solve(puzzle)->count() + 1;
        for (int move = 0; move < left + 2; ++move) {
            player.press(Qt::Key_H);
            player.press(Qt::Key_Return);
        }
        QTRY_VERIFY(player.seesSolved());
        QCOMPARE(player.game().moveCount(), 1 + left);
        QCOMPARE(player.session().records().bests.first(), Best{1});
    }

    void aHintSaysWhatIsLeftAndUndoKeepsTheGameAssisted()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({5, 5})});
        player.clickButton(u"hint"_s);
        QTRY_VERIFY(player.reads(u"15 moves to go"_s));
        QVERIFY(player.reads(u"Proved shortest"_s));
        QVERIFY(player.board().hasFocus() && player.board().hasRulers());
        QCOMPARE(player.marks(Mark::Kind::Next).front().move, player.board().cursorMove());

        player.press(Qt::Key_Return);
        QVERIFY(player.board().marks().empty());
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.hadHelp());

        player.press(Qt::Key_H, Qt::ShiftModifier);
        QTRY_COMPARE(player.marks(Mark::Kind::Spot).size(), 15U);
        player.click(player.marks(Mark::Kind::Spot).back().move);
        QTRY_COMPARE(player.marks(Mark::Kind::Spot).size(), 14U);
        player.press(Qt::Key_H, Qt::ShiftModifier);
        QVERIFY(player.board().marks().empty());
    }

    void aSlowSearchCanBeStoppedAndItsHintStaysPut()
    {
        const Player player(scrambled(Rule::Trio, Goal::Off, {100, 100}));
        player.press(Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(!player.board().marks().empty(), 30'000);
        const Marks hint = player.board().marks();
        QVERIFY(player.reads(u"Best found"_s) && !player.reads(u"Proved"_s));
        if (!player.session().hints().isSearching())
            player.clickButton(u"keepSearching"_s);
        player.clickButton(u"stopSearch"_s);
        QVERIFY(player.waitForSolver());
        player.clickButton(u"keepSearching"_s);
        QVERIFY(player.session().hints().isSearching());
        QCOMPARE(player.board().marks(), hint);

        // A search without a limit keeps its Stop button, whatever was shown meanwhile.
        player.press(Qt::Key_S);
        player.press(Qt::Key_Escape);
        QVERIFY(player.find<ActionButton>(u"stopSearch"_s));
    }

    void restartCanBeUndone()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({5, 5})});
        player.click(Move{{2, 2}});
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
        for (const Mark &mark : player.marks(Mark::Kind::Cell))
            drawn.weights.front().flip(mark.move.cell);
        QVERIFY(refutes(player.game().position(), drawn));
    }

    void theCoachJudgesEachMoveOnceAsked()
    {
        const Puzzle puzzle = scrambled(Rule::Plus, Goal::On, {6, 6});
        const Player player(puzzle);
        const Plan plan = solve(puzzle)->plan;
        player.click(plan[0]);
        QVERIFY(player.waitForSolver());
        QVERIFY(!player.reads(u"Closer"_s) && !player.hadHelp());
        player.press(Qt::Key_C);
        player.click(plan[1]);
        QTRY_VERIFY(player.reads(u"Closer"_s));
        player.click(plan[0]);
        QTRY_VERIFY(player.reads(u"further away"_s));
    }

    void theReviewJumpsToEachWastedMove()
    {
        const Puzzle puzzle = scrambled(Rule::Plus, Goal::On, {6, 6});
        const Player player(puzzle);
        std::vector<Move> moves = solve(puzzle)->plan;
        const Move detour = detourFrom(puzzle);
        moves.insert(moves.begin() + 2, {detour, detour});
        for (const Move move : moves)
            player.click(move);
        player.clickButton(u"review"_s);
        QTRY_VERIFY(player.reads(u"1 wasted move"_s));
        player.clickButton(u"nextWasted"_s);
        QVERIFY(player.reads(u"Move 3 is wasted"_s));
        QCOMPARE(player.board().puzzle(), puzzle.after(std::span(moves).first(2)));
        QVERIFY(solve(player.board().puzzle())->contains(player.marks(Mark::Kind::Spot).at(0).move));
        player.press(Qt::Key_Escape);
        QVERIFY(player.seesSolved());
    }

    void quietPatternsChangeNothing()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({5, 5})});
        player.chooseFromMenu("quietPatterns");
        QVERIFY(player.reads(u"4 solutions"_s));
        for (int pattern = 1; pattern <= 3; ++pattern) {
            QVERIFY(player.reads(u"Pattern %1 of 3"_s.arg(pattern)));
            Puzzle tapped = player.game().position();
            QVERIFY(!player.board().marks().empty());
            for (const Mark &mark : player.board().marks())
                tapped.apply(mark.move);
            QCOMPARE(tapped, player.game().position());
            player.press(Qt::Key_Right);
        }
    }

    void tabReachesTheControlsAndComesBack()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({5, 5})});
        QStringList reached;
        do {
            player.press(Qt::Key_Tab);
            reached << QApplication::focusWidget()->objectName();
        } while (!player.board().hasFocus() && reached.size() < 20);
        QCOMPARE(reached.join(u' ').trimmed(), u"hint solution newGame");
    }

private:
    static void addPuzzles()
    {
        QTest::addColumn<Puzzle>("puzzle");
        QTest::newRow("plus on") << scrambled(Rule::Plus, Goal::On, {5, 5});
        QTest::newRow("plus off") << scrambled(Rule::Plus, Goal::Off, {4, 7});
        QTest::newRow("trio off") << scrambled(Rule::Trio, Goal::Off, {6, 5});
        QTest::newRow("trio on") << scrambled(Rule::Trio, Goal::On, {2, 9});
    }
};

FLIPWISE_TEST(PlayTest)
#include "play_test.moc"
