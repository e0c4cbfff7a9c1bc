#include "tests/support/player.h"
#include "tests/support/suite.h"

#include "app/wording/reason_wording.h"
#include "solver/generate/logic.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"
#include "tests/support/logic_recipe.h"
#include "ui/board/board_picture.h"
#include "ui/widgets/card.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

/// At 1,2 and 3,5 and 5,2.
const Plan threeTaps{Move{1}, Move{16}, Move{25}};
/// At 6,6: in no plan of a sparsePuzzle(), and far from its wrong cells.
constexpr Move strayTap{35};

/// A 6×6 board has one plan only.
Puzzle sparsePuzzle(int states = 2)
{
    return Puzzle{{.states = states}, Goal::Off, Board({6, 6})}.after(inversePlan(threeTaps, states));
}

/// Each end is wrong, and only its neighbour reaches it.
Puzzle lockedRow()
{
    return {{.locked = {{0, 0}, {0, 3}}}, Goal::On, Board::fromRows({"0110"})};
}

Puzzle fairPuzzle(Rule rule, int grade, int seed)
{
    return generateLogic(logicRecipe(rule, {6, 6}, grade, seed))->puzzle;
}

void askAndWait(const Player &player, int presses)
{
    for (int press = 0; press < presses; ++press) {
        player.press(Qt::Key_H);
        player.settle();
    }
}

bool isWhollyInView(const QWidget *widget)
{
    return widget && widget->visibleRegion().boundingRect() == widget->rect();
}

} // namespace

class HintsTest : public QObject
{
    Q_OBJECT

private slots:
    void aHintTellsWhereAndWhyAndEnterDoesIt()
    {
        const Player player(lockedRow());
        player.clickButton(u"hint"_s);
        QTRY_VERIFY(player.reads(u"Last chance"_s) && player.reads(u"Which unused moves can flip A?"_s));
        QVERIFY(player.hadHelp());
        QCOMPARE(player.board().marks(), letteredMarks(std::vector<Cell>{{0, 0}}));
        QVERIFY(player.heard().contains(u"Cell A is at 1,1") && player.heard().contains(u"Why?"));

        player.clickButton(u"Why?"_s);
        QVERIFY(player.reads(u"A has to flip, and only one unused move can flip it."_s));
        QCOMPARE(player.marks(Mark::Kind::Next).at(0).move(), Move{1});
        const Marks marks = player.board().marks();
        player.press(Qt::Key_H);
        QCOMPARE(player.board().marks(), marks);

        player.press(Qt::Key_Return);
        QCOMPARE(player.board().marks(), (Marks{{Mark::Kind::Played, Move{1}}}));
        QVERIFY(!player.reads(u"Last chance"_s));
    }

