#include "app/sound/sounds.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <cmath>

using namespace flipwise;

class SoundsTest : public QObject
{
    Q_OBJECT

    /// Of a single note, in hertz.
    static double pitchOf(const Speaker::Samples &samples)
    {
        int crossings = 0;
        for (std::size_t index = 1; index < samples.size(); ++index)
            crossings += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
        return crossings * static_cast<double>(Speaker::samplesPerSecond)
               / static_cast<double>(samples.size());
    }

private slots:
    void aFlipTakingItBackAndAWinSoundDifferent()
    {
        // Only a tap on the first cell wins.
        Puzzle puzzle{{Rule::Plus}, Goal::Off, Board({1, 4})};
        puzzle.apply(Move{});
        const test::Player player(puzzle);
        const Sounds sounds(player.session());
        std::vector<Speaker::Samples> heard;
        connect(&sounds, &Sounds::sounded, this, [&heard](const auto &samples) { heard.push_back(samples); });

        for (const bool isOn : {false, true}) {
            player.session().settings().setHasSound(isOn);
            player.press(Qt::Key_Right);
            player.press(Qt::Key_Right);
            player.press(Qt::Key_Space);
            player.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(heard.size(), isOn ? 2U : 0U);
        }
        player.playToPar();
        QCOMPARE(heard.size(), 3U);
        QCOMPARE(std::lround(pitchOf(heard[0]) / pitchOf(heard[1]) * 10), 20);
        QVERIFY(heard[2].size() > 2 * heard[0].size());
        for (const Speaker::Samples &samples : heard) {
            // Soft, and with no click at either end.
            QVERIFY(std::ranges::max(samples) > 0.1 && std::ranges::max(samples) < 0.4);
            QVERIFY(std::abs(samples.front()) < 0.001 && std::abs(samples.back()) < 0.001);
        }
    }
};

FLIPWISE_TEST(SoundsTest)
#include "sounds_test.moc"
