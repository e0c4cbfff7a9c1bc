#include "tests/support/suite.h"

#include "app/screens/solution_screen.h"
#include "solver/generate/logic.h"
#include "tests/app/window/solution_player.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"

#include <QClipboard>
#include <QLabel>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

QString methodOnShow(const Player &player)
{
    return player.find<QComboBox>(u"method"_s)->currentText();
}

Puzzle hardLogicPuzzle()
{
    return generateLogic({.blank = {{Rule::Plus}, Goal::On, Board({5, 5}, 1)}, .seed = 1, .grade = 3})
        .value()
        .puzzle;
}

} // namespace

/// The solution view for reasoning, and for puzzles beyond plain Plus and Trio.
class SolutionFamilyTest : public QObject
{
    Q_OBJECT

private slots:
    void reasoningIsTheFirstChoiceOnlyWhereItNeedsNoGivenMove()
    {
        Player player(hardLogicPuzzle());
        openSolution(player);
        QCOMPARE(methodOnShow(player), u"Reasoning");
        QCOMPARE(std::ssize(player.marks(Mark::Kind::Planned)), solve(player.game().start())->count());
        player.press(Qt::Key_Right);
        QVERIFY(!player.marks(Mark::Kind::Look).empty());
        player.goTo("copySteps");
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains(u"So play this move"));
        player.press(Qt::Key_End);
        player.press(Qt::Key_T);
        QVERIFY(player.game().isWon());

        player.paste(u"00000\n00000\n00000\n00000\n00000"_s);
        openSolution(player);
        QCOMPARE(methodOnShow(player), u"Fewest moves");
        chooseMethod(player, Method::Reasoning);
        QVERIFY(player.reads(u"no short reason"_s));
    }

    void aTrialIsDrawnOnTheBoardThatItsWordsSpeakOf()
    {
        Random random(1);
        int trials = 0;
        for (int sample = 0; sample < 8; ++sample) {
            const Puzzle puzzle = scrambledPuzzle(mainRules[sample % 2], Goal::On, {4, 5}, random);
            const WalkthroughView view(runMethod(puzzle, Method::Reasoning).value());
            const Sheet sheet = view.sheet();
            for (int index = 0; const Step &step : view.walkthrough().steps) {
                const auto *argued = std::get_if<reason::Argued>(&step.reason);
                if (argued && !argued->isLast)
                    continue;
                const Sheet::Figure &figure = sheet.figures.at(index++);
                if (!argued || !argued->step->isTrial)
                    continue;
                ++trials;
                const auto isWrongAndMarked = [&](const Mark &mark) {
                    return mark.kind == Mark::Kind::Look && figure.puzzle.isWrong(std::get<Cell>(mark.on));
                };
                // A count of all cells marks none.
                QCOMPARE(argued->step->cells.empty() ? figure.puzzle.wrongCells().litCount()
                                                     : std::ranges::count_if(figure.marks, isWrongAndMarked),
                         argued->step->wrong);
            }
        }
        QVERIFY(trials > 0);
    }

    void aMoveMadeTwiceCountsDownAndStepsBack()
    {
        const Puzzle puzzle{{.states = 3}, Goal::On, Board({1, 3})};
        const Player player(puzzle);
        openSolution(player);
        QVERIFY(!player.find<QComboBox>(u"method"_s));
        QCOMPARE(player.marks(Mark::Kind::Next), (Marks{{Mark::Kind::Next, Move{1}, 2}}));
        player.press(Qt::Key_Right);
        QCOMPARE(player.marks(Mark::Kind::Next).front().number, 0);
        player.press(Qt::Key_Right);
        QCOMPARE(player.marks(Mark::Kind::Planned), (Marks{{Mark::Kind::Planned, Move{1}, 2}}));
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Left);
        QCOMPARE(player.board().puzzle(), puzzle);
    }

    void anUnsolvablePuzzleShowsTheWeightsOfItsWitness()
    {
        const Puzzle puzzle{{.states = 3}, Goal::On, Board::fromRows({"01"})};
        const Player player(puzzle);
        QVERIFY(player.waitForSolver());
        player.window().routes().solution.open(player.session().searches().position());
        const Marks marks = player.marks(Mark::Kind::Look);
        QCOMPARE(marks.size(), 2U);
        // A weight of 1 shows no number.
        QCOMPARE(std::max(marks[0].number, 1) + std::max(marks[1].number, 1), 3);
        QVERIFY(player.reads(u"Unsolvable"_s));
    }

    void everyMethodOnOfferShowsAndExportsAnyPuzzle()
    {
        Random random(4);
        for (int sample = 0; sample < 60; ++sample) {
            const Puzzle puzzle = madeSolvable(randomFamilyPuzzle({3, 3}, 2 + sample % 3, random), random);
            for (const Method method : methodsFor(puzzle)) {
                MethodResult result = runMethod(puzzle, method);
                if (!result)
                    continue;
                const WalkthroughView view(std::move(*result));
                for (int step = 0; const auto &move : view.script()->steps) {
                    QVERIFY(!view.captionAt(step).isEmpty() && !view.spokenAt(step).contains(u'%'));
                    QVERIFY(!move
                            || std::ranges::count(view.marksAt(step), Mark::Kind::Next, &Mark::kind) == 1);
                    ++step;
                }
                QVERIFY(view.sheet().figures.back().puzzle.isSolved());
            }
        }
    }

    void theChaseTableShowsTheLastRowAsItLooksUnderAPicture()
    {
        Random random(2);
        const Board picture = Board::fromRows({"01010", "11111", "11111", "01110", "00100"});
        const Puzzle puzzle = madeSolvable({{Rule::Plus}, Goal::Picture, picture, picture}, random);
        const WalkthroughView view(runMethod(puzzle, Method::Chase).value());
        const Sheet sheet = view.sheet();
        const auto &steps = view.walkthrough().steps;
        const auto lookUp = std::ranges::find_if(
            steps, [](const Step &step) { return std::holds_alternative<reason::LookUp>(step.reason); });
        const auto used = std::ranges::find(sheet.table, true, &TableLine::stressed);
        QVERIFY(lookUp != steps.end() && used != sheet.table.end());
        QCOMPARE(used->pattern.toRows().front(),
                 sheet.figures[lookUp - steps.begin() + 1].puzzle.board.toRows().back());
    }
};

FLIPWISE_TEST(SolutionFamilyTest)
#include "solution_family_test.moc"
