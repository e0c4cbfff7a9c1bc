#include <QAccessible>
#include <QSignalSpy>
#include <QTest>

#include "ui/board/board_view.h"
#include "ui/look/appearance.h"

using namespace flipwise;

class BoardViewTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_view.emplace();
        m_view->resize(400, 400);
        m_view->show();
        m_view->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&*m_view));
    }
    void cleanup() { m_view.reset(); }

    void everyMoveIsOneClickOnItsSpot()
    {
        for (const Rule rule : allRules) {
            show(rule, {3, 4});
            QSignalSpy clicks(&*m_view, &BoardView::moveClicked);
            for (const Move move : allMoves(rule, {3, 4})) {
                QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, spot(move));
                QCOMPARE(clicks.last().first().value<Move>(), move);
            }
        }
    }

    void aDoubleClickIsTwoMoves()
    {
        show(Rule::Plus, {3, 3});
        QSignalSpy clicks(&*m_view, &BoardView::moveClicked);
        QTest::mouseDClick(m_view->windowHandle(), Qt::LeftButton, {}, spot({{1, 1}}));
        QCOMPARE(clicks.size(), 2);
    }

    void thePreviewFollowsTheDeviceLastUsed()
    {
        show(Rule::Trio, {3, 3});
        QTest::mouseMove(m_view->windowHandle(), spot({{2, 2}, Turn::DownRight}));
        QCOMPARE(m_view->inputMarks(), (Marks{{Mark::Kind::Preview, {{2, 2}, Turn::UpLeft}}}));
        QTest::keyClick(&*m_view, Qt::Key_Right);
        QTest::keyClick(&*m_view, Qt::Key_R);
        const Move turned{{0, 1}, Turn::DownLeft};
        QCOMPARE(m_view->inputMarks(), (Marks{{Mark::Kind::Preview, turned}, {Mark::Kind::Cursor, turned}}));
        QTest::keyClick(&*m_view, Qt::Key_R);
        QCOMPARE(m_view->cursorMove().turn, Turn::DownRight);
    }

    void aLargeBoardZoomsAndADragPansWithoutPlaying()
    {
        show(Rule::Plus, {100, 100});
        const QRectF viewport = m_view->viewport()->rect();
        QVERIFY(viewport.contains(m_view->boardLayout().bounds()));
        for (int step = 0; step < 6; ++step)
            m_view->zoomIn();
        const QPointF origin = m_view->boardLayout().origin;
        QSignalSpy clicks(&*m_view, &BoardView::moveClicked);
        QTest::mousePress(m_view->windowHandle(), Qt::LeftButton, {}, {200, 200});
        QTest::mouseMove(m_view->windowHandle(), {150, 170});
        QTest::mouseRelease(m_view->windowHandle(), Qt::LeftButton, {}, {150, 170});
        QCOMPARE(m_view->boardLayout().origin, origin - QPointF(50, 30));
        QVERIFY(clicks.isEmpty());

        m_view->setCursorMove({{99, 0}});
        QVERIFY(viewport.contains(m_view->boardLayout().cellRect({99, 0})));
        QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, spot({{98, 1}}));
        QCOMPARE(clicks.last().first().value<Move>(), (Move{{98, 1}}));
        m_view->fit();
        QVERIFY(viewport.contains(m_view->boardLayout().bounds()));
    }

    void withReducedMotionAFlipShowsAtOnce()
    {
        show(Rule::Plus, {1, 1});
        const auto middle = [this] { return m_view->grab().toImage().pixelColor(spot({})); };
        appearance::setMotionReduced(true);
        m_view->setPuzzle(m_view->puzzle().after(std::array{Move{}}));
        QCOMPARE(middle(), appearance::theme().lamp);
        appearance::setMotionReduced(false);
        m_view->setPuzzle(m_view->puzzle().after(std::array{Move{}}));
        QCOMPARE(middle(), appearance::theme().lamp);
        QTRY_VERIFY(middle().lightness() < 128);
    }

    void aScreenReaderSeesATableOfNamedCells()
    {
        m_view->setPuzzle({Rule::Plus, Goal::On, Board::fromRows({"000", "001"})});
        QAccessibleInterface *board = QAccessible::queryAccessibleInterface(&*m_view);
        QCOMPARE(board->role(), QAccessible::Table);
        QCOMPARE(board->tableInterface()->rowCount(), 2);
        QCOMPARE(board->tableInterface()->columnCount(), 3);
        QAccessibleInterface *cell = board->tableInterface()->cellAt(1, 2);
        QCOMPARE(cell->text(QAccessible::Name), u"Row 2, column 3, lit");
        QCOMPARE(board->childAt(cell->rect().center().x(), cell->rect().center().y()), cell);

        QSignalSpy activations(&*m_view, &BoardView::cursorActivated);
        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(activations.size(), 1);
        QCOMPARE(board->focusChild(), cell);
        m_view->announce(QStringLiteral("Solved"));
        QCOMPARE(board->focusChild()->text(QAccessible::Description), u"Solved");
        QTest::keyClick(&*m_view, Qt::Key_Left);
        QCOMPARE(board->focusChild()->text(QAccessible::Description), QString());
    }

private:
    void show(Rule rule, Size size) { m_view->setPuzzle({rule, Goal::On, Board(size)}); }
    QPoint spot(Move move) const { return m_view->boardLayout().spot(move).toPoint(); }

    std::optional<BoardView> m_view;
};

QTEST_MAIN(BoardViewTest)
#include "board_view_test.moc"
