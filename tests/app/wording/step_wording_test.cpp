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

/// The words for what the player sees, swapped.
QString forOtherGoal(QString caption)
{
    return caption.replace(QStringLiteral(" dark"), QStringLiteral(" @"))
        .replace(QStringLiteral(" lit"), QStringLiteral(" dark"))
        .replace(QStringLiteral(" @"), QStringLiteral(" lit"))
        .replace(QStringLiteral("light it"), QStringLiteral("turn it off"));
}

void checkCaptions(const Puzzle &toLight, Method method)
{
    const Walkthrough on = runMethod(toLight, method).value();
    const Walkthrough off =
        runMethod({{toLight.rule()}, Goal::Off, toLight.board.inverted()}, method).value();
    for (std::size_t index = 0; index < on.steps.size(); ++index) {
        const QString caption = StepWording::caption(on, on.steps[index]);
        QVERIFY2(caption.endsWith(u'.') && !caption.contains(u'%') && caption.size() <= 180,
                 qPrintable(caption));
        if (method != Method::Optimal)
            QCOMPARE(StepWording::caption(off, off.steps[index]), forOtherGoal(caption));
    }
}

} // namespace

class StepWordingTest : public QObject
{
    Q_OBJECT

private slots:
    void captionsAreShortSentencesThatFitTheGoal()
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
                 "1. Tap row 2, column 2. This turns off 3 cells. The 2 marked cells light up, until a later "
                 "step. "
                 "(Marked: 2,2 · 2,3)\n"
                 "2. Tap row 2, column 3. This turns off 5 cells. Nothing is spoiled. "
                 "(Marked: 1,3 · 2,2 · 2,3 · 2,4 · 3,3)\n");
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
        puzzle.apply({{0, 0}, Turn::DownRight});
        const QString text = textOf(puzzle, Method::Sweep);
        QVERIFY(text.contains(u"just below it, in either upper quarter"));
        QVERIFY(text.contains(u"tap its right neighbour"));
        QVERIFY(text.contains(u"leave out a dark cell when 1 or 3 are lit"));
    }

    void failuresGiveTheirFacts()
    {
        const Puzzle large{{Rule::Plus}, Goal::On, Board({6, 6})};
        QCOMPARE(failureOf(large, Method::Sweep), u"Sweep is a method for Trio, and this is a Plus board.");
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
