#include "tests/support/player.h"
#include "tests/support/suite.h"

#include "app/storage/board_file.h"
#include "tests/support/boards.h"

#include <QApplication>
#include <QComboBox>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

/// Does whatever can be done. It lets the window come to rest after each action, so its seed decides all.
class RandomPlayer : public Player
{
public:
    explicit RandomPlayer(int seed) : m_random(seed) {}

    void act()
    {
        choose();
        do {
            QCoreApplication::processEvents();
            if (!waitForSolver())
                qFatal("The background work did not end");
            QCoreApplication::processEvents();
        } while (!session().jobs().isIdle());
        // How far a solution has played by itself would depend on the machine.
        auto *pause = find<ActionButton>(u"playOrPause"_s);
        if (pause && pause->text() == u"Pause") {
            board().setFocus();
            press(Qt::Key_Home);
        }
    }

private:
    void choose()
    {
        const int roll = m_random.below(100);
        if (QApplication::activeModalWidget())
            press(
                pick(std::array{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Right}));
        else if (roll < 25)
            click(pick(board().puzzle().moves()));
        else if (roll < 40)
            takeHint();
        else if (roll < 70)
            pressPlainKey();
        else if (roll < 86)
            pressShortcut();
        else if (roll < 92)
            clickAnyButton();
        else if (roll < 94)
            pasteBoard();
        else if (auto *methods = find<QComboBox>(u"method"_s); methods)
            QTest::keyClick(methods, methods->currentIndex() == 0 ? Qt::Key_Down : Qt::Key_Up);
    }

    template <typename Items>
    Items::value_type pick(const Items &items)
    {
        return items[m_random.below(static_cast<int>(items.size()))];
    }

    void takeHint()
    {
        press(Qt::Key_H);
        if (m_random.below(4) > 0)
            press(Qt::Key_Return);
    }

    void pressPlainKey()
    {
        press(pick(std::array{Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,   Qt::Key_End,
                              Qt::Key_Return, Qt::Key_Space, Qt::Key_R,  Qt::Key_S,      Qt::Key_C,
                              Qt::Key_T,      Qt::Key_V,     Qt::Key_N,  Qt::Key_W,      Qt::Key_P,
                              Qt::Key_M,      Qt::Key_I,     Qt::Key_1,  Qt::Key_Escape, Qt::Key_Escape}));
    }

    void pressShortcut()
    {
        if (m_random.below(6) == 0) {
            press(Qt::Key_H, Qt::ShiftModifier);
            return;
        }
        press(pick(std::array{Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_Y, Qt::Key_R,
                              Qt::Key_E, Qt::Key_N, Qt::Key_D, Qt::Key_Equal, Qt::Key_0}),
              Qt::ControlModifier);
    }

    void clickAnyButton()
    {
        QList<ActionButton *> buttons = window().findChildren<ActionButton *>();
        buttons.removeIf([](const ActionButton *button) {
            return !button->isVisible() || button->objectName() == u"compare";
        });
        click(pick(buttons));
    }

    void pasteBoard()
    {
        const int side = pick(std::array{2, 3, 4, 5, 7});
        const Puzzle puzzle{
            {pick(mainRules)}, pick(plainGoals), randomBoard({side, side + m_random.below(2)}, m_random)};
        paste(BoardFile::write(puzzle));
    }

    Random m_random;
};

} // namespace

class RandomPlayerTest : public QObject
{
    Q_OBJECT

private slots:
    void theBoardAndItsHintsStayTrue_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2})
            QTest::addRow("seed %d", seed) << seed;
    }

    void theBoardAndItsHintsStayTrue()
    {
        QFETCH(int, seed);
        RandomPlayer player(seed);
        int hintsSeen = 0;
        for (int action = 0; action < 300 && !QTest::currentTestFailed(); ++action) {
            player.act();
            check(player, hintsSeen);
        }
        QVERIFY(hintsSeen > 0);

        const Puzzle position = player.game().position();
        player.launch();
        QCOMPARE(player.game().position(), position);
    }

    void aSeedReplaysTheSameGames()
    {
        const auto titlesAndBoards = [] {
            RandomPlayer player(3);
            std::vector<std::pair<QString, Puzzle>> seen;
            for (int action = 0; action < 120; ++action) {
                player.act();
                seen.emplace_back(player.window().windowTitle(), player.board().puzzle());
            }
            return seen;
        };
        QVERIFY(titlesAndBoards() == titlesAndBoards());
    }

private:
    static void check(const Player &player, int &hintsSeen)
    {
        const Puzzle &position = player.game().position();
        const HintService &hints = player.session().hints();
        QCOMPARE(player.game().state().position(), position);
        QCOMPARE(hints.puzzle(), position);
        QVERIFY(!hints.solution() || solves(position, hints.solution()->plan));
        QVERIFY(!hints.witness() || refutes(position, *hints.witness()));
        QVERIFY(!player.session().par() || solves(player.game().start(), player.session().par()->plan));
        QCOMPARE(player.window().screens().current().puzzle(), player.board().puzzle());
        QCOMPARE(player.seesSolved(),
                 player.board().puzzle().isSolved() && !player.find<ActionButton>(u"playDraft"_s));

        const bool isPlaying = player.find<ActionButton>(u"restart"_s);
        if (!isPlaying)
            return;
        QCOMPARE(player.board().puzzle(), position);
        std::vector<Move> marked;
        for (const Mark &mark : player.board().marks()) {
            if (mark.kind != Mark::Kind::Cell)
                marked.push_back(mark.move);
        }
        if (marked.empty())
            return;
        ++hintsSeen;
        QVERIFY(player.hadHelp());
        if (marked.size() > 1)
            QVERIFY(solves(position, marked));
        else if (player.reads(u"Proved shortest"_s) && position.size().cellCount() <= 100)
            QCOMPARE(solve(position.after(marked))->count(), solve(position)->count() - 1);
    }
};

FLIPWISE_TEST(RandomPlayerTest)
#include "random_player_test.moc"
