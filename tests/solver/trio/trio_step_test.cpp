#include "solver/search/random.h"
#include "solver/trio/profile_step.h"
#include "solver/trio/square_plan.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

using namespace flipwise;
using namespace flipwise::trio;

namespace {

/// Tries every pattern on every state.
template <typename Cost>
std::vector<Cost> byDefinition(trio::Step<Cost> step, const std::vector<Cost> &before, Cost rebate)
{
    const std::size_t oldest = before.size() / 2;
    std::vector<Cost> after(before.size(), barred<Cost>);
    for (std::size_t state = 0; state < before.size(); ++state) {
        for (int pattern = 0; pattern < (step.hasSquare ? patternCount : 1); ++pattern) {
            if ((movesOf(pattern) & step.bars) != 0)
                continue;
            const std::size_t played = state ^ ((pattern & topLeft) != 0 ? oldest : 0)
                                       ^ ((pattern & topRight) != 0 ? oldest / 2 : 0)
                                       ^ ((pattern & bottomLeft) != 0 ? 1 : 0);
            const int cost =
                before[state] - rebate + movesFor[pattern] * oneMove<Cost> + step.exit[played / oldest];
            Cost &best = after[played % oldest * 2 + pattern / bottomRight];
            best = std::min<int>(best, cost);
        }
    }
    return after;
}

template <typename Cost>
void checkSweeps(int bits, Random &random)
{
    const auto randomCost = [&] {
        return static_cast<Cost>(random.below(8) == 0 ? barred<Cost> - random.below(3)
                                                      : 5 + random.below(8 * oneMove<Cost>));
    };
    std::vector<Cost> before(std::size_t{1} << bits);
    std::ranges::generate(before, randomCost);
    const Cost least = lowest(std::span<const Cost>(before));
    QCOMPARE(least, std::ranges::min(before));

    using Exit = std::array<Cost, 2>;
    for (const Exit exit :
         {Exit{0, barred<Cost>}, Exit{barred<Cost>, 0}, Exit{0, 2}, Exit{oneMove<Cost>, 0}}) {
        for (const bool hasSquare : {false, true}) {
            trio::Step<Cost> step{hasSquare, exit};
            if (!step.hasChoice())
                step.bars = random.below(2) * random.below(patternCount);
            const Cost rebate = hasSquare ? 0 : least;
            std::vector<Cost> after(before.size());
            run(Sweep<Cost>{step, before, after.data(), rebate});
            QCOMPARE(after, byDefinition(step, before, rebate));
        }
    }
}

} // namespace

class TrioStepTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyInstructionSetMatchesTheDefinition()
    {
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Random random(1);
            for (int bits = 3; bits <= 12; ++bits) {
                checkSweeps<MoveCost>(bits, random);
                checkSweeps<PricedCost>(bits, random);
            }
            QVERIFY2(!QTest::currentTestFailed(), hwy::TargetName(target));
        }
    }
};

FLIPWISE_TEST(TrioStepTest)
#include "trio_step_test.moc"
