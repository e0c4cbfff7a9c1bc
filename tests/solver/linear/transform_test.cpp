#include "solver/linear/tap_count.h"
#include "solver/search/random.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

using namespace flipwise;
using namespace flipwise::linear;

namespace {

TapCount randomCount(int dimension, int terms, int cellsATerm, Random &random)
{
    TapCount count{.dimension = dimension};
    for (int term = 0; term < terms; ++term) {
        const auto cover = static_cast<Choice>(random.next() % count.choiceCount());
        const bool tapped = random.below(2) != 0;
        for (int cell = 0; cell < cellsATerm; ++cell)
            count.addCell(cover, tapped);
    }
    if (cellsATerm > 1)
        count.mergeTerms();
    return count;
}

int plainTaps(const TapCount &count, Choice choice)
{
    int score = 0;
    for (std::size_t term = 0; term < count.covers.size(); ++term)
        score += isOdd(count.covers[term] & choice) ? -count.weights[term] : count.weights[term];
    return (count.cells - score) / 2;
}

std::vector<Pick> scanned(Transform &transform, std::size_t block, int limit, Transform::Keep keep)
{
    std::vector<Pick> picks;
    transform.scan(block, limit, keep, picks);
    return picks;
}

void checkLastBlock(const TapCount &count)
{
    using enum Transform::Keep;
    Transform transform(count);
    const std::size_t block = transform.blockCount() - 1;
    const std::vector<Pick> all = scanned(transform, block, count.cells, All);
    QCOMPARE(all.size(), std::size_t{1} << transform.blockBits());
    // An odd stride meets every lane.
    for (std::size_t index = 0; index < all.size(); index += all.size() / 1024 * 2 + 1) {
        const auto choice = static_cast<Choice>(block * all.size() + index);
        QCOMPARE(all[index], (Pick{plainTaps(count, choice), choice}));
        QCOMPARE(tapsOf(count, choice), all[index].taps);
    }

    const int limit = all.back().taps;
    std::vector<Pick> light = all;
    std::erase_if(light, [&](Pick pick) { return pick.taps > limit; });
    QCOMPARE(scanned(transform, block, limit, All), light);

    const Pick lightest = std::ranges::min(all);
    QCOMPARE(scanned(transform, block, limit, Lightest), std::vector{lightest});
    QCOMPARE(scanned(transform, block, lightest.taps, Lightest), std::vector{lightest});
    QVERIFY(scanned(transform, block, lightest.taps - 1, Lightest).empty());
    QVERIFY(scanned(transform, block, -5, All).empty());
}

} // namespace

class TransformTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyInstructionSetMatchesTheDefinition_data()
    {
        QTest::addColumn<qint64>("target");
        for (const qint64 target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << target;
    }

    void everyInstructionSetMatchesTheDefinition()
    {
        QFETCH(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        Random random(1);
        for (const int dimension : {0, 1, 4, 5, 6, 7, 8, 12, 15, 32})
            checkLastBlock(randomCount(dimension, 77, 1, random));
        checkLastBlock(randomCount(19, 1100, 1, random));
        checkLastBlock(randomCount(9, 0, 1, random));

        // At the edge of 16 bits, and past it.
        for (const int cells : {32767, 32768})
            checkLastBlock(randomCount(6, 1, cells, random));
        checkLastBlock(randomCount(16, 50, 4000, random));
    }

    void mergingTermsKeepsTheTaps()
    {
        Random random(2);
        const TapCount count = randomCount(6, 500, 1, random);
        TapCount merged = count;
        merged.mergeTerms();
        QVERIFY(merged.covers.size() <= merged.choiceCount());
        for (Choice choice = 0; choice < count.choiceCount(); ++choice)
            QCOMPARE(plainTaps(merged, choice), plainTaps(count, choice));
    }
};

FLIPWISE_TEST(TransformTest)
#include "transform_test.moc"
