#include "tests/support/suite.h"

#include <QAccessible>

#include "tests/support/family.h"
#include "ui/board/board_view.h"

using namespace flipwise;

class BoardInputTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_played = m_crossed = {};
        m_refused = {};
        m_view.emplace();
        connect(&*m_view, &BoardView::moveClicked, this, [this](Move move) { m_played.push_back(move); });
        connect(&*m_view, &BoardView::cursorActivated, this,
                [this] { m_played.push_back(m_view->cursorMove()); });
        connect(&*m_view, &BoardView::moveRefused, this, [this](Cell cell) { m_refused.push_back(cell); });
        connect(&*m_view, &BoardView::crossRequested, this, [this](const Plan &moves) { m_crossed = moves; });
        m_view->resize(400, 400);
        m_view->show();
        m_view->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&*m_view));
    }
    void cleanup() { m_view.reset(); }

    void everyMoveOfTheFamilyIsOneClickAndOneEnter()
    {
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            const Puzzle puzzle = round == 0 ? Puzzle{{Rule::Plus, 2, true}, Goal::On, Board({1, 8})}
                                             : test::randomFamilyPuzzle({3, 4}, 3, random);
            m_view->setPuzzle(puzzle);
            for (const Move move : puzzle.moves()) {
                m_played.clear();
                QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, spot(move));
                QTest::keyClick(&*m_view, Qt::Key_Return);
                QCOMPARE(m_played, (Plan{move, move}));
            }
        }
    }

    void aLockedCellIsRefusedAndAHoleIgnored()
    {
        m_view->setPuzzle({{.locked = {{0, 0}}}, Goal::On, Board::fromRows({"0_0"})});
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}}) {
            QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, spot({cell}));
            m_view->setCursorSpot({cell});
            for (const Qt::Key key : {Qt::Key_R, Qt::Key_X, Qt::Key_Return})
                QTest::keyClick(&*m_view, key);
        }
        QVERIFY(m_played.empty() && m_crossed.empty());
        QCOMPARE(m_refused, (std::vector<Cell>{{0, 0}, {0, 0}}));
    }

    void aDragOverThreeCellsPlaysThatLOnRelease()
    {
        m_view->setPuzzle({{Rule::Trio, 2, true}, Goal::Off, Board({4, 4})});
        drag({{1, 1}, {2, 1}, {2, 2}});
        drag({{2, 1}, {1, 1}, {2, 1}, {2, 2}});
        drag({{1, 1}, {2, 1}, {3, 1}, {2, 1}, {2, 2}});
        QCOMPARE(m_played, Plan(3, moveAt({{2, 1}, Turn::UpRight})));
        drag({{1, 1}, {1, 2}});
        drag({{1, 0}, {1, 1}, {1, 2}});
        QCOMPARE(m_played.size(), 3U);

        const QPoint onRim(qRound(m_view->boardLayout().bounds().left()) + 4, centre({1, 0}).y());
        QTest::mousePress(m_view->windowHandle(), Qt::LeftButton, {}, centre({0, 0}));
        QTest::mouseMove(m_view->windowHandle(), centre({1, 0}));
        QTest::mouseMove(m_view->windowHandle(), onRim);
        QCOMPARE(m_played.size(), 3U);
        QTest::mouseRelease(m_view->windowHandle(), Qt::LeftButton, {}, onRim);
        QCOMPARE(m_played.back(), moveAt({{1, 0}, Turn::UpLeft}));
    }

    void aRightClickOrXCrossesOneMoveOrAWholeCell()
    {
        m_view->setPuzzle({{Rule::Trio}, Goal::Off, Board({3, 3})});
        const Move move = moveAt({{1, 1}, Turn::UpLeft});
        QTest::mouseClick(m_view->windowHandle(), Qt::RightButton, {}, spot(move));
        QCOMPARE(m_crossed, Plan{move});
        QTest::mouseClick(m_view->windowHandle(), Qt::RightButton, {}, centre(spotOf(move).cell));
        QCOMPARE(m_crossed.size(), 4U);
        m_view->setCursorMove(move);
        QTest::keyClick(&*m_view, Qt::Key_X);
        QCOMPARE(m_crossed, Plan{move});
        QTest::keyClick(&*m_view, Qt::Key_X, Qt::ShiftModifier);
        QCOMPARE(m_crossed.size(), 4U);
        QVERIFY(m_played.empty());
    }

    void keysKeepTheirPlacesOnOtherLayouts()
    {
#ifdef Q_OS_WIN
        constexpr int offset = 0;
#else
        constexpr int offset = 8;
#endif
        const auto type = [this](char16_t key, int place) {
            QKeyEvent event(QEvent::KeyPress, key, {}, place + offset, 0, 0);
            QCoreApplication::sendEvent(&*m_view, &event);
        };
        m_view->setPuzzle({{Rule::Trio, 3}, Goal::Off, Board({3, 3})});
        m_view->setCursorSpot({{1, 1}});
        type(u'К', 19);
        type(u'Ρ', 19);
        type(u'P', 19); // Dvorak has an R of its own.
        type(u'Ч', 45);
        QCOMPARE(m_crossed, (Plan{moveAt({{1, 1}, Turn::UpLeft})}));

        std::vector<int> typed;
        connect(&*m_view, &BoardView::stateTyped, this, [&](Cell, int state) { typed.push_back(state); });
        m_view->setInput(BoardView::Input::Painting);
        type(u'&', 2);
        type(u'É', 3);
        type(u'"', 4);
        type(u'À', 11);
        QCOMPARE(typed, (std::vector{1, 2, 0}));
    }

    void theCursorGoesAroundWhereEdgesMeet()
    {
        m_view->setPuzzle({{Rule::Plus, 2, true}, Goal::On, Board({1, 8})});
        QTest::keyClick(&*m_view, Qt::Key_Left);
        QCOMPARE(m_view->cursorSpot().cell, (Cell{0, 7}));
        QTest::keyClick(&*m_view, Qt::Key_Down);
        QCOMPARE(m_view->cursorSpot().cell, Cell{});
    }

    void aScreenReaderSeesATableOfNamedCells()
    {
        m_view->setPuzzle({{.states = 3, .locked = {{0, 1}}},
                           Goal::Picture,
                           Board::fromRows({"_00", "002"}),
                           Board::fromRows({"_00", "001"})});
        m_view->setMarks({{Mark::Kind::Played, moveAt({{1, 2}}), 2}});
        QAccessibleInterface *board = QAccessible::queryAccessibleInterface(&*m_view);
        const QAccessibleTableInterface *table = board->tableInterface();
        QCOMPARE(board->role(), QAccessible::Table);
        QCOMPARE((Size{table->rowCount(), table->columnCount()}), (Size{2, 3}));
        QCOMPARE(table->cellAt(0, 0)->text(QAccessible::Name), u"Row 1, column 1, hole");
        QCOMPARE(table->cellAt(0, 1)->text(QAccessible::Name), u"Row 1, column 2, state 0, locked");
        QAccessibleInterface *cell = table->cellAt(1, 2);
        QCOMPARE(cell->text(QAccessible::Name), u"Row 2, column 3, state 2, goal: state 1, played 2 times");
        QCOMPARE(board->childAt(cell->rect().center().x(), cell->rect().center().y()), cell);

        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(m_played, (Plan{moveAt({{1, 2}})}));
        QCOMPARE(board->focusChild(), cell);

        // A screen reader may still hold a cell of the larger board.
        m_view->setPuzzle({{Rule::Trio}, Goal::Off, Board({2, 2})});
        QVERIFY(!cell->isValid());
        QCOMPARE(board->focusChild()->text(QAccessible::Name),
                 u"Row 1, column 1, dark, flips 1,1 · 1,2 · 2,1");
    }

    void anAnnouncementIsKeptUntilThePlayerActs()
    {
        m_view->setPuzzle({{Rule::Plus}, Goal::On, Board({2, 2})});
        m_view->announce(QStringLiteral("Solved"));
        QTest::keyClick(&*m_view, Qt::Key_Right);
        QCOMPARE(lastAnnouncement(&*m_view), u"Solved");
        QTest::keyClick(&*m_view, Qt::Key_Return);
        QCOMPARE(lastAnnouncement(&*m_view), QString());
    }

private:
    Move moveAt(Spot at) const { return m_view->puzzle().layout().moveAt(at); }
    Spot spotOf(Move move) const { return m_view->puzzle().layout().spotOf(move); }
    QPoint spot(Spot at) const { return m_view->boardLayout().spot(at).toPoint(); }
    QPoint spot(Move move) const { return spot(spotOf(move)); }
    QPoint centre(Cell cell) const { return m_view->boardLayout().centre(cell).toPoint(); }

    void drag(const std::vector<Cell> &cells)
    {
        QTest::mousePress(m_view->windowHandle(), Qt::LeftButton, {}, centre(cells.front()));
        for (const Cell cell : cells)
            QTest::mouseMove(m_view->windowHandle(), centre(cell));
        QTest::mouseRelease(m_view->windowHandle(), Qt::LeftButton, {}, centre(cells.back()));
    }

    std::optional<BoardView> m_view;
    Plan m_played;
    Plan m_crossed;
    std::vector<Cell> m_refused;
};

FLIPWISE_TEST(BoardInputTest)
#include "board_input_test.moc"