    void clicksOnTheCardLeadThroughAHintAndEscapePutsItAway()
    {
        const Player player(lockedRow());
        askAndWait(player, 1);
        player.click(player.find<InfoCard>());
        QVERIFY(player.canClick(u"hintDeed"_s));
        player.click(player.find<InfoCard>());
        QCOMPARE(player.game().moves(), Plan{Move{1}});
        askAndWait(player, 2);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.board().marks(), (Marks{{Mark::Kind::Played, Move{1}}}));
    }

    void keysWaitForTheSolverAndWinAtPar()
    {
        Random random(5);
        for (int round = 0; round < 6; ++round) {
            const Puzzle puzzle = madeSolvable(randomFamilyPuzzle({3, 4}, 2 + round % 3, random), random);
            const Player player(puzzle);
            const int par = solve(puzzle)->count();
            for (int hint = 0; hint < (round % 2 == 0 ? par : 40) && !player.seesSolved(); ++hint) {
                if (round % 2 == 0)
                    player.press(Qt::Key_M);
                else
                    player.pressHint(2);
                player.press(Qt::Key_Return);
            }
            QTRY_VERIFY(player.seesSolved());
            QCOMPARE(player.game().moveCount(), par);
            QCOMPARE(player.session().score().stars, 3);
            QVERIFY(!player.session().score().hasCrown);
        }
    }

    void aHardPuzzleIsWonByNamedDeductionsThatKeepTheGoalInView()
    {
        const Player player(fairPuzzle(Rule::Plus, 3, 1));
        player.window().resize(640, 480);
        int whatIfs = 0;
        while (!player.seesSolved()) {
            askAndWait(player, 2);
            QVERIFY(std::ranges::any_of(allTechniques, [&](Technique technique) {
                return player.heard().startsWith(ReasonWording::name(technique));
            }));
            while (!player.canClick(u"hintDeed"_s))
                player.press(Qt::Key_H);
            if (player.reads(u"stuck: A has to flip"_s)) {
                const Cell stuck = std::get<Cell>(player.marks(Mark::Kind::Look).at(0).on);
                QVERIFY(player.board().puzzle().isWrong(stuck));
                ++whatIfs;
            }
            player.settle();
            QVERIFY(isWhollyInView(player.find<BoardPicture>()) && isWhollyInView(player.find<InfoCard>()));
            QVERIFY(player.board().inputMarks().empty());
            player.press(Qt::Key_Return);
        }
        QVERIFY(whatIfs > 0);
        QCOMPARE(player.game().moveCount(), player.session().par()->count());
    }

    void theEasyCrossesUnderAHintHaveReasonsToo()
    {
        for (int seed = 0;; ++seed) {
            QVERIFY(seed < 10);
            const Player player(fairPuzzle(Rule::Plus, 2, seed));
            while (!player.seesSolved()) {
                askAndWait(player, 1);
                if (player.canClick(u"hintGroundwork"_s)) {
                    player.press(Qt::Key_W);
                    QVERIFY(player.reads(u"Step by step · 1 of"_s)
                            && !player.marks(Mark::Kind::Struck).empty());
                    return;
                }
                player.press(Qt::Key_M);
                player.press(Qt::Key_Return);
            }
        }
    }

    void withoutAReasonTheHintSaysSoAndOffersAMove()
    {
        const Player player(sparsePuzzle(3));
        askAndWait(player, 1);
        QVERIFY(player.reads(u"No short reason"_s) && player.board().marks().empty());
        player.press(Qt::Key_H);
        player.press(Qt::Key_Return);
        QCOMPARE(std::ranges::count(threeTaps, player.game().moves().at(0)), 1);
    }

    void whereChasingWorksTheHintOffersIt()
    {
        Random random(2);
        const Player player(scrambledPuzzle(Rule::Plus, Goal::Off, {9, 9}, random));
        askAndWait(player, 2);
        QVERIFY(player.reads(u"Chase the lights"_s));
        player.press(Qt::Key_Return);
        for (const Cell cell : player.game().position().board.cells()) {
            if (cell.row < 8 && player.game().position().isWrong(cell))
                player.click(Spot{{cell.row + 1, cell.column}});
        }
        QVERIFY(player.seesSolved());
    }

    void nothingOfAHintCarriesOverIntoTheNextLevel()
    {
        const Player player;
        player.press(Qt::Key_M);
        player.settle();
        QCOMPARE(player.board().cursorMove(), player.marks(Mark::Kind::Next).at(0).move());
        player.press(Qt::Key_Return);
        player.press(Qt::Key_N);
        QVERIFY(player.reads(u"Level 2"_s));
        QVERIFY(player.board().marks().empty() && player.board().inputMarks().empty());
    }

    void aHintComesOnALayoutWithoutLatinLetters()
    {
        const Player player(lockedRow());
        const int placeOfH = QSysInfo::productType() == u"windows" ? 35 : 43;
        QKeyEvent er(QEvent::KeyPress, u'Р', {}, placeOfH, 0, 0, u"р"_s);
        QCoreApplication::sendEvent(&player.board(), &er);
        QTRY_VERIFY(player.reads(u"Last chance"_s));
    }

    void aLostParNamesItsMoveAndUndoKeepsTheGoodOnes()
    {
        const Player player(sparsePuzzle());
        for (const Move move : {threeTaps[0], strayTap, threeTaps[1]})
            player.click(move);
        askAndWait(player, 1);
        QVERIFY(player.reads(u"Move 2 cost you par"_s));
        QCOMPARE(player.marks(Mark::Kind::Struck).at(0).move(), strayTap);
        player.press(Qt::Key_H);
        QCOMPARE(player.board().puzzle(), sparsePuzzle().after(std::span(threeTaps).first(1)));
        player.clickButton(u"hintDeed"_s);
        QCOMPARE(player.game().moves(), (Plan{threeTaps[0], threeTaps[1]}));
    }

    void whoeverPlaysOnFromALostParGetsHintsAgain()
    {
        const Player player(sparsePuzzle());
        player.click(strayTap);
        askAndWait(player, 1);
        player.click(threeTaps[0]);
        askAndWait(player, 1);
        QVERIFY(player.heard().contains(u"Why?") && !player.reads(u"cost you par"_s));
        player.press(Qt::Key_U);
        QCOMPARE(player.game().moves(), Plan{threeTaps[0]});
    }

    void aWrongCrossIsPointedOutAndTakenOff()
    {
        const Player player(sparsePuzzle());
        player.rightClick(strayTap);
        player.rightClick(threeTaps[1]);
        QCOMPARE(player.marks(Mark::Kind::Cross).size(), 2U);
        QCOMPARE(player.heard(), u"Crossed out: 3,5");
        askAndWait(player, 1);
        QVERIFY(player.reads(u"crossed out a move that you need"_s));
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().crosses(), std::set{strayTap});
    }

    void wasteIsWarnedOfOnlyIfTheSettingSaysSo()
    {
        for (const bool warns : {false, true}) {
            const Player player(sparsePuzzle());
            player.session().settings().setWarnsOfWaste(warns);
            player.click(threeTaps[0]);
            player.settle();
            QVERIFY(!player.hadHelp());
            player.click(strayTap);
            player.settle();
            QCOMPARE(player.reads(u"Move 2 cost you par"_s), warns);
            QCOMPARE(player.hadHelp(), warns);
        }
    }

    void aTechniqueIsMasteredByWhoeverNeedsNoAnswer()
    {
        for (const int presses : {2, 1}) {
            const Player player(lockedRow());
            askAndWait(player, presses);
            player.click(Move{1});
            player.settle();
            QCOMPARE(player.session().records().techniques.contains(u"last-move"_s), presses == 1);
        }
        const Player player(fairPuzzle(Rule::Plus, 2, 1));
        player.playToPar();
        player.settle();
        QVERIFY(player.session().records().techniques.contains(u"pairs"_s));
    }

    void aSlowSearchCanBeStoppedAndItsHintStaysPut()
    {
        Random random(7);
        const Player player(scrambledPuzzle(Rule::Trio, Goal::Off, {100, 100}, random));
        const PlanSearch &search = player.session().searches().position();
        player.press(Qt::Key_M);
        QTRY_VERIFY_WITH_TIMEOUT(player.reads(u"A good move"_s), 30'000);
        const Marks hint = player.board().marks();
        QVERIFY(player.reads(u"Best found"_s) && !player.reads(u"shortest"_s));
        if (!search.isSearching())
            player.clickButton(u"keepSearching"_s);
        player.clickButton(u"stopSearch"_s);
        QVERIFY(player.waitForSolver());
        player.clickButton(u"keepSearching"_s);
        QVERIFY(search.isSearching());
        QCOMPARE(player.board().marks(), hint);

        // A search without a limit keeps its Stop button, whatever was shown meanwhile.
        player.press(Qt::Key_S);
        player.press(Qt::Key_Escape);
        QVERIFY(player.find<ActionButton>(u"stopSearch"_s));
    }

    void theReviewJumpsToEachWastedMoveAndSaysWhy()
    {
        // On a ring of six, a tap on cell 1 does what those on 2, 4 and 5 do together.
        const Puzzle puzzle = Puzzle{{.wrap = true}, Goal::Off, Board({1, 6})}.after(Plan{Move{0}});
        const Player player(puzzle);
        for (const Move move : {Move{1}, Move{3}, Move{4}})
            player.click(move);
        player.clickButton(u"review"_s);
        QTRY_VERIFY(player.reads(u"Why move 1 is wasted"_s));
        QCOMPARE(player.marks(Mark::Kind::Struck).at(0).move(), Move{1});
        QCOMPARE(player.marks(Mark::Kind::Planned).at(0).move(), Move{0});
        player.press(Qt::Key_Escape);
        QVERIFY(player.seesSolved());
    }
};

FLIPWISE_TEST(HintsTest)
#include "hints_test.moc"
