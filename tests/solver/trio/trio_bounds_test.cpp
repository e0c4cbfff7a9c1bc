#include "solver/trio/pricing.h"
#include "solver/trio/sparse_search.h"
#include "tests/solver/trio/trio_support.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::trio;

namespace {

constexpr std::size_t wideBeam = 1 << 20;

Pricing priced(const Board &wrong, int width, int rounds)
{
    Pricing pricing(wrong, width, rounds);
    while (pricing.playRound(test::untimed())) {
    }
    return pricing;
}

std::optional<SparseResult> searched(const Board &wrong, const Pricing &pricing, const SparseOptions &options,
                                     const Budget &budget = test::untimed())
{
    auto costToGo = CostToGo::build(pricing.strips(), test::untimed());
    return sparseSearch(wrong, *costToGo, budget, options);
}

/// A small board with its minimum, cut into strips that are narrow and roughly priced, to leave a real gap.
struct Sample
{
    explicit Sample(Random &random)
        : wrong(test::randomBoard({2 + random.below(9), 3 + random.below(8)}, random, 5 + random.below(90))),
          minimum(test::exactMinimum(wrong)),
          pricing(priced(wrong, 2 + random.below(5), random.below(12)))
    {}

    Board wrong;
    int minimum;
    Pricing pricing;
};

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
            const Sample sample(random);
            QVERIFY(sample.pricing.bound() <= sample.minimum);
            QCOMPARE(sample.pricing.bound() % 2, sample.minimum % 2);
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

    void theSparseSearchFindsTheDenseMinimum()
    {
        Random random(3);
        for (int trial = 0; trial < 300; ++trial) {
            const auto [wrong, minimum, pricing] = Sample(random);
            const auto loose = searched(wrong, pricing, {minimum + 2 + 2 * random.below(2), wideBeam});
            QVERIFY(loose->plan);
            QCOMPARE(loose->plan->effect(), wrong);
            QCOMPARE(loose->plan->moveCount(), minimum);
            QCOMPARE(loose->bound, minimum);

            const auto tight = searched(wrong, pricing, {minimum, wideBeam, true});
            QVERIFY(!tight->plan);
            QCOMPARE(tight->bound, minimum);
        }
    }

    void aNarrowBeamStillGivesATrueBound()
    {
        Random random(4);
        int missed = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const auto [wrong, minimum, pricing] = Sample(random);
            const auto result =
                searched(wrong, pricing, {minimum + 4, static_cast<std::size_t>(random.below(5))});
            QVERIFY(result->bound <= minimum);
            QVERIFY(!result->plan || result->plan->effect() == wrong);
            missed += !result->plan || result->plan->moveCount() > minimum;
        }
        QVERIFY(missed > 0);
    }

    void theWidestFrontierFitsItsWord()
    {
        Random random(5);
        Board wrong = test::randomBoard({3, widestSparseBoard}, random, 10);
        wrong.setLit({2, widestSparseBoard - 1}, true);
        const int minimum = test::exactMinimum(wrong.transposed());
        const auto result = searched(wrong, priced(wrong, 12, 40), {minimum + 2, 4096});
        QCOMPARE(result->plan->effect(), wrong);
        QCOMPARE(result->plan->moveCount(), minimum);
    }

    void threadsShareALargeLayer()
    {
        Random random(6);
        const Board wrong = test::randomBoard({6, 15}, random);
        const Pricing pricing = priced(wrong, 4, 2);
        const SparseOptions options{test::exactMinimum(wrong) + 10, 26000};
        QVERIFY(!searched(wrong, pricing, {options.toBeat, options.beam, true}));

        const auto alone = searched(wrong, pricing, options);
        const auto shared = searched(wrong, pricing, options, test::untimed(3));
        QCOMPARE(alone->plan->moveCount(), test::exactMinimum(wrong));
        QCOMPARE(shared->plan, alone->plan);
        QCOMPARE(shared->bound, alone->bound);
    }

    void nothingIsClaimedOnASpentBudget()
    {
        const Board wrong({12, 12}, true);
        Pricing pricing(wrong, 6, 10);
        QVERIFY(!pricing.playRound(test::spent()));
        QCOMPARE(pricing.bound(), 0);
        QVERIFY(!CostToGo::build(pricing.strips(), test::spent()));
        QVERIFY(!searched(wrong, pricing, {100, wideBeam}, test::spent()));
    }
};

FLIPWISE_THREADED_TEST(TrioBoundsTest)
#include "trio_bounds_test.moc"
