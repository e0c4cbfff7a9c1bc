#include "tests/app/session/data_folder.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QComboBox>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

/// Tapping 2,2, then 1,1, then 3,3 solves them in turn.
const QByteArray threeBoards = "101\n000\n101\n\n001\n011\n111\n\n111\n110\n100\n";

} // namespace

class PackTest : public QObject
{
    Q_OBJECT

private slots:
    void eachBoardKeepsItsMovesAndItsWin()
    {
        Player player;
        const QString path = player.write(u"set.txt"_s, threeBoards);
        player.launch(path);
        QVERIFY(player.reads(u"Board 1 of 3"_s) && !player.canClick(u"previousInSeries"_s));
        player.click(Spot{{0, 1}});
        const Puzzle begun = player.board().puzzle();

        player.clickButton(u"nextInSeries"_s);
        player.click(Spot{{0, 0}});
        QVERIFY(player.reads(u"1 solved"_s));
        player.press(Qt::Key_Return);
        QVERIFY(player.reads(u"Board 3 of 3"_s) && !player.canClick(u"nextInSeries"_s));
        player.press(Qt::Key_PageUp, Qt::ControlModifier);
        player.press(Qt::Key_PageUp, Qt::ControlModifier);
        QCOMPARE(player.board().puzzle(), begun);
        QVERIFY(unfinishedGames(player.session()).empty());
        QVERIFY(!player.reads(u"not removed"_s));

        player.launch(path);
        QVERIFY(player.reads(u"Board 1 of 3"_s) && player.reads(u"1 solved"_s));
        QCOMPARE(player.board().puzzle(), begun);
    }

    void aLongPackIsReadInTheBackground()
    {
        const Player player;
        player.paste(QString::fromUtf8(threeBoards + '\n').repeated(3000));
        QTRY_VERIFY_WITH_TIMEOUT(player.reads(u"Board 1 of 9000"_s), 60'000);
    }

    void theChosenGoalHoldsForTheWholePack()
    {
        const Player player;
        player.paste(QString::fromUtf8(threeBoards));
        QTest::keyClick(player.find<QComboBox>(u"goal"_s), Qt::Key_Down);
        player.clickButton(u"nextInSeries"_s);
        QVERIFY(player.reads(u"Board 2 of 3"_s));
        QCOMPARE(player.game().start().goal, Goal::Off);
    }

    void choosingAGoalKeepsTheOtherRules()
    {
        const Player player;
        player.paste(uR"({"states":3,"wrap":true,"locked":[[1,1]],"board":["120","0_1","222"]})"_s);
        Puzzle expected = player.game().start();
        expected.goal = Goal::Off;
        QTest::keyClick(player.find<QComboBox>(u"goal"_s), Qt::Key_Down);
        QCOMPARE(player.game().start(), expected);
    }

    void theWindowAsksWhatTheTextLeavesOpen()
    {
        const Player player;
        player.paste(u"1101010101110101010111010"_s);
        player.clickButton(u"5 × 5"_s);
        QCOMPARE(player.game().start().size(), (Size{5, 5}));
    }
};

FLIPWISE_TEST(PackTest)
#include "pack_test.moc"
