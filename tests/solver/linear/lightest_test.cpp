#include "tests/support/suite.h"

#include "solver/linear/factor_search.h"
#include "solver/linear/meeting.h"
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

    void aSearchOfAnyEffortGivesTrueBoundsAndRealSolutions()
    {
        Random random(2);
        const Budget budget = Budget::unlimited();
        int proved = 0;
        for (int trial = 0; trial < 48; ++trial) {
            // Long solutions are left to the patches, and short ones to the meeting.
            const int states = 2 + trial % 8;
            const Size size = trial % 3 == 0 ? Size{6, 7} : Size{1, 14 * oneBit / bitsOf(states) + trial % 5};
            const Coset coset = randomCoset(size.cellCount(), states, 14 * oneBit, random);
            const auto sums = allSumsOf(coset);
            FactorSearch search(coset, Board(size).cells());
            search.improve(4 * oneBit, budget, {}, [] {});
            QVERIFY(holds(sums, search.best()) && search.bound() <= leastOf(sums));
            proved += search.isProved() ? 1 : 0;
        }
        QVERIFY(proved > 0 && proved < 48);
    }

    void aMeetingVisitsEachChoiceOnce()
    {
        Random random(3);
        for (int trial = 0; trial < 64; ++trial) {
            const int states = 2 + trial % 8;
            const int count = 1 + trial % 5;
            // Sums of a few vectors often agree, also where they are too long to be their own prints.
            const Coset few = randomCoset(trial % 3 == 0 ? 90 : 6, states, 5 * oneBit, random);
            std::vector<Digits> vectors(7, Digits(few.start.size(), states));
            for (Digits &vector : vectors)
                for (const Pattern &pattern : few.patterns)
                    vector.add(pattern.digits, random.below(states));

            std::vector<std::pair<std::vector<int>, Digits>> choices{{{}, Digits(few.start.size(), states)}};
            std::vector<std::vector<int>> expected;
            for (std::size_t next = 0; next < choices.size(); ++next) {
                const auto [chosen, sum] = choices[next];
                if (std::ssize(chosen) == count && sum == vectors[0])
                    expected.push_back(chosen);
                for (int index = chosen.empty() ? 0 : chosen.back() + int{states == 2};
                     index < 7 && std::ssize(chosen) < count; ++index) {
                    auto &[longer, longerSum] = choices.emplace_back(chosen, sum);
                    longer.push_back(index);
                    longerSum.add(vectors[index]);
                }
            }
            // Without memory, nothing is listed.
            const Budget budget({.time = std::nullopt, .memoryBytes = trial % 7 == 0 ? 0U : 1U << 20U}, {});
            std::vector<std::vector<int>> visited;
            QVERIFY(Meeting(vectors, vectors[0]).forEach(count, budget, [&](std::span<const int> chosen) {
                visited.emplace_back(chosen.begin(), chosen.end());
                return true;
            }));
            std::ranges::sort(visited);
            QCOMPARE(visited, expected);
        }
    }
};

FLIPWISE_TEST(LightestTest)
#include "lightest_test.moc"
