#include "tests/app/session/data_folder.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "ui/look/appearance.h"

#include "app/levels/level_catalog.h"

#include <QComboBox>
#include <QScrollArea>
#include <QSpinBox>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

void enter(const Player &player, const QString &field, int number)
{
    auto *box = player.find<QSpinBox>(field);
    player.click(box);
    box->selectAll();
    player.type(QString::number(number));
    player.press(Qt::Key_Tab);
}

} // namespace

/// The ways into a game, and what is remembered of it.
class GamesTest : public QObject
{
    Q_OBJECT

private slots:
    void aFirstLaunchTeachesAndLeadsOn()
    {
        Player player;
        const Level &first = LevelCatalog::instance().first();
        QCOMPARE(player.game().start(), first.puzzle);
        QVERIFY(player.reads(first.tip()));
        player.playToPar();
        player.launch();
        QVERIFY(player.seesSolved());
        QCOMPARE(player.session().records().bests[levelKey(first.id)].stars, 3);
        player.clickButton(u"next"_s);
        QVERIFY(player.reads(u"Level 2"_s));
        QVERIFY(unfinishedGames(player.session()).empty());
    }

    void homeOpensAnyLevelAndResumesAnUnfinishedOne()
    {
        const Player player;
        const Level &last = LevelCatalog::instance().chapters().front().levels.back();
        const auto pick = [&](const Level &level) {
            player.press(Qt::Key_L, Qt::ControlModifier);
            player.find<QAbstractButton>(level.id)->setFocus();
            player.press(Qt::Key_Return);
        };
        pick(last);
        QCOMPARE(player.game().start(), last.puzzle);
        player.click(Spot{});
        pick(LevelCatalog::instance().first());
        pick(last);
        QCOMPARE(player.game().moveCount(), 1);
    }

    void aNewGameHasItsParAndTheOldOneIsAClickAway()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({4, 5})});
        player.click(Spot{});
        player.press(Qt::Key_N, Qt::ControlModifier);
        player.clickButton(u"More"_s);
        player.clickButton(u"Trio"_s);
        enter(player, u"rows"_s, 6);
        enter(player, u"columns"_s, 7);
        enter(player, u"par"_s, 9);
        player.clickButton(u"Play a Scramble"_s);
        QTRY_COMPARE(player.game().start().size(), (Size{6, 7}));
        QCOMPARE(player.game().start().goal, Goal::Off);
        QCOMPARE(solve(player.game().start())->count(), 9);

        player.clickButton(u"wayBack"_s);
        QCOMPARE(player.game().moves(), std::vector{Move{}});
    }

    void aParThatIsNotFoundGetsAMessageAndALargeBoardAScramble()
    {
        const Player player;
        player.press(Qt::Key_N, Qt::ControlModifier);
        player.clickButton(u"More"_s);
        enter(player, u"rows"_s, 5);
        enter(player, u"columns"_s, 5);
        enter(player, u"par"_s, 16);
        player.clickButton(u"Play a Scramble"_s);
        QVERIFY(player.waitForSolver());
        QVERIFY(player.reads(u"par 16"_s));

        player.clickButton(u"Trio"_s);
        enter(player, u"rows"_s, 100);
        enter(player, u"columns"_s, 100);
        QVERIFY(player.reads(u"scramble"_s));
        player.clickButton(u"Play a Scramble"_s);
        QTRY_VERIFY(player.reads(u"best found"_s));
        QCOMPARE(player.game().start().size(), (Size{100, 100}));
    }

    void theDailyPuzzleStartsAStreak()
    {
        const Player player;
        player.press(Qt::Key_D, Qt::ControlModifier);
        QTRY_VERIFY(player.reads(u"Daily puzzle"_s));
        QCOMPARE(player.game().origin().daily, Daily::WarmUp);
        player.playToPar();
        QVERIFY(player.reads(u"Streak: 1 day"_s));
    }

    void theClockStopsBehindADialogAndCanBeHidden()
    {
        Player player({{Rule::Plus}, Goal::On, Board({4, 5})});
        player.click(Spot{});
        QTRY_VERIFY(player.game().isClockRunning());
        QVERIFY(player.reads(u"0:"_s));
        player.press(Qt::Key_Comma, Qt::ControlModifier);
        player.clickButton(u"Show the clock"_s);
        QVERIFY(!player.game().isClockRunning());
        QTest::keyClick(player.find<QComboBox>(u"theme"_s), Qt::Key_End);
        player.press(Qt::Key_Escape);

        appearance::apply(ThemeChoice::Light);
        player.launch();
        QCOMPARE(player.game().moveCount(), 1);
        QVERIFY(!player.reads(u"0:"_s));
        QCOMPARE(&appearance::theme(), &Theme::highContrastTheme());
    }

    void anotherLanguageKeepsTheGame()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({1, 1})});
        player.click(Spot{});
        player.press(Qt::Key_Comma, Qt::ControlModifier);
        auto *languages = player.find<QComboBox>(u"language"_s);
        languages->setCurrentIndex(languages->findData(u"de"_s));
        player.press(Qt::Key_Escape);
        QTRY_VERIFY(player.window().windowTitle().startsWith(u"Gelöst"));
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.board().puzzle().board.litCount(), 0);
    }

    void noPanelIsClippedInAnyLanguageAt640By480()
    {
        const Player player;
        for (const QString &language : availableLanguages()) {
            player.app().settings().setLanguage(language);
            QCoreApplication::processEvents();
            player.window().resize(640, 480);
            const std::array<QKeyCombination, 4> keys{Qt::Key_H, Qt::Key_S, Qt::CTRL | Qt::Key_E,
                                                      Qt::Key_Escape};
            for (const QKeyCombination key : keys) {
                player.press(key.key(), key.keyboardModifiers());
                const auto *panel = player.find<SidePanel>()->findChild<QScrollArea *>();
                QTRY_COMPARE(panel->widget()->width(), panel->viewport()->width());
                QCOMPARE(player.window().size(), QSize(640, 480));
            }
        }
    }

    void helpHasALiveBoardForEachRule()
    {
        const Player player;
        player.press(Qt::Key_F1);
        for (const Rule rule : mainRules) {
            auto *board = player.find<BoardView>(QString::fromUtf8(keyword(rule)));
            const Move move = solve(board->puzzle())->plan.front();
            QTest::mouseClick(board->viewport(), Qt::LeftButton, {},
                              board->boardLayout().spot(board->puzzle().layout().spotOf(move)).toPoint());
            QVERIFY(board->puzzle().isSolved());
        }
        QCOMPARE(player.game().moveCount(), 0);
    }
};

FLIPWISE_TEST(GamesTest)
#include "games_test.moc"
