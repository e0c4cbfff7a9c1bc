#include "tests/support/suite.h"

#include "solver/trio/diagram_search.h"
#include "tests/solver/trio/trio_support.h"
#include "tests/support/family.h"

#include <hwy/targets.h>

using namespace flipwise;
using namespace flipwise::trio;

namespace {

constexpr std::size_t ampleMemory = std::size_t{1} << 28U;
constexpr std::size_t ampleNodes = 10000;

DiagramSearch searchOf(const Field &field, std::size_t bytes = ampleMemory)
{
    static const Budget budget = Budget::unlimited();
    return {field, bytes, budget, [](int) { return true; }};
}

/// Every other one has holes and locks. It can be solved.
Field sampleField(Size size, Random &random)
{
    if (random.below(2) == 0)
        return test::randomBoard(size, random, 5 + random.below(90));
    const int percentHoles = random.below(20);
    return Field(
        test::madeSolvable(test::withObstacles(size, random, percentHoles, random.below(60)), random));
}

} // namespace

class TrioDiagramTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void exactDiagramsMatchTheProfileProgramme()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Field field = sampleField({2 + random.below(12), 2 + random.below(12)}, random);
            DiagramSearch search = searchOf(field);
            search.extend(ampleNodes);
            QVERIFY(search.isExact());
            const auto plan = search.playRound(ampleNodes);
            QVERIFY(plan && field.isClearedBy(*plan));
            QCOMPARE(plan->moveCount(), test::exactMinimum(field));
            QCOMPARE(search.bound(), plan->moveCount());
        }
    }

    void narrowDiagramsNeverProveTooMuch()
    {
        Random random(2);
        int gaps = 0;
        for (int trial = 0; trial < 60; ++trial) {
            const Field field = sampleField({10 + random.below(25), 11 + random.below(5)}, random);
            const int minimum = test::exactMinimum(field);
            DiagramSearch search = searchOf(field);
            for (int round = 0; round < 3; ++round) {
                search.extend(random.below(12));
                const auto plan = search.playRound(1 + random.below(6));
                QVERIFY(search.bound() <= minimum && search.bound() % 2 == minimum % 2);
                QVERIFY(plan ? field.isClearedBy(*plan) : field.hasBars());
                gaps += !plan || plan->moveCount() > search.bound();
            }
        }
        QVERIFY(gaps > 0);
    }

    void eachRoundWithRoomRaisesTheBoundOrEndsTheSearch()
    {
        Random random(3);
        for (int trial = 0; trial < 6; ++trial) {
            const Field field = sampleField({30, 30}, random);
            DiagramSearch search = searchOf(field);
            for (int before = 0;; before = search.bound()) {
                const auto plan = search.playRound(ampleNodes);
                if (plan && plan->moveCount() == search.bound()) {
                    QVERIFY(field.isClearedBy(*plan));
                    break;
                }
                QVERIFY(search.bound() > before);
            }
        }
    }

    void everyInstructionSetGoesTheSameWay()
    {
        Random random(4);
        const Field plain = test::randomBoard({20, 22}, random);
        const Field obstructed(test::madeSolvable(test::withObstacles({20, 22}, random, 3, 20), random));
        for (const Field &field : {plain, obstructed}) {
            const auto outcome = [&] {
                DiagramSearch search = searchOf(field);
                auto plan = search.playRound(12);
                return std::pair(search.bound(), std::move(plan));
            };
            const auto expected = outcome();
            for (const auto target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY2(outcome() == expected, hwy::TargetName(target));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void workThatDoesNotFitIsLeftUndone()
    {
        Random random(5);
        const Field field = test::randomBoard({40, 15}, random);
        const int minimum = test::exactMinimum(field);
        for (std::size_t bytes = 1000; bytes < 2'000'000; bytes *= 2) {
            DiagramSearch search = searchOf(field, bytes);
            search.extend(ampleNodes);
            const auto plan = search.playRound(ampleNodes);
            QVERIFY(search.bound() <= minimum);
            QVERIFY(plan ? field.isClearedBy(*plan) : bytes < 1'000'000);
        }
    }

    void nothingIsClaimedOnASpentBudget()
    {
        const Field field = Board({12, 12}, 1);
        const Budget budget = test::spent();
        DiagramSearch search(field, ampleMemory, budget, [](int) { return true; });
        search.extend(ampleNodes);
        QVERIFY(!search.isExact() && !search.playRound(ampleNodes));
        QCOMPARE(search.bound(), 0);
    }
};

FLIPWISE_TEST(TrioDiagramTest)
#include "trio_diagram_test.moc"
