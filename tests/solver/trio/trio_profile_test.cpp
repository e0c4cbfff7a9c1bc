#include "solver/trio/checkpoints.h"
#include "tests/solver/trio/trio_support.h"
#include "tests/support/suite.h"

#include <set>

using namespace flipwise;
using namespace flipwise::trio;

namespace {

constexpr int unreachable = 1 << 28;
constexpr std::size_t plenty = std::size_t{1} << 28U;

/// The least cost by the plainest programme: whole tables of ints, one move at a time, and no way back.
/// Bit k of a state says whether the k-th cell from the current one is flipped.
int plainLeastCost(const PricedStrip &strip)
{
    const Size size = strip.wrong.size();
    std::vector<int> costs(std::size_t{4} << size.columns, unreachable);
    costs[0] = 0;
    const unsigned square = 3U | 3U << size.columns;
    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        for (const int spared : {0, 1, size.columns, size.columns + 1}) {
            if (!size.contains({cell.row + 1, cell.column + 1}))
                break;
            const unsigned move = square ^ 1U << spared;
            for (unsigned state = 0; state < costs.size(); ++state)
                costs[state ^ move] = std::min(costs[state ^ move], costs[state] + oneMove<PricedCost>);
        }
        const auto mustClear =
            strip.wrong.isLit(cell) ? std::array{unreachable, 0} : std::array{0, unreachable};
        const auto [unflipped, flipped] = strip.paymentsFor(cell).value_or(mustClear);
        std::vector<int> next(costs.size(), unreachable);
        for (unsigned state = 0; state < costs.size(); state += 2)
            next[state / 2] = std::min({costs[state] + unflipped, costs[state + 1] + flipped, unreachable});
        costs = std::move(next);
    }
    return costs[0];
}

std::vector<int> randomPrices(int rows, Random &random)
{
    constexpr int highest = 3 * oneMove<PricedCost>;
    std::vector<int> prices(rows);
    std::ranges::generate(prices, [&] { return random.below(2 * highest + 1) - highest; });
    return prices;
}

} // namespace

class TrioProfileTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesThePlainProgramme()
    {
        Random random(1);
        for (int width = 2; width <= 13; ++width) {
            for (const int percentLit : {10, 50, 95}) {
                const Board wrong = test::randomBoard({2 + random.below(12), width}, random, percentLit);
                const auto plan = shortestPlan(wrong, test::untimed(), {.tableBytes = plenty});
                QCOMPARE(plan->effect(), wrong);
                QCOMPARE(plan->moveCount() * oneMove<PricedCost>, plainLeastCost({wrong}));
            }
        }
    }

    void matchesThePlainProgrammeAtAnyPrices()
    {
        Random random(2);
        for (int width = 2; width <= 11; ++width) {
            for (const unsigned sharedEdges : {1U, 2U, 3U}) {
                const int rows = 2 + random.below(20);
                const PricedStrip strip{test::randomBoard({rows, width}, random),
                                        randomPrices((sharedEdges & 1U) != 0 ? rows : 0, random),
                                        randomPrices((sharedEdges & 2U) != 0 ? rows : 0, random)};
                const auto plan = cheapestPlan(strip, test::untimed(), {.tableBytes = plenty});
                QCOMPARE(strip.costOf(*plan), plainLeastCost(strip));
            }
        }
    }

    void slicesOfALargeTableGiveTheSameCost()
    {
        // Stood upright, the same board has tables far too small to be sliced.
        Random random(6);
        for (const Size size : {Size{9, 18}, {6, 19}, {3, 21}}) {
            const Board wrong = test::randomBoard(size, random);
            const auto plan = shortestPlan(wrong, test::untimed(), {.tableBytes = plenty});
            QCOMPARE(plan->effect(), wrong);
            QCOMPARE(plan->moveCount(), test::exactMinimum(wrong.transposed()));
        }

        const PricedStrip strip{test::randomBoard({4, 17}, random), randomPrices(4, random),
                                randomPrices(4, random)};
        QCOMPARE(strip.costOf(*cheapestPlan(strip, test::untimed(), {})), plainLeastCost(strip));
    }

    void aLongPlanDoesNotOverflowAByte()
    {
        Random random(3);
        for (const int percentLit : {30, 100}) {
            const Board wrong = test::randomBoard({maxSide, 5}, random, percentLit);
            QCOMPARE(test::exactMinimum(wrong) * oneMove<PricedCost>, plainLeastCost({wrong}));
        }
    }

    void givesTheSamePlanInTheLeastMemory()
    {
        Random random(4);
        for (const Size size : {Size{60, 9}, {25, 12}, {16, 16}}) {
            const Board wrong = test::randomBoard(size, random);
            const auto cramped = shortestPlan(wrong, test::untimed(), {.tableBytes = 0});
            QCOMPARE(cramped->effect(), wrong);
            QCOMPARE(cramped, shortestPlan(wrong, test::untimed(), {.tableBytes = plenty}));
        }
    }

    void theSeedChoosesAmongShortestPlans()
    {
        Random random(5);
        const Board wrong = test::randomBoard({12, 10}, random);
        std::set<Plan> plans;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const auto plan = shortestPlan(wrong, test::untimed(), {.tableBytes = plenty, .seed = seed});
            QCOMPARE(plan->moveCount(), test::exactMinimum(wrong));
            plans.insert(plan->toPlan());
        }
        QVERIFY(plans.size() > 1);
    }

    void progressRisesToOne()
    {
        std::vector<double> fractions;
        const ProfileOptions options{.onProgress = [&](double fraction) { fractions.push_back(fraction); }};
        QVERIFY(shortestPlan(Board({17, 17}), test::untimed(), options));
        QVERIFY(std::ranges::is_sorted(fractions));
        QVERIFY(fractions.front() < 0.1 && fractions.back() > 0.9 && fractions.back() <= 1);
    }

    void stopsWhenTheBudgetIsSpent() { QVERIFY(!shortestPlan(Board({18, 18}), test::spent(), {})); }

    void checkpointsReachEachPositionWithinTheirRoom()
    {
        for (int count = 1; count <= 70; ++count) {
            for (int spare = 1; spare <= 12; ++spare) {
                std::vector<int> held{0};
                int due = count - 1;
                int work = 0;
                for (const Leg leg : checkpointLegs(count, spare)) {
                    QCOMPARE(leg.from, held.back());
                    QVERIFY(leg.to > leg.from && leg.to <= due);
                    work += leg.to - leg.from;
                    held.push_back(leg.to);
                    QVERIFY(std::ssize(held) <= spare + 1);
                    for (; due > 0 && held.back() == due; --due)
                        held.pop_back();
                }
                QCOMPARE(due, 0);
                if (count <= (spare + 1) * (spare + 2) / 2)
                    QVERIFY(work <= 2 * count);
            }
        }
    }
};

FLIPWISE_TEST(TrioProfileTest)
#include "trio_profile_test.moc"
