#include "tests/support/suite.h"

#include <QAccessible>

#include "tests/support/family.h"
#include "ui/board/board_accessible.h"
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
                [this] { m_played.push_back(*m_view->cursorMove()); });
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
        for (int round = 0; round < 30; ++round) {
            Puzzle puzzle =
                (round % 2 == 0 ? test::randomFamilyPuzzle : test::randomWiredPuzzle)({3, 4}, 3, random);
            if (round < 2)
                puzzle = {{Rule::Plus, 2, true}, Goal::On, Board({1, 8 + 50 * round})};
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
        QCOMPARE(typed, (std::vector{1, 2, 3, 0}));
    }

    void theCursorGoesAroundWhereEdgesMeet()
    {
        m_view->setPuzzle({{Rule::Plus, 2, true}, Goal::On, Board({1, 8})});
        QTest::keyClick(&*m_view, Qt::Key_Left);
        QCOMPARE(m_view->cursorSpot().cell, (Cell{0, 7}));
        QTest::keyClick(&*m_view, Qt::Key_Down);
        QCOMPARE(m_view->cursorSpot().cell, Cell{});
    }

    void theArrowKeysReachEveryMoveAndStayOnShow()
    {
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            m_view->setPuzzle(round == 0
                                  ? Puzzle{{.tiles = Tiles::Hex},
                                           Goal::On,
                                           Board::fromRows({"__000", "_0000", "00000", "0000_", "000__"})}
                                  : test::randomWiredPuzzle({3, 4}, 2, random));
            m_view->startAfresh();
            std::vector<Cell> reached{m_view->cursorSpot().cell};
            for (std::size_t from = 0; from < reached.size(); ++from) {
                for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
                    m_view->setCursorSpot({reached[from]});
                    QTest::keyClick(&*m_view, key);
                    const Cell place = m_view->cursorSpot().cell;
                    QVERIFY(m_view->boardLayout().bounds().contains(centre(place)));
                    if (std::ranges::count(reached, place) == 0)
                        reached.push_back(place);
                }
            }
            for (const Move move : m_view->puzzle().moves())
                QCOMPARE(std::ranges::count(reached, spotOf(move).cell), 1);
        }
    }

    void aSwitchIsPlayedAndNamedAndALampIsRefused()
    {
        m_view->setPuzzle({{.rule = Rule::Switches,
                            .states = 4,
                            .switches = {{"<b>Outer", {{{0, 0}, 2}, {{0, 1}, -1}}}, {"B", {{{0, 1}}}}}},
                           Goal::Off,
                           Board::fromRows({"12"})});
        QTest::keyClick(&*m_view, Qt::Key_Return);
        QAccessibleInterface *board = QAccessible::queryAccessibleInterface(&*m_view);
        QCOMPARE(board->focusChild()->text(QAccessible::Name), u"Switch <b>Outer, flips 1,1 (+2) · 1,2 (−1)");
        QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, spot(Move{1}));
        QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, centre({0, 1}));
        QCOMPARE(m_played, (Plan{Move{0}, Move{1}}));
        QCOMPARE(m_refused, (std::vector<Cell>{{0, 1}}));
        QCOMPARE(board->focusChild()->text(QAccessible::Name), u"Row 1, column 2, state 2");
    }

    void aPlayedLIsPickedUpByItsArmUnlessThatHidesAnotherMove()
    {
        Puzzle puzzle{{Rule::Trio}, Goal::Off, Board({3, 3})};
        m_view->setPuzzle(puzzle);
        const Move played = moveAt({{1, 1}, Turn::DownRight});
        const QPoint onArm = m_view->boardLayout().mapped(Layout::Point{1.62, 1.17}).toPoint();
        m_view->setMarks({{Mark::Kind::Played, played}});
        QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, onArm);
        QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, spot(played));
        puzzle.rules.locked = {{1, 2}};
        m_view->setPuzzle(puzzle);
        m_view->setMarks({{Mark::Kind::Played, played}});
        QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, onArm);
        QCOMPARE(m_played, (Plan{moveAt({{1, 2}, Turn::DownLeft}), played, played}));
    }

    void aFingerTapsHoldsAndPinches()
    {
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        auto fingers = QTest::touchEvent(m_view->windowHandle(), screen.get(), false);
        m_view->setPuzzle({{Rule::Plus}, Goal::On, Board({8, 8})});
        fingers.press(0, centre({1, 2})).commit();
        QVERIFY(m_played.empty());
        fingers.release(0, centre({1, 2})).commit();
        QCOMPARE(m_played, Plan{moveAt({{1, 2}})});

        fingers.press(0, centre({3, 3})).commit();
        QTRY_COMPARE(m_crossed, Plan{moveAt({{3, 3}})});
        fingers.release(0, centre({3, 3})).commit();

        const qreal pitch = m_view->boardLayout().pitch;
        fingers.press(0, {180, 200}).commit();
        fingers.stationary(0).press(1, {220, 200}).commit();
        fingers.move(0, {160, 200}).move(1, {240, 200}).commit();
        fingers.stationary(0).release(1, {240, 200}).commit();
        fingers.release(0, {160, 200}).commit();
        QCOMPARE(qRound(m_view->boardLayout().pitch / pitch), 2);
        QCOMPARE(m_played.size(), 1U);
    }

    void typingActsAtAVisibleCursorThatOnlyItsOwnerMoves()
    {
        std::vector<std::pair<Cell, int>> typed;
        connect(&*m_view, &BoardView::stateTyped, this, [&](Cell cell, int state) {
            typed.emplace_back(cell, state);
            if (state < 2)
                m_view->advanceCursor(BoardView::Holes::Skip);
        });
        m_view->setPuzzle({{}, Goal::On, Board::fromRows({"0_00"})});
        m_view->setInput(BoardView::Input::Painting);
        QTest::mouseMove(m_view->windowHandle(), centre({0, 3}));
        QCOMPARE(m_view->inputMarks().back(), (Mark{Mark::Kind::Cursor, Cell{}}));
        QTest::keyClicks(&*m_view, QStringLiteral("71_."));
        QCOMPARE(typed, (std::vector<std::pair<Cell, int>>{
                            {{0, 0}, 7}, {{0, 0}, 1}, {{0, 2}, Board::hole}, {{0, 3}, Board::hole}}));
    }

    void restingOnACellShowsTheOpenMovesThatReachIt()
    {
        m_view->setPuzzle({{}, Goal::On, Board({3, 3})});
        m_view->setAids(true);
        m_view->setMarks({{Mark::Kind::Cross, moveAt({{0, 1}})}});
        QTest::mouseMove(m_view->windowHandle(), centre({0, 0}));
        QCOMPARE(m_view->inputMarks(), (Marks{{Mark::Kind::Preview, Move{0}}}));
        QTRY_COMPARE(m_view->inputMarks(), (Marks{{Mark::Kind::Open, Move{0}},
                                                  {Mark::Kind::Open, moveAt({{1, 0}})},
                                                  {Mark::Kind::Preview, Move{0}}}));
        m_view->setCursorSpot({{2, 2}});
        m_view->startAfresh();
        QVERIFY(m_view->inputMarks().empty());
        QCOMPARE(m_view->cursorSpot(), Spot{});
        m_view->setPuzzle({{}, Goal::On, Board::fromRows({"___", "_00", "000"})});
        QCOMPARE(m_view->cursorSpot().cell, (Cell{1, 1}));
    }

    void aMoveAndItsMarkRenameACellOnce()
    {

        m_view->setPuzzle({{}, Goal::On, Board({3, 3})});
        QAccessibleInterface *cell = QAccessible::queryAccessibleInterface(&*m_view)->child(0);
        QCOMPARE(cell->text(QAccessible::Name), u"Row 1, column 1, dark");
        m_view->setPuzzle(m_view->puzzle().after(std::array{Move{}}));
        m_view->setMarks({{Mark::Kind::Played, Move{}}});
        QCOMPARE(reportBoardChanges(&*m_view, false), 1);
        m_view->setMarks({});
        QTest::qWait(20);
        QVERIFY2(reportBoardChanges(&*m_view, false) == 0, "The view never reported the name");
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
        QCOMPARE(cell->text(QAccessible::Name), u"Row 2, column 3, state 2, goal: state 1, played ×2");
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
