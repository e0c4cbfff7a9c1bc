#include "solver/trio/pricing.h"
#include "tests/solver/trio/trio_support.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::trio;

namespace {

Pricing priced(const Board &wrong, int width, int rounds)
{
    Pricing pricing(wrong, width, rounds);
    while (pricing.playRound(test::untimed())) {
    }
    return pricing;
}

} // namespace

class TrioBoundsTest : public QObject
{
    Q_OBJECT

private slots:
    void boundsRoundUpToTheParityOfTheWrongCells()
    {
        constexpr int move = oneMove<PricedCost>;
        QCOMPARE(movesAtLeast(4 * move, 10), 4);
        QCOMPARE(movesAtLeast(4 * move + 1, 10), 6);
        QCOMPARE(movesAtLeast(4 * move, 11), 5);
        QCOMPARE(movesAtLeast(-5 * move, 0), 0);
    }

    void pricesNeverProveTooMuch()
    {
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const Board wrong =
                test::randomBoard({2 + random.below(9), 3 + random.below(8)}, random, 5 + random.below(90));
            const int minimum = test::exactMinimum(wrong);
            // Narrow strips, roughly priced, leave a real gap.
            const int width = 2 + random.below(5);
            const int bound = priced(wrong, width, random.below(12)).bound();
            QVERIFY(bound <= minimum);
            QCOMPARE(bound % 2, minimum % 2);
        }
    }

    void roundsOfPricingRaiseTheBound()
    {
        Random random(2);
        const Board wrong = test::randomBoard({40, 14}, random);
        const int bound = priced(wrong, 8, 60).bound();
        QVERIFY(bound > priced(wrong, 8, 1).bound());
        QVERIFY(bound <= test::exactMinimum(wrong));
        QVERIFY(bound >= test::exactMinimum(wrong) - 4);
    }

    void nothingIsClaimedOnASpentBudget()
    {
        const Board wrong({12, 12}, true);
        Pricing pricing(wrong, 6, 10);
        QVERIFY(!pricing.playRound(test::spent()));
        QCOMPARE(pricing.bound(), 0);
    }
};

FLIPWISE_TEST(TrioBoundsTest)
#include "trio_bounds_test.moc"
