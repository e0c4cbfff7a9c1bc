#include "app/wording/puzzle_wording.h"
#include "app/wording/step_wording.h"
#include "solver/methods/run_method.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace flipwise;

namespace {

QString textOf(const Puzzle &puzzle, Method method)
{
    return StepWording::text(runMethod(puzzle, method).value());
}

QString failureOf(const Puzzle &puzzle, Method method, const SolveOptions &options = {})
{
    return StepWording::failure(puzzle, method, runMethod(puzzle, method, options).error());
}

void checkCaptions(const Puzzle &puzzle, Method method)
{
    const Walkthrough walkthrough = runMethod(puzzle, method).value();
    for (const Step &step : walkthrough.steps) {
        const QString caption = StepWording::caption(walkthrough, step);
        QVERIFY2((caption.endsWith(u'.') || caption.endsWith(u'?')) && !caption.contains(u'%')
                     && caption.size() <= 180,
                 qPrintable(caption));
        // Either word would be false for some goal.
        QVERIFY2(!caption.contains(u" dark") && !caption.contains(u" lit"), qPrintable(caption));
        if (step.move && puzzle.rule() == Rule::Trio) {
            const QString name = PuzzleWording::shortMove(puzzle, *step.move);
            QCOMPARE(StepWording::title(walkthrough, step), name);
            QVERIFY(StepWording::spoken(walkthrough, step).contains(name));
        }
    }
}

} // namespace

class StepWordingTest : public QObject
{
    Q_OBJECT

private slots:
    void theNameOfASwitchSteersNoTerminal()
    {
        const Rules rules{.rule = Rule::Switches, .switches = {Switch{"A\x1b[2J", {Flip{}}}}};
        const Walkthrough walkthrough = runMethod({rules, Goal::On, Board({1, 1})}, Method::AStar).value();
        QCOMPARE(StepWording::title(walkthrough, walkthrough.steps.front()), QStringLiteral("A\uFFFD[2J"));
        QVERIFY(!StepWording::text(walkthrough).contains(u'\x1b'));
    }

    void captionsAreShortSentencesThatFitAnyGoal()
    {
        Random random(3);
        for (const Rule rule : mainRules) {
            for (const Size size : {Size{3, 3}, Size{3, 7}}) {
                for (int sample = 0; sample < 10; ++sample) {
                    const Puzzle puzzle = test::scrambledPuzzle(rule, Goal::On, size, random);
                    for (const Method method : allMethods) {
                        if (appliesTo(method, puzzle))
                            checkCaptions(puzzle, method);
                    }
                }
            }
        }
    }

    void aPlanSaysWhatEachMoveGainsAndSpoils()
    {
        const Puzzle puzzle{{Rule::Plus}, Goal::Off, Board::fromRows({"0110", "1001", "0110"})};
        QCOMPARE(textOf(puzzle, Method::Optimal),
                 u"Plus · 3 × 4 · turn them all off\n"
                 "Fewest moves · 2 moves, proved shortest\n"
                 "\n"
                 "The plan\n"
                 "1. Tap row 2, column 2. This fixes 3 cells. It spoils the 2 marked cells, until a later "
                 "step. "
                 "(Marked: 2,2 · 2,3)\n"
                 "2. Tap row 2, column 3. This fixes 5 cells. Nothing is spoiled. "
                 "(Marked: 1,3 · 2,2 · 2,3 · 2,4 · 3,3)\n");
    }

    void withMoreStatesAMoveMayOnlyBringCellsCloser()
    {
        const QString text = textOf({{.states = 3}, Goal::On, Board({1, 1})}, Method::Optimal);
        QVERIFY(text.contains(u"1. Tap row 1, column 1. It brings 1 cell"));
        QVERIFY(text.contains(u"2. Tap row 1, column 1. This fixes 1 cell"));
    }

    void reasoningAsTextNamesWhatTheWindowDraws()
    {
        const QString text = textOf({{Rule::Plus}, Goal::On, Board({1, 3})}, Method::Reasoning);
        QVERIFY(text.contains(u"Look at the move 1,2.") && text.contains(u"So play this move."));
        QVERIFY(!text.contains(u"outlined") && !text.contains(u"numbered"));
    }

    void theChaseComesWithItsTableAndPhases()
    {
        const QString text = textOf({{Rule::Plus}, Goal::On, Board({5, 5})}, Method::Chase);
        QCOMPARE(text.count(u'→'), 1 + 7);
        QCOMPARE(text.count(QStringLiteral("\n* ")), 1);
        QVERIFY(text.contains(u"1 2 3 → 2\n"));
        qsizetype place = 0;
        for (const QStringView phase :
             {u"\nChase down\n", u"\nRead the last row\n", u"\nFix the top row\n", u"\nChase down again\n"}) {
            place = text.indexOf(phase, place);
            QVERIFY(place >= 0);
        }
    }

    void aSweepStatesEveryRuleEvenWhereThisBoardNeedsNone()
    {
        Puzzle puzzle{{Rule::Trio}, Goal::Off, Board({5, 5})};
        puzzle.apply(Move{0});
        const QString text = textOf(puzzle, Method::Sweep);
        QVERIFY(text.contains(u"spoils only the row below"));
        QVERIFY(text.contains(u"spoils only the next column"));
        QVERIFY(text.contains(u"Leave out a correct cell when 1 or 3 are wrong"));
    }

    void failuresGiveTheirFacts()
    {
        const Puzzle large{{Rule::Plus}, Goal::On, Board({6, 6})};
        QCOMPARE(failureOf(large, Method::Sweep), u"Sweep is a method for Trio only.");
        QVERIFY(failureOf(large, Method::Bfs).contains(u"up to 25 cells, and this one has 36"));
        QVERIFY(failureOf(large, Method::Rounds).startsWith(u"The rounds go in a circle"));
        QCOMPARE(failureOf(large, Method::AStar, {.limits = {.memoryBytes = 0}}),
                 u"A* search ran out of memory. It had explored 0 boards.");
        QCOMPARE(StepWording::shortFailure(Witness{}), u"Unsolvable");
        QCOMPARE(StepWording::shortFailure(GaveUp{GaveUp::Cause::Stopped}), u"Stopped");
    }
};

FLIPWISE_TEST(StepWordingTest)
#include "step_wording_test.moc"
