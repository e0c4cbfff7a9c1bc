#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QSpinBox>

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
        m_player->click(Move{{2, 1}});
        m_player->press(Qt::Key_Z, Qt::ControlModifier);
        m_player->press(Qt::Key_E, Qt::ControlModifier);
    }
    void cleanup() { m_player.reset(); }

    void aStrokePaintsAndIsOneUndoStep()
    {
        QWindow *window = m_player->window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, m_player->spot({{1, 0}}));
        QTest::mouseMove(window, m_player->spot({{1, 3}}));
        QTest::mouseRelease(window, Qt::LeftButton, {}, m_player->spot({{1, 3}}));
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
        m_player->click(Move{{0, 0}});
        m_player->click(Move{{4, 4}});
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
        m_player->click(Move{});
        auto *columns = m_player->find<QSpinBox>(u"columns"_s);
        m_player->click(columns);
        columns->selectAll();
        m_player->type(u"2"_s);
        m_player->press(Qt::Key_Return);
        QVERIFY(m_player->board().hasFocus());
        m_player->clickButton(u"invert"_s);
        m_player->clickButton(u"Trio"_s);
        m_player->clickButton(u"All lit"_s);
        const Puzzle drawn{{Rule::Trio}, Goal::On, Board::fromRows({"01", "11", "11", "11", "11"})};
        QCOMPARE(m_player->board().puzzle(), drawn);
        m_player->clickButton(u"clear"_s);
        QCOMPARE(shown().litCount(), 0);
        m_player->press(Qt::Key_Z, Qt::ControlModifier);

        m_player->launch();
        m_player->press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(m_player->board().puzzle(), drawn);
    }

    void aPasteGoesIntoTheDraft()
    {
        m_player->paste(u"*.*\n.*."_s);
        QCOMPARE(shown(), Board::fromRows({"101", "010"}));
        QVERIFY(m_player->reads(u"Editor"_s));
    }

private:
    const Board &shown() const { return m_player->board().puzzle().board; }

    std::optional<Player> m_player;
};

FLIPWISE_TEST(EditorTest)
#include "editor_test.moc"
