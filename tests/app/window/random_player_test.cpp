#include "tests/support/player.h"
#include "tests/support/suite.h"

#include "app/formats/board_file.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"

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
        settle();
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
            clickBoard(roll < 20);
        else if (roll < 40)
            takeHint();
        else if (roll < 70)
            pressPlainKey();
        else if (roll < 86)
            pressShortcut();
        else if (roll < 90)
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

    void clickBoard(bool plays)
    {
        const std::vector<Move> moves = board().puzzle().moves();
        if (!moves.empty())
            plays ? click(pick(moves)) : rightClick(pick(moves));
    }

    void takeHint()
    {
        const int presses = 1 + m_random.below(4);
        pressHint(presses);
        if (presses > 2 && !game().isSolved())
            press(Qt::Key_Return);
    }

    void pressPlainKey()
    {
        press(
            pick(std::array{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,   Qt::Key_End,
                            Qt::Key_Return, Qt::Key_Space,  Qt::Key_R,     Qt::Key_S,      Qt::Key_C,
                            Qt::Key_T,      Qt::Key_V,      Qt::Key_N,     Qt::Key_W,      Qt::Key_P,
                            Qt::Key_M,      Qt::Key_I,      Qt::Key_1,     Qt::Key_X,      Qt::Key_U,
                            Qt::Key_Period, Qt::Key_Period, Qt::Key_Comma, Qt::Key_Escape, Qt::Key_Escape}));
    }

    void pressShortcut()
    {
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
        if (m_random.below(2) == 0) {
            const Puzzle any = randomFamilyPuzzle({3, 4}, pick(std::array{2, 2, 3, 4}), m_random);
            paste(BoardFile::write(m_random.below(4) == 0 ? any : madeSolvable(any, m_random)));
            return;
        }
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
        for (int action = 0; action < 200 && !QTest::currentTestFailed(); ++action) {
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
            for (int action = 0; action < 70; ++action) {
                player.act();
                seen.emplace_back(player.window().windowTitle(), player.board().puzzle());
            }
            return seen;
        };
        const auto first = titlesAndBoards();
        const auto second = titlesAndBoards();
        for (std::size_t action = 0; action < first.size(); ++action)
            QVERIFY2(first[action] == second[action],
                     qPrintable(QString::number(action) + first[action].first + second[action].first));
    }

private:
    static void check(const Player &player, int &hintsSeen)
    {
        const Puzzle &position = player.game().position();
        const PlanSearch &hints = player.session().searches().position();
        QCOMPARE(player.game().state().position(), position);
        QCOMPARE(hints.puzzle(), position);
        QVERIFY(!hints.solution() || solves(position, hints.solution()->plan));
        QVERIFY(!hints.witness() || refutes(position, *hints.witness()));
        QVERIFY(!player.session().par() || solves(player.game().start(), player.session().par()->plan));
        const Screens &screens = player.window().screens();
        if (screens.showsGame()) {
            QCOMPARE(player.seesSolved(), position.isSolved());
            checkMarks(player, hintsSeen);
        }
    }

    static void checkMarks(const Player &player, int &hintsSeen)
    {
        const Game &game = player.game();
        const Puzzle &position = game.position();
        const bool showsHint = player.window().findChild<QAction *>(u"dismissHint"_s)->isEnabled();
        if (game.isWon()) {
            QVERIFY(player.board().marks().empty());
        } else if (!showsHint) {
            QCOMPARE(player.board().puzzle(), position);
            QCOMPARE(player.marks(Mark::Kind::Played), moveMarks(game.moves(), Mark::Kind::Played));
            QCOMPARE(player.marks(Mark::Kind::Cross).size(), game.crosses().size());
            QVERIFY(player.marks(Mark::Kind::Next).empty());
        }

        const Marks next = player.marks(Mark::Kind::Next);
        if (!next.empty() && player.canClick(u"Play It"_s) && player.marks(Mark::Kind::Supposed).empty()) {
            ++hintsSeen;
            QVERIFY(game.hadHelp());
            QCOMPARE(solve(position.after(std::array{next.at(0).move()}))->count(),
                     solve(position)->count() - 1);
        }
    }
};

FLIPWISE_THREADED_TEST(RandomPlayerTest)
#include "random_player_test.moc"
