#include "tests/support/player.h"
#include "tests/support/suite.h"

#include "app/wording/puzzle_wording.h"
#include "solver/generate/logic.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

const Plan threeTaps{Move{1}, Move{16}, Move{25}};
/// In no plan of a sparsePuzzle(), and far from its wrong cells.
constexpr Move strayTap{35};

/// A 6×6 board has one plan only.
Puzzle sparsePuzzle(int states = 2)
{
    return Puzzle{{.states = states}, Goal::Off, Board({6, 6})}.after(inversePlan(threeTaps, states));
}

QString hintButton(const Player &player)
{
    return player.find<ActionButton>(u"hint"_s)->text();
}

} // namespace

class HintsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachStepTellsMoreAndCostsWhatItsButtonSays()
    {
        const Player player(sparsePuzzle());
        QCOMPARE(hintButton(player), u"Hint (free)");
        player.clickButton(u"hint"_s);
        QTRY_VERIFY(player.reads(u"Where to look"_s));
        QVERIFY(!player.hadHelp());
        QVERIFY(!player.board().marks().empty());
        QCOMPARE(player.marks(Mark::Kind::Look), player.board().marks());
        QVERIFY(hintButton(player).startsWith(u"Why? (costs 1 star"));
        QVERIFY(player.heard().contains(hintButton(player)));

        player.clickButton(u"hint"_s);
        QVERIFY(player.game().hadHelp());
        QVERIFY(player.heard().startsWith(u"Why"));
        QVERIFY(hintButton(player).startsWith(u"The Move (costs 1 star"));

        player.clickButton(u"hint"_s);
        QVERIFY(player.game().hadHelp());
        const Move move = player.board().cursorMove().value();
        const Marks marks{{Mark::Kind::Next, move}};
        QCOMPARE(player.board().marks(), marks);
        QVERIFY(player.heard().startsWith(PuzzleWording::instruction(player.game().start(), move)));
        QVERIFY(player.reads(u"3 moves to go"_s) && player.reads(u"Proved shortest"_s));

        player.press(Qt::Key_H);
        QCOMPARE(player.board().marks(), marks);
        player.press(Qt::Key_Return);
        QCOMPARE(player.marks(Mark::Kind::Played).at(0).move(), move);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.game().hadHelp());
    }

    void threePressesAndEnterWinAtParHoweverFastTheyCome()
    {
        Random random(5);
        for (int round = 0; round < 6; ++round) {
            const Puzzle puzzle = madeSolvable(randomFamilyPuzzle({3, 4}, 2 + round % 3, random), random);
            const Player player(puzzle);
            const int par = solve(puzzle)->count();
            for (int move = 0; move < par; ++move) {
                player.pressHint(3 + move % 2);
                player.press(Qt::Key_Return);
            }
            QTRY_VERIFY(player.seesSolved());
            QCOMPARE(player.game().moveCount(), par);
        }
    }

    void aChainIsSteppedThroughAndATrialPlaysOutAsGhosts()
    {
        const Player player(generateLogic(logicRecipe(Rule::Plus, {6, 6}, 3, 1))->puzzle);
        int chains = 0;
        int trials = 0;
        while (!player.seesSolved()) {
            player.pressHint(2);
            player.settle();
            QVERIFY(player.reads(u"Why"_s));
            QVERIFY(player.board().inputMarks().empty());
            chains += player.reads(u"Step 1 of"_s);
            for (int step = 2; player.canClick(u"nextReason"_s); ++step) {
                player.press(Qt::Key_Period);
                QVERIFY(player.heard().startsWith(u"Step %1 of"_s.arg(step)));
                trials += player.reads(u"Now you are stuck"_s) && !player.marks(Mark::Kind::Ghost).empty();
            }
            player.pressHint(1);
            QCOMPARE(player.board().puzzle(), player.game().position());
            player.press(Qt::Key_Return);
        }
        QVERIFY(chains > 0 && trials > 0);
        QVERIFY(!player.game().crosses().empty());
    }

    void aStepWithoutAReasonSaysSoAndIsFree()
    {
        const Player player(sparsePuzzle(3));
        player.pressHint(1);
        QTRY_COMPARE(hintButton(player), u"What to Try (free)");
        player.pressHint(1);
        QVERIFY(player.reads(u"no short reason"_s) && !player.hadHelp());
        QVERIFY(hintButton(player).startsWith(u"The Move (costs 2 stars"));
    }

    void everyWayToHelpNamesItsPrice()
    {
        const Player player(sparsePuzzle());
        for (const char *name : {"coach", "allMoves", "solution"})
            QVERIFY(player.window().screens().action(name)->text().endsWith(u"(costs 2 stars)"));
    }

    void aHintComesOnALayoutWithoutLatinLetters()
    {
        const Player player(sparsePuzzle());
        const int placeOfH = QSysInfo::productType() == u"windows" ? 35 : 43;
        QKeyEvent er(QEvent::KeyPress, u'Р', {}, placeOfH, 0, 0, u"р"_s);
        QCoreApplication::sendEvent(&player.board(), &er);
        QTRY_VERIFY(player.reads(u"Where to look"_s));
    }

    void aLostParNamesItsMoveAndUndoIsFree()
    {
        const Player player(sparsePuzzle());
        for (const Move move : {threeTaps[0], strayTap, threeTaps[1]})
            player.click(move);
        player.pressHint(1);
        QTRY_VERIFY(player.reads(u"Move 2 cost you par"_s));
        QCOMPARE(player.marks(Mark::Kind::Struck).at(0).move(), strayTap);
        player.clickButton(u"undoWaste"_s);
        QCOMPARE(player.game().moveCount(), 1);
        player.click(threeTaps[1]);
        player.click(threeTaps[2]);
        QVERIFY(player.reads(u"Perfect!"_s));
    }

    void whoeverPlaysOnFromALostParGetsHintsAgain()
    {
        const Player player(sparsePuzzle());
        player.click(strayTap);
        player.pressHint(2);
        QTRY_VERIFY(player.reads(u"Before that move"_s));
        player.click(threeTaps[0]);
        player.pressHint(1);
        QTRY_VERIFY(player.reads(u"Where to look"_s));
        player.press(Qt::Key_U);
        QCOMPARE(player.game().moveCount(), 0);
    }

    void crossesComeAndGoAndAWrongOneIsPointedOut()
    {
        const Player player(sparsePuzzle());
        player.rightClick(strayTap);
        player.rightClick(threeTaps[1]);
        QCOMPARE(player.marks(Mark::Kind::Cross).size(), 2U);
        QCOMPARE(player.heard(), u"Crossed out: 3,5");
        player.pressHint(1);
        QTRY_VERIFY(player.reads(u"crossed out a move that you need"_s));
        player.pressHint(2);
        QCOMPARE(player.board().cursorMove(), threeTaps[1]);

        player.press(Qt::Key_X);
        QCOMPARE(player.game().crosses(), std::set{strayTap});
        player.pressHint(1);
        QTRY_VERIFY(player.reads(u"Where to look"_s));
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.game().crosses().size(), 2U);
        player.click(threeTaps[1]);
        QCOMPARE(player.game().moveCount(), 1);
    }

    void allMovesFollowThePlay()
    {
        const Player player(sparsePuzzle());
        player.press(Qt::Key_H, Qt::ShiftModifier);
        QTRY_COMPARE(player.marks(Mark::Kind::Spot), moveMarks(threeTaps, Mark::Kind::Spot));
        player.click(threeTaps[0]);
        QTRY_COMPARE(player.marks(Mark::Kind::Spot).size(), 2U);
        player.press(Qt::Key_H, Qt::ShiftModifier);
        QVERIFY(player.marks(Mark::Kind::Spot).empty());
    }

    void aSlowSearchCanBeStoppedAndItsHintStaysPut()
    {
        Random random(7);
        const Player player(scrambledPuzzle(Rule::Trio, Goal::Off, {100, 100}, random));
        player.pressHint(3);
        QTRY_VERIFY_WITH_TIMEOUT(player.reads(u"Enter plays it"_s), 30'000);
        const Marks hint = player.board().marks();
        QVERIFY(player.reads(u"Best found"_s) && !player.reads(u"Proved"_s));
        if (!player.session().searches().position().isSearching())
            player.clickButton(u"keepSearching"_s);
        player.clickButton(u"stopSearch"_s);
        QVERIFY(player.waitForSolver());
        player.clickButton(u"keepSearching"_s);
        QVERIFY(player.session().searches().position().isSearching());
        QCOMPARE(player.board().marks(), hint);

        // A search without a limit keeps its Stop button, whatever was shown meanwhile.
        player.press(Qt::Key_S);
        player.press(Qt::Key_Escape);
        QVERIFY(player.find<ActionButton>(u"stopSearch"_s));
    }

    void theCoachJudgesEachMoveOnceAskedAndSaysWhy()
    {
        const Player player(sparsePuzzle());
        player.click(threeTaps[0]);
        player.settle();
        QVERIFY(!player.reads(u"Closer"_s) && !player.hadHelp());
        player.press(Qt::Key_C);
        player.click(threeTaps[1]);
        QTRY_VERIFY(player.reads(u"Closer"_s));
        player.click(threeTaps[0]);
        QTRY_VERIFY(player.reads(u"took back a move that you need"_s));
        player.clickButton(u"undoWaste"_s);
        QTRY_VERIFY(player.reads(u"The coach is watching"_s));
        player.click(strayTap);
        QTRY_VERIFY(player.reads(u"That move was wasted"_s));
        QVERIFY(player.heard().contains(u"rules out 6,6"));
    }

    void theReviewJumpsToEachWastedMoveAndSaysWhy()
    {
        const Puzzle puzzle = sparsePuzzle();
        const Player player(puzzle);
        for (const Move move : {threeTaps[0], threeTaps[1], strayTap, strayTap, threeTaps[2]})
            player.click(move);
        player.clickButton(u"review"_s);
        QTRY_VERIFY(player.reads(u"1 wasted move"_s));
        player.clickButton(u"nextWasted"_s);
        QVERIFY(player.reads(u"Why move 3 is wasted"_s));
        QVERIFY(player.heard().contains(u"rules out 6,6"));
        QCOMPARE(player.board().puzzle(), puzzle.after(std::span(threeTaps).first(2)));
        QCOMPARE(player.marks(Mark::Kind::Spot).at(0).move(), threeTaps[2]);
        player.press(Qt::Key_Escape);
        QVERIFY(player.seesSolved());
    }

    void theReplayOfAHelpedPuzzleSaysSoUntilTheNextDay()
    {
        Player player(sparsePuzzle());
        player.pressHint(2);
        player.settle();
        for (const bool isSameDay : {true, false}) {
            for (const Move move : threeTaps)
                player.click(move);
            QCOMPARE(player.session().score().stars, 2);
            player.today = player.today.addDays(isSameDay ? 0 : 1);
            player.clickButton(u"again"_s);
            QCOMPARE(player.reads(u"You had help with this puzzle today"_s), isSameDay);
        }
    }
};

FLIPWISE_TEST(HintsTest)
#include "hints_test.moc"
