#include "tests/support/suite.h"

#include "solver/linear/lightest.h"
#include "solver/linear/tiles.h"
#include "solver/model/puzzle.h"

#include <hwy/targets.h>

#include <numeric>

using namespace flipwise;
using namespace flipwise::linear;

namespace {

Digits randomDigits(int size, int states, Random &random)
{
    // Some are multiples of a divisor, so that patterns have every order.
    const int factor = random.below(3) == 0 ? 1 + random.below(states - 1) : 1;
    Digits digits(size, states);
    for (int index = 0; index < size; ++index)
        digits.set(index, random.below(states) * factor % states);
    return digits;
}

Coset randomCoset(int size, int states, Bits bits, Random &random)
{
    Span span(size, states);
    while (bitsOf(span.patterns()) + bitsOf(states) <= bits)
        span.add(randomDigits(size, states, random));
    return {randomDigits(size, states, random), span.patterns()};
}

/// Shares no arithmetic with the code under test.
std::set<std::vector<int>> allSumsOf(const Coset &coset)
{
    const int size = coset.start.size();
    std::vector<std::vector<int>> sums(1);
    for (int index = 0; index < size; ++index)
        sums.front().push_back(coset.start[index]);
    for (const auto &[digits, order] : coset.patterns) {
        for (std::size_t from = 0, more = sums.size() * (order - 1); from < more; ++from) {
            std::vector<int> sum = sums[from];
            for (int index = 0; index < size; ++index)
                sum[index] = (sum[index] + digits[index]) % coset.start.states();
            sums.push_back(std::move(sum));
        }
    }
    return {sums.begin(), sums.end()};
}

int leastOf(const std::set<std::vector<int>> &sums)
{
    int least = std::numeric_limits<int>::max();
    for (const std::vector<int> &sum : sums)
        least = std::min(least, std::reduce(sum.begin(), sum.end()));
    return least;
}

bool holds(const std::set<std::vector<int>> &sums, const Digits &digits)
{
    return sums.contains(*allSumsOf({digits}).begin());
}

} // namespace

class LightestTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyInstructionSetFindsTheLightestSum()
    {
        Random random(1);
        for (int states = 2; states <= maxStates; ++states) {
            // Lanes only, then folds too, and then outer choices as well.
            for (const auto &[size, bits] : {std::pair{70, 6}, {70, 12}, {9, 15}}) {
                const Coset coset = randomCoset(states == 2 ? 70 : size + (states == 3 ? 3 : 0), states,
                                                bits * oneBit, random);
                const auto sums = allSumsOf(coset);
                for (const qint64 target : hwy::SupportedAndGeneratedTargets()) {
                    hwy::SetSupportedTargetsForTest(target);
                    const Digits lightest = lightestOf(coset, Budget::unlimited());
                    QVERIFY(holds(sums, lightest));
                    QCOMPARE(lightest.sum(), leastOf(sums));
                }
                hwy::SetSupportedTargetsForTest(0);
            }
        }
    }

    void tilesGiveTrueBoundsAndRealSolutions()
    {
        Random random(2);
        const Budget budget = Budget::unlimited();
        const std::vector<Cell> moves = Board({6, 7}).cells();
        for (int states = 2; states <= maxStates; ++states) {
            Coset coset = randomCoset(42, states, 11 * oneBit, random);
            // Zeros give the tiles something to find.
            for (Pattern &pattern : coset.patterns)
                pattern.digits.scatter(indexesBelow(20), Digits(20, states));
            coset = coset.seenAt(indexesBelow(42), budget);
            const auto sums = allSumsOf(coset);
            const linear::Tiles tiles(coset, moves, 7 * oneBit, budget);
            QVERIFY(tiles.bound() > 0 && tiles.bound() <= leastOf(sums));
            const Digits glued = tiles.glued(random);
            const Digits descended = tiles.descended(glued, random);
            QVERIFY(holds(sums, glued) && holds(sums, descended) && descended.sum() <= glued.sum());
        }
    }
};

FLIPWISE_TEST(LightestTest)
#include "lightest_test.moc"
