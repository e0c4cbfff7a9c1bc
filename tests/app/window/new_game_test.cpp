#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QSpinBox>

#include "app/dialogs/puzzle_kind.h"
#include "app/session/daily_wording.h"
#include "solver/reasons/reasons.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

void clickGrade(const Player &player, int grade)
{
    QTest::mouseClick(player.find<QAbstractButton>(u"grade%1"_s.arg(grade)), Qt::LeftButton);
}

void openMore(const Player &player)
{
    player.press(Qt::Key_N, Qt::ControlModifier);
    player.clickButton(u"More"_s);
}

int hardestStepOf(const Puzzle &puzzle)
{
    return std::ranges::max(reasonOut(puzzle, *solve(puzzle), Budget::unlimited()), {}, &ReasonStep::grade)
        .grade();
}

} // namespace

class NewGameTest : public QObject
{
    Q_OBJECT

private slots:
    void oneClickMakesAFairPuzzleOfThatGrade()
    {
        const Player player;
        for (const int grade : {1, 2, 3}) {
            player.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(!player.find<QSpinBox>(u"par"_s));
            clickGrade(player, grade);
            QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), 60'000);
            QCOMPARE(player.game().origin().grade, grade);
            QCOMPARE(hardestStepOf(player.game().start()), grade);
        }
    }

    void everyKindOfTwoStatesIsFair()
    {
        const Player player;
        for (const PuzzleKind &kind : PuzzleKind::all()) {
            openMore(player);
            player.clickButton(kind.name());
            QVERIFY(QRect(0, 0, 640, 460).contains(QApplication::activeModalWidget()->rect()));
            clickGrade(player, 1);
            QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), 60'000);
            const Puzzle &start = player.game().start();
            QCOMPARE(PuzzleKind::of(start).value_or(Preset::RandomShapes), kind);
            QVERIFY(start.states() > 2 || hardestStepOf(start) == 1);
        }
    }

    void aWonDailyIsCopiedAsLightsAndOpensOnItsResult()
    {
        const Player player;
        Session &session = player.session();
        QCOMPARE(DailyWording::result(session, player.today), QString());
        session.launcher().playDaily(Daily::WarmUp, player.today);
        QTRY_COMPARE_WITH_TIMEOUT(player.game().origin().grade, 1, 60'000);
        const Puzzle start = player.game().start();
        player.game().play(solve(start)->plan);
        const QStringList lines = DailyWording::result(session, player.today).split(u'\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[1].startsWith(u"🟩🟩🟩👑 Warm-up"_s));
        QCOMPARE(lines[3], u"⬛⬛⬛⬛ Hard"_s);

        session.launcher().playLevel(LevelCatalog::instance().first());
        session.launcher().playDaily(Daily::WarmUp, player.today);
        QTRY_VERIFY_WITH_TIMEOUT(player.game().start() == start, 60'000);
        QVERIFY(player.game().isSolved());
    }

    void aBoardTooLargeToBeFairSaysSo()
    {
        const Player player;
        openMore(player);
        player.find<QSpinBox>(u"rows"_s)->setValue(16);
        QVERIFY(player.reads(u"can only be a scramble"_s));
        QVERIFY(!player.find<QAbstractButton>(u"grade1"_s)->isEnabled());
    }
};

FLIPWISE_TEST(NewGameTest)
#include "new_game_test.moc"
