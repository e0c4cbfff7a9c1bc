#include "tests/support/suite.h"

#include "app/wording/puzzle_wording.h"

using namespace flipwise;

class PuzzleWordingTest : public QObject
{
    Q_OBJECT

private slots:
    void aSummaryNamesWhatIsNotPlain()
    {
        QCOMPARE(PuzzleWording::summary({{Rule::Plus}, Goal::On, Board({5, 7})}),
                 u"Plus · 5 × 7 · light them all");
        QCOMPARE(PuzzleWording::summary({{Rule::Plus, 3, true}, Goal::On, Board({1, 8})}),
                 u"Plus · ring of 8 · 3 states · bring them all to 2");
        QCOMPARE(PuzzleWording::summary({{Rule::Trio, 2, true}, Goal::Same, Board({3, 3})}),
                 u"Trio · 3 × 3 · wrap-around · make them all alike");
    }

    void anLGoesByItsCellsAlsoAroundTheEdge()
    {
        const Puzzle puzzle{{Rule::Trio, 2, true}, Goal::Off, Board({3, 4})};
        QCOMPARE(PuzzleWording::shortMove(puzzle, puzzle.layout().moveAt({{0, 0}, Turn::UpLeft})),
                 u"1,1 · 1,4 · 3,1");
        QCOMPARE(PuzzleWording::instruction(puzzle, puzzle.layout().moveAt({{0, 0}, Turn::UpLeft})),
                 u"Play the L 1,1 · 1,4 · 3,1");
    }

    void aWitnessIsAddedUpWithItsWeights()
    {
        // Both taps advance both cells, so their difference stays.
        Puzzle puzzle{{Rule::Plus, 3}, Goal::Off, Board::fromRows({"12"})};
        const Witness witness{{Board::fromRows({"12"})}};
        QVERIFY(PuzzleWording::whyUnsolvable(puzzle, witness)
                    .contains(u"makes 4. Every move changes this sum by a multiple of 3"));
        puzzle.goal = Goal::Same;
        QVERIFY(PuzzleWording::whyUnsolvable(puzzle, witness).contains(u"makes 4."));
    }

    void aFlawNamesItsCell()
    {
        const Puzzle puzzle{{Rule::Plus, 3}, Goal::On, Board::fromRows({"000", "005"})};
        QCOMPARE(PuzzleWording::flaw(puzzle, *flawOf(puzzle)),
                 u"Row 2, column 3 has a state above 2, the highest of this puzzle.");
    }
};

FLIPWISE_TEST(PuzzleWordingTest)
#include "puzzle_wording_test.moc"
