#include "tests/support/suite.h"

#include <QPainter>
#include <QScreen>
#include <QSignalSpy>

#include "tests/support/boards.h"
#include "tests/support/family.h"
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
        QCOMPARE(m_view->inputMarks(), (Marks{{Mark::Kind::Preview, moveAt({{2, 2}, Turn::UpLeft})}}));
        QTest::keyClick(&*m_view, Qt::Key_Right);
        QTest::keyClick(&*m_view, Qt::Key_R);
        const Move turned = moveAt({{0, 1}, Turn::DownLeft});
        QCOMPARE(m_view->inputMarks(), (Marks{{Mark::Kind::Preview, turned}, {Mark::Kind::Cursor, turned}}));
        QTest::keyClick(&*m_view, Qt::Key_R);
        QCOMPARE(m_view->cursorSpot().turn, Turn::DownRight);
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

        m_view->setCursorSpot({{99, 0}});
        QVERIFY(viewport.contains(m_view->boardLayout().cellRect({99, 0})));
        QTest::mouseClick(m_view->windowHandle(), Qt::LeftButton, {}, spot({{98, 1}}));
        QCOMPARE(clicks.last().first().value<Move>(), moveAt({{98, 1}}));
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

    void repaintingOnlyWhatChangedLeavesNothingBehind_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("zoomSteps");
        for (const Rule rule : mainRules) {
            for (const auto &[side, zoomSteps] : {std::pair{5, 2}, {20, 0}, {100, 0}, {100, 6}})
                QTest::addRow("%s %d zoom %d", std::string(keyword(rule)).c_str(), side, zoomSteps)
                    << rule << side << zoomSteps;
        }
    }

    void repaintingOnlyWhatChangedLeavesNothingBehind()
    {
        QFETCH(const Rule, rule);
        QFETCH(const int, side);
        QFETCH(const int, zoomSteps);
        Random random(side);
        const std::vector<Move> moves = Puzzle{{rule}, Goal::Off, Board({side, side})}.moves();
        const auto anyMove = [&] { return moves[random.below(static_cast<int>(moves.size()))]; };
        m_view->setPuzzle({{rule}, Goal::On, test::randomBoard({side, side}, random)});
        m_view->setRulers(true);
        for (int step = 0; step < zoomSteps; ++step)
            m_view->zoomIn();
        Marks spots(20);
        std::ranges::generate(spots, [&] { return Mark{Mark::Kind::Planned, anyMove()}; });

        for (int round = 0; round < 4; ++round) {
            const Move move = round == 0 ? moves.back() : anyMove();
            m_view->scrollTo(spotOf(move).cell);
            QTRY_VERIFY(equalsAFullRepaint());
            for (const Mark::Kind kind : {Mark::Kind::Look, Mark::Kind::Planned, Mark::Kind::Next}) {
                m_view->setMarks({{kind, move, round % 3 * 2}});
                QVERIFY(equalsAFullRepaint());
            }
            Marks marks{{Mark::Kind::Look, anyMove()}};
            marks.insert(marks.end(), spots.begin() + round, spots.end());
            for (const Move next : {anyMove(), move}) {
                marks.back() = {Mark::Kind::Next, next};
                marks.erase(marks.begin() + random.below(3));
                m_view->setMarks(marks);
                QVERIFY(equalsAFullRepaint());
            }
            QTest::mouseMove(m_view->windowHandle(), spot(move));
            QVERIFY(equalsAFullRepaint());
            appearance::setMotionReduced(true);
            m_view->setPuzzle(m_view->puzzle().after(std::array{move}));
            appearance::setMotionReduced(false);
            QVERIFY(equalsAFullRepaint());
        }
    }

    void theWholeFamilyRepaintsWithoutLeftovers()
    {
        Random random(3);
        appearance::setMotionReduced(true);
        m_view->setRulers(true);
        m_view->setAids(true);
        for (int round = 0; round < 24; ++round) {
            Puzzle puzzle = (round % 2 == 0 ? test::randomFamilyPuzzle : test::randomWiredPuzzle)(
                {3 + round % 4, 3 + round % 5}, 2 + round % 8, random);
            if (round % 6 == 0)
                puzzle = {{Rule::Plus, 3, true}, Goal::Off, Board({1, 3 + round})};
            m_view->setMarks({});
            m_view->setPuzzle(puzzle);
            const std::vector<Move> moves = puzzle.moves();
            for (int step = 0; step < 4 && !moves.empty(); ++step) {
                const Move move = moves[random.below(static_cast<int>(moves.size()))];
                const auto kind =
                    static_cast<Mark::Kind>(random.below(static_cast<int>(Mark::Kind::Look) + 1));
                m_view->setMarks({{kind, move, step}});
                QVERIFY(equalsAFullRepaint());
                QTest::mouseMove(m_view->windowHandle(), spot(move));
                puzzle.apply(move);
                m_view->setPuzzle(puzzle);
                QVERIFY(equalsAFullRepaint());
            }
        }
        appearance::setMotionReduced(false);
    }

    void aWinRevealsItsMosaicUnlessMotionIsReduced()
    {
        show(Rule::Plus, {3, 3});
        const auto isRed = [this] { return m_view->grab().toImage().pixelColor(spot({{2, 2}})).red() > 240; };
        m_view->setMosaic(Mosaic(9, 0xffff0000));
        appearance::setMotionReduced(true);
        m_view->celebrate();
        QVERIFY(isRed());
        appearance::setMotionReduced(false);
        m_view->celebrate();
        QVERIFY(!isRed());
        QTRY_VERIFY(isRed());
    }

    void aCellThatNoOpenMoveReachesIsSettledOrStuck()
    {
        const Marks decided{
            {Mark::Kind::Played, Move{0}}, {Mark::Kind::Cross, Move{1}}, {Mark::Kind::Cross, Move{2}}};
        const Scene scene(
            {.puzzle = {{}, Goal::Off, Board::fromRows({"0110"})}, .marks = decided, .hasAids = true});
        QCOMPARE(cellsWhere({1, 4}, [&](Cell cell) { return scene.faceOf(cell).isSettled; }),
                 std::vector{Cell{}});
        QCOMPARE(scene.stamps().size(), decided.size() + 1);
        QCOMPARE(scene.stamps().back().mark, (Mark{Mark::Kind::Stuck, Cell{0, 1}}));

        // With three states, the played move may be made again.
        const Scene again({.puzzle = {{.states = 3}, Goal::Off, Board::fromRows({"0110"})},
                           .marks = decided,
                           .hasAids = true});
        QCOMPARE(again.openMovesOver({0, 1}), Plan{Move{0}});
        QCOMPARE(again.stamps().size(), decided.size());
    }

    void aSpotlightDimsAllThatDoesNotMatter()
    {
        const Scene scene({{{}, Goal::Off, Board({1, 6})},
                           {{Mark::Kind::Played, Move{0}},
                            {Mark::Kind::Played, Move{5}},
                            {Mark::Kind::Next, Move{1}},
                            {Mark::Kind::Look, Cell{0, 1}}}});
        using enum Face::Light;
        QVERIFY(std::ranges::equal(scene.faces(), std::array{Near, Spotlit, Near, Dim, Dim, Dim}, {},
                                   &Face::light));
        QVERIFY(
            std::ranges::equal(scene.stamps(), std::array{false, true, false, false}, {}, &Stamp::isFaint));
    }

    void aSpriteKeepsItsPlaceInAPartialRepaint()
    {
        constexpr qreal ratio = 1.25;
        const Sprite square(9, ratio, [](QPainter &painter) { painter.fillRect(-2, -2, 4, 4, Qt::black); });
        const auto painted = [&](qreal place, const QRegion &clip) {
            QImage image(80, 80, QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setClipRegion(clip);
            square.paint(painter, {place, place});
            painter.end();
            return image;
        };
        const QRegion whole(0, 0, 64, 64);
        for (int halfPixels = 20; halfPixels < 140; ++halfPixels) {
            const qreal place = halfPixels / ratio / 2;
            QCOMPARE(painted(place, whole - QRect(0, 0, 1, 1)), painted(place, whole));
        }
    }

    void everyTileComesToRestOnScreen()
    {
        show(Rule::Plus, {7, 7});
        const auto tap = [this](Cell cell) {
            m_view->setPuzzle(m_view->puzzle().after(std::array{moveAt({cell})}));
            QTest::qWait(60);
        };
        tap({0, 0});
        m_view->celebrate();
        QTest::qWait(700);
        tap({6, 6});
        tap({6, 5});
        tap({3, 0});

        BoardView still;
        still.resize(m_view->size());
        still.setPuzzle(m_view->puzzle());
        QTRY_COMPARE(onScreen(), imageOf(still.grab()));
    }

private:
    void show(Rule rule, Size size) { m_view->setPuzzle({{rule}, Goal::On, Board(size)}); }
    Move moveAt(Spot at) const { return m_view->puzzle().layout().moveAt(at); }
    Spot spotOf(Move move) const { return m_view->puzzle().layout().spotOf(move); }
    QPoint spot(Spot at) const { return m_view->boardLayout().spot(at).toPoint(); }
    QPoint spot(Move move) const { return spot(spotOf(move)); }

    static QImage imageOf(const QPixmap &pixmap)
    {
        return pixmap.toImage().convertToFormat(QImage::Format_RGB32);
    }
    /// What the repaints so far have left.
    QImage onScreen() const { return imageOf(m_view->screen()->grabWindow(m_view->winId())); }
    bool equalsAFullRepaint()
    {
        QCoreApplication::processEvents();
        const QImage shown = onScreen();
        return shown == imageOf(m_view->grab());
    }

    std::optional<BoardView> m_view;
};

FLIPWISE_TEST(BoardViewTest)
#include "board_view_test.moc"
