#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QApplication>

#include "app/dialogs/puzzle_kind.h"
#include "solver/generate/reach.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

class NewGameTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKindIsMadeWithAProvedPar()
    {
        const Player player;
        for (const PuzzleKind &kind : PuzzleKind::all()) {
            player.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(QRect(0, 0, 640, 460).contains(QApplication::activeModalWidget()->rect()));
            player.clickButton(kind.name());
            player.clickButton(u"Play"_s);
            QTRY_VERIFY(!QApplication::activeModalWidget());
            const Puzzle &start = player.game().start();
            QCOMPARE(PuzzleKind::of(start).value_or(Preset::RandomShapes), kind);
            QCOMPARE(solve(start)->count(), kind.recipe(Difficulty::Medium).par);
        }
    }

    void aHarderPuzzleOfAnyKindHasAHigherParThatIsInReach()
    {
        for (const PuzzleKind &kind : PuzzleKind::all()) {
            int before = 0;
            for (const Difficulty difficulty : allDifficulties) {
                const Recipe recipe = kind.recipe(difficulty);
                QVERIFY2(recipe.par > std::exchange(before, recipe.par), qPrintable(kind.name()));
                QVERIFY(recipe.par <= reachOf(recipe.blank).pars->most);
                for (const std::uint64_t seed : {1, 2, 3})
                    QVERIFY(generate({kind.blank(recipe.blank.size(), seed), recipe.par, seed}));
            }
        }
    }

    void aLogicPuzzleHasItsGrade()
    {
        const Player player;
        for (int grade = 0; const QString &name : {u"Easy"_s, u"Medium"_s, u"Hard"_s}) {
            player.press(Qt::Key_N, Qt::ControlModifier);
            player.clickButton(u"Logic"_s);
            player.clickButton(name);
            player.clickButton(u"Play"_s);
            QVERIFY(player.waitForSolver());
            QCOMPARE(player.game().origin().grade, ++grade);
            QVERIFY(!player.game().start().rules.locked.empty());
        }
    }

    void aLogicPuzzleOfThreeStatesIsRefusedAtOnce()
    {
        const Player player;
        player.press(Qt::Key_N, Qt::ControlModifier);
        player.clickButton(u"Logic"_s);
        player.clickButton(u"Three states"_s);
        QVERIFY(player.reads(u"two states"_s));
        player.clickButton(u"Play"_s);
        QVERIFY(QApplication::activeModalWidget());
    }
};

FLIPWISE_TEST(NewGameTest)
#include "new_game_test.moc"
