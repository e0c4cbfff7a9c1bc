#include "tests/app/session/data_folder.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>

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
        m_player->type(u"0011101111111111111011100"_s);
        QTRY_VERIFY(m_player->reads(u"Solvable in 2 moves"_s));
        m_player->press(Qt::Key_S);
        QTRY_COMPARE(m_player->marks(Mark::Kind::Next).size() + m_player->marks(Mark::Kind::Planned).size(),
                     2U);
        QCOMPARE(m_player->find<QToolButton>(u"playOrPause"_s)->text(), u"Play");
        QVERIFY(!m_player->hadHelp());

        m_player->press(Qt::Key_Escape);
        m_player->clickButton(u"playDraft"_s);
        m_player->click(Spot{{0, 0}});
        m_player->click(Spot{{4, 4}});
        QVERIFY(m_player->seesSolved());
    }

    void anUnsolvableBoardNamesWhatWouldSolveItAndChoosesNothing()
    {
        // A tap at the edge of a board whose edges meet.
        m_player->type(u"0001110111111111111110111"_s);
        const Puzzle typed = drawn();
        QTRY_VERIFY(m_player->canClick(u"Opposite edges meet"_s));
        QVERIFY(!m_player->canClick(u"Goal: turn them all off"_s));
        m_player->clickButton(u"One cell is different"_s);
        QCOMPARE(drawn(), typed);
        const std::vector<Cell> mending = cellsWhere(typed.size(), [&](Cell cell) {
            Puzzle changed = typed;
            changed.board.flip(cell);
            return solve(changed).has_value();
        });
        QCOMPARE(m_player->board().marks(), cellMarks(mending));
        m_player->clickButton(u"Opposite edges meet"_s);
        QTRY_VERIFY(m_player->reads(u"Solvable in 1 move"_s));
    }

    void aBoardThatNoOneCellMendsIsMendedOnRequest()
    {
        m_player->session().draft().replace({{}, Goal::On, Board::fromRows({"01_01"})});
        QTRY_VERIFY(m_player->canClick(u"mend"_s));
        m_player->clickButton(u"mend"_s);
        QTRY_VERIFY(m_player->reads(u"Changed 2 cell"_s));
        QVERIFY(solve(drawn()));
    }

    void aDigitThatIsTooHighShiftsNothingAndGetsNoAnswer()
    {
        m_player->type(u"12011"_s);
        QCOMPARE(shown().toRows().front(), "10011");
        QVERIFY(m_player->waitForSolver());
        QVERIFY(m_player->reads(u"You typed 2 at 1,2"_s) && !m_player->canClick(u"draftSolution"_s));
        enter(u"states"_s, 3);
        QTRY_COMPARE(shown().toRows().front(), "12011");
        QTRY_VERIFY(!m_player->reads(u"You typed"_s));
    }

    void typingBeginsAtTheFirstCellAfterAToolOrASetting()
    {
        m_player->clickButton(u"linkTool"_s);
        click({{3, 3}});
        m_player->clickButton(u"cellTool"_s);
        m_player->type(u"11"_s);
        QCOMPARE(shown().toRows().front(), "11000");

        m_player->find<QSpinBox>(u"states"_s)->setFocus();
        m_player->press(Qt::Key_Up);
        m_player->press(Qt::Key_Tab);
        m_player->type(u"20102"_s);
        QCOMPARE(shown().toRows().front(), "20102");
    }

    void whatASettingHidesOutlivesAQuit_data()
    {
        QTest::addColumn<QString>("setting");
        for (const char *setting : {"kind", "rows", "states", "goal", "shapeTool"})
            QTest::newRow(setting) << QString::fromLatin1(setting);
    }

    void whatASettingHidesOutlivesAQuit()
    {
        QFETCH(const QString, setting);
        const Puzzle wired{{.rule = Rule::Custom, .states = 3, .links = {{{0, 0}, {{{0, 1}, 2}, {{1, 1}}}}}},
                           Goal::Picture,
                           Board::fromRows({"21", "02"}),
                           Board::fromRows({"10", "01"})};
        m_player->session().draft().replace(wired);
        if (setting == u"shapeTool") {
            m_player->clickButton(setting);
            click({{0, 0}});
        } else if (setting == u"rows" || setting == u"states") {
            enter(setting, setting == u"rows" ? 1 : 2);
        } else {
            choose(setting, setting == u"kind" ? u"Three states"_s : u"turn them all off"_s);
        }
        QVERIFY(drawn() != wired);
        m_player->launch();
        QCOMPARE(std::ranges::count(unfinishedGames(m_player->session()), wired, &GameState::start), 1);
    }

    void aSettingThatIsChangedBackLeavesNoCopy()
    {
        click({{4, 4}});
        enter(u"rows"_s, 3);
        QVERIFY(m_player->session().saveNow());
        enter(u"rows"_s, 5);
        m_player->launch();
        QCOMPARE(std::ranges::count(unfinishedGames(m_player->session()), drawn(), &GameState::start), 0);
    }

    void leversAndDoorsAreTickedTypedAndPasted()
    {
        choose(u"kind"_s, u"Switches and lamps"_s);
        enter(u"columns"_s, 3);
        enter(u"switches"_s, 2);
        auto *table = m_player->find<QTableView>();
        QVERIFY(table->hasFocus());
        m_player->type(u"110"_s);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(3, 2)).center());
        QTRY_VERIFY(m_player->reads(u"Solvable in 2 moves"_s));

        enter(u"states"_s, 4);
        m_player->paste(u"1 0 2 0\n0 -1 0 0\n0 0 0 3\n"_s);
        QCOMPARE(*drawn().rules.switches,
                 (std::vector<Switch>{
                     {"A", {{{0, 0}}, {{0, 2}, 2}}}, {"B", {Flip{{0, 1}, -1}}}, {"C", {Flip{{0, 3}, 3}}}}));
        const Puzzle wired = drawn();
        m_player->paste(u"1 0 2 0\n0 7 0 0"_s);
        QVERIFY(m_player->reads(u"Line 2"_s));
        m_player->launch();
        QCOMPARE(drawn(), wired);
    }

    void resizesInvertsClearsAndChangesRuleAndGoal()
    {
        m_player->click(Spot{});
        enter(u"columns"_s, 2);
        QVERIFY(m_player->board().hasFocus());
        m_player->clickButton(u"invert"_s);
        choose(u"kind"_s, u"Trio"_s);
        choose(u"goal"_s, u"turn them all off"_s);
        const Puzzle trio{{Rule::Trio}, Goal::Off, Board::fromRows({"01", "11", "11", "11", "11"})};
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
        QVERIFY(m_player->reads(u"Solve your own"_s));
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
                                  Board::fromRows({"222_0"})}));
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
        QCOMPARE(m_player->marks(Mark::Kind::Preview).size(), 3U);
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
        choose(u"kind"_s, u"Your links"_s);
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
        QTRY_VERIFY(m_player->canClick(u"One cell is different"_s));
        QCoreApplication::processEvents();
        QCOMPARE(m_player->window().size(), QSize(640, 480));
        const auto *button = m_player->find<QWidget>(u"whyUnsolvable"_s);
        QCOMPARE(button->visibleRegion().boundingRect(), button->rect());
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
