#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QScrollBar>
#include <QSpinBox>

#include "solver/model/flaw.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

class EditorTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_player.emplace();
        m_player->click(Spot{{2, 1}});
        m_player->press(Qt::Key_Z, Qt::ControlModifier);
        m_player->press(Qt::Key_E, Qt::ControlModifier);
    }
    void cleanup() { m_player.reset(); }

    void aStrokePaintsAndIsOneUndoStep()
    {
        QWindow *window = m_player->window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, m_player->pointOf({{1, 0}}));
        QTest::mouseMove(window, m_player->pointOf({{1, 3}}));
        QTest::mouseRelease(window, Qt::LeftButton, {}, m_player->pointOf({{1, 3}}));
        QCOMPARE(shown().toRows()[1], "11110");
        m_player->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(shown().litCount(), 0);
        QCOMPARE(m_player->game().moveCount(), 0);
    }

    void aTypedBoardIsSolvedPausedWithEveryMoveMarked()
    {
        m_player->type(u"1100010000000000000100011"_s);
        QTRY_VERIFY(m_player->reads(u"Solvable in 2 moves"_s));
        m_player->press(Qt::Key_S);
        QTRY_COMPARE(m_player->marks(Mark::Kind::Next).size() + m_player->marks(Mark::Kind::Spot).size(), 2U);
        QCOMPARE(m_player->find<QToolButton>(u"playOrPause"_s)->text(), u"Play");
        QVERIFY(!m_player->hadHelp());

        m_player->press(Qt::Key_Escape);
        m_player->clickButton(u"playDraft"_s);
        m_player->click(Spot{{0, 0}});
        m_player->click(Spot{{4, 4}});
        QVERIFY(m_player->seesSolved());
    }

    void anUnsolvableBoardIsMended()
    {
        m_player->type(u"10000000000111"_s);
        QTRY_VERIFY(m_player->reads(u"Unsolvable"_s));
        m_player->clickButton(u"mend"_s);
        QTRY_VERIFY(m_player->reads(u"Solvable in"_s));
        QVERIFY(m_player->reads(u"Changed 1 cell"_s));
        QCOMPARE(m_player->board().marks().size(), 1U);
    }

    void resizesInvertsClearsAndChangesRuleAndGoal()
    {
        m_player->click(Spot{});
        enter(u"columns"_s, 2);
        QVERIFY(m_player->board().hasFocus());
        m_player->clickButton(u"invert"_s);
        choose(u"kind"_s, u"Trio"_s);
        choose(u"goal"_s, u"light them all"_s);
        const Puzzle trio{{Rule::Trio}, Goal::On, Board::fromRows({"01", "11", "11", "11", "11"})};
        QCOMPARE(m_player->board().puzzle(), trio);
        m_player->clickButton(u"clear"_s);
        QCOMPARE(shown().litCount(), 0);
        m_player->press(Qt::Key_Z, Qt::ControlModifier);

        m_player->launch();
        m_player->press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(m_player->board().puzzle(), trio);
    }

    void aPasteGoesIntoTheDraft()
    {
        m_player->paste(u"*.*\n.*."_s);
        QCOMPARE(shown(), Board::fromRows({"101", "010"}));
        QVERIFY(m_player->reads(u"Editor"_s));
    }

    void aBlankEditorIsNotTitledSolved() { QVERIFY(!m_player->seesSolved()); }

    void eachStrokeOfShiftAndArrowsIsItsOwnUndoStep()
    {
        m_player->press(Qt::Key_Space);
        m_player->press(Qt::Key_Right, Qt::ShiftModifier);
        m_player->press(Qt::Key_Down);
        m_player->press(Qt::Key_Up);
        // Held all the way, as a hand holds it.
        QTest::keyPress(&m_player->board(), Qt::Key_Shift);
        for (int step = 0; step < 2; ++step)
            QTest::sendKeyEvent(QTest::Press, &m_player->board(), Qt::Key_Right, QString(),
                                Qt::ShiftModifier);
        QTest::keyRelease(&m_player->board(), Qt::Key_Shift);
        for (const char *row : {"11110", "11000", "10000"}) {
            QCOMPARE(shown().toRows().front(), row);
            m_player->press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void eightTorchesInARingAreOneChoiceAway()
    {
        choose(u"kind"_s, u"Ring"_s);
        QCOMPARE(drawn(), (Puzzle{{Rule::Plus, 2, true}, Goal::On, Board({1, 8})}));
        QTRY_VERIFY(m_player->reads(u"Solvable in 8 moves"_s));
        m_player->type(u"00111110"_s);
        QTRY_VERIFY(m_player->reads(u"Solvable in 1 move"_s));
    }

    void paintsStatesHolesLocksAndAGoal()
    {
        enter(u"rows"_s, 1);
        enter(u"states"_s, 3);
        click({{0, 0}, {0, 0}, {0, 1}});
        m_player->clickButton(u"lockTool"_s);
        click({{0, 2}, {0, 3}});
        m_player->clickButton(u"goalTool"_s);
        click({{0, 4}});
        m_player->press(Qt::Key_H);
        click({{0, 3}});
        QCOMPARE(drawn(), (Puzzle{{.states = 3, .locked = {{0, 2}}},
                                  Goal::Picture,
                                  Board::fromRows({"210_0"}),
                                  Board::fromRows({"000_1"})}));
    }

    void drawsAShapeAndKnowsThePlusAgain()
    {
        m_player->clickButton(u"shapeTool"_s);
        click({{1, 4}});
        QCOMPARE(drawn().rules.shape, Board::fromRows({"001", "010", "111", "010", "000"}));
        click({{1, 4}});
        QCOMPARE(drawn(), Draft::blank());
    }

    void linksOneCellAfterAnother()
    {
        m_player->clickButton(u"linkTool"_s);
        click({{0, 0}, {4, 4}, {0, 1}});
        QCOMPARE(m_player->marks(Mark::Kind::Look).size(), 3U);
        m_player->clickButton(u"unpick"_s);
        click({{4, 4}, {4, 4}});
        QTest::mouseClick(m_player->window().windowHandle(), Qt::RightButton, {},
                          m_player->pointOf({{2, 2}}));
        m_player->clickButton(u"clear"_s);
        const Puzzle linked = drawn();
        QCOMPARE(linked.changedBy(linked.layout().moveAt({{0, 0}})),
                 (std::vector<Cell>{{0, 0}, {1, 0}, {4, 4}}));
        QCOMPARE(linked.changedBy(linked.layout().moveAt({{4, 4}})), (std::vector<Cell>{{3, 4}, {4, 3}}));
        QVERIFY(!linked.isLegal(linked.layout().moveAt({{2, 2}})));

        choose(u"kind"_s, u"Diagonals"_s);
        choose(u"kind"_s, u"Custom"_s);
        QCOMPARE(drawn(), linked);
    }

    void aSettingThatIsChangedBackLosesNothing()
    {
        const Puzzle rich{{.states = 3, .locked = {{2, 3}}},
                          Goal::Picture,
                          Board::fromRows({"2_10", "0121", "2222"}),
                          Board::fromRows({"0_12", "2100", "1202"})};
        m_player->session().draft().replace(rich);
        enter(u"states"_s, 2);
        enter(u"columns"_s, 1);
        choose(u"goal"_s, u"make them all alike"_s);
        choose(u"kind"_s, u"Ring"_s);
        choose(u"kind"_s, u"Three states"_s);
        choose(u"goal"_s, u"match the picture"_s);
        QCOMPARE(drawn(), rich);
    }

    void noToolOrSettingLeavesAFlawAndUndoTakesAllBack()
    {
        Random random(11);
        auto *kinds = m_player->find<QComboBox>(u"kind"_s);
        const std::array keys{Qt::Key_C, Qt::Key_H, Qt::Key_L,      Qt::Key_G, Qt::Key_T,
                              Qt::Key_K, Qt::Key_I, Qt::Key_Delete, Qt::Key_1};
        for (int step = 0; step < 160; ++step) {
            const int action = random.below(10);
            if (action == 0)
                choose(u"kind"_s, kinds->itemText(random.below(kinds->count())));
            else if (action == 1)
                enter(random.below(2) == 0 ? u"columns"_s : u"states"_s, 1 + random.below(4));
            else if (action == 2)
                m_player->clickButton(u"wrap"_s);
            else if (action < 6)
                m_player->press(keys.at(random.below(keys.size())));
            else
                click({shown().size().cellAt(random.below(shown().size().cellCount()))});
            QVERIFY(!flawOf(drawn()));
        }
        while (m_player->session().draft().canUndo())
            m_player->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(drawn(), Draft::blank());
    }

    void itFitsASmallWindow()
    {
        m_player->window().resize(640, 480);
        m_player->type(u"1"_s);
        QTRY_VERIFY(m_player->reads(u"Unsolvable"_s));
        QCoreApplication::processEvents();
        QCOMPARE(m_player->window().size(), QSize(640, 480));
        QCOMPARE(m_player->find<QScrollBar>(), nullptr);
    }

private:
    void enter(const QString &name, int number) const
    {
        auto *box = m_player->find<QSpinBox>(name);
        m_player->click(box);
        box->selectAll();
        m_player->type(QString::number(number));
        m_player->press(Qt::Key_Return);
    }

    void choose(const QString &name, const QString &entry) const
    {
        auto *box = m_player->find<QComboBox>(name);
        m_player->click(box);
        QAbstractItemView *list = box->view();
        QTest::keyClick(list, Qt::Key_Home);
        for (int row = 0; row < box->findText(entry); ++row)
            QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
    }

    void click(const std::vector<Cell> &cells) const
    {
        for (const Cell cell : cells)
            m_player->click(Spot{cell});
    }

    const Puzzle &drawn() const { return m_player->session().draft().puzzle(); }
    const Board &shown() const { return m_player->board().puzzle().board; }

    std::optional<Player> m_player;
};

FLIPWISE_TEST(EditorTest)
#include "editor_test.moc"
