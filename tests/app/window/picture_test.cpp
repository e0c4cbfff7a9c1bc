#include "tests/support/suite.h"

#include "solver/search/random.h"
#include "tests/support/drawn_game.h"
#include "tests/support/player.h"
#include "ui/picture/picture_view.h"

#include <QBuffer>
#include <QClipboard>
#include <QDirIterator>
#include <QMimeData>
#include <QSpinBox>

namespace flipwise::test {

using namespace Qt::StringLiterals;

class PictureTest : public QObject
{
    Q_OBJECT

    /// A few moves away from all cells in state 0.
    static Puzzle otherGame(Rules rules = {}, Size size = {5, 5})
    {
        Puzzle puzzle{std::move(rules), Goal::Off, Board(size)};
        std::vector<Move> moves = puzzle.moves();
        Random(7).shuffle(moves);
        return puzzle.after(std::span(moves).first(6));
    }

    static QImage screenshotOf(const Board &board)
    {
        const DrawnGame game = drawGame(board, 4);
        return QImage(reinterpret_cast<const uchar *>(game.values.data()), game.width, game.height,
                      QImage::Format_RGB32)
            .copy();
    }

    static QByteArray pngOf(const QImage &image)
    {
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    static void paste(const Player &player, const QImage &image)
    {
        QGuiApplication::clipboard()->setImage(image);
        player.press(Qt::Key_V, Qt::ControlModifier);
        player.settle();
    }

    static const PictureView::Scene &sceneOf(const Player &player)
    {
        return player.find<PictureView>()->scene();
    }

    static QPoint inWindow(const Player &player, QPointF inCells)
    {
        const auto *view = player.find<PictureView>();
        return view->mapTo(&player.window(), view->pointOf(inCells).toPoint());
    }

    static void clickCell(const Player &player, Cell cell, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(player.window().windowHandle(), button, {},
                          inWindow(player, {cell.column + 0.5, cell.row + 0.5}));
    }

    /// Presses the key of the look that the game's cells have in this state.
    static void chooseLook(const Player &player, const Puzzle &game, int state)
    {
        const Cell cell =
            cellsWhere(game.size(), [&](Cell each) { return game.board.state(each) == state; }).front();
        player.press(static_cast<Qt::Key>(Qt::Key_1 + sceneOf(player).board.state(cell)));
        player.settle();
    }

    static bool isSolvedByTheMarks(const Player &player, Puzzle game)
    {
        for (const PictureView::Step &step : sceneOf(player).steps.value()) {
            const std::vector<Cell> &cells = step.cells;
            const MoveName name =
                cells.size() == 1 ? MoveName(cells[0]) : Triple{cells[0], cells[1], cells[2]};
            game.apply(game.moveNamed(name).value(), step.times);
        }
        return game.isSolved();
    }

private slots:
    void aPastedScreenshotGetsItsAnswerOnceTheGoalIsChosen()
    {
        const Puzzle game = otherGame();
        const Player player;
        paste(player, screenshotOf(game.board));
        QVERIFY(player.reads(u"Board found"_s));
        QVERIFY(!sceneOf(player).steps);
        QVERIFY(!player.canClick(u"showAnswer"_s));
        chooseLook(player, game, 0);
        QVERIFY(isSolvedByTheMarks(player, game));
        QVERIFY(player.reads(u"Proved shortest"_s));
    }

    void movesAreTickedOffByKeyAndByClick()
    {
        const Puzzle game = otherGame();
        const Player player;
        paste(player, screenshotOf(game.board));
        chooseLook(player, game, 0);
        const auto &steps = *sceneOf(player).steps;
        const auto count = steps.size();
        clickCell(player, steps.back().cells.front());
        player.press(Qt::Key_Space);
        QVERIFY(steps[0].isDone && !steps[1].isDone && steps.back().isDone);
        QVERIFY(player.heard().startsWith(u"Tap row"));
        player.press(Qt::Key_Left);
        QVERIFY(!steps[0].isDone && steps.back().isDone);
        for (std::size_t press = 0; press <= count; ++press)
            player.press(Qt::Key_Right);
        QVERIFY(player.reads(u"All done"_s));
    }

    void threeLooksNeedTheirOrder()
    {
        const Puzzle game = otherGame({.states = 3});
        const Player player;
        paste(player, screenshotOf(game.board));
        chooseLook(player, game, 0);
        QVERIFY(player.reads(u"What does a move turn look 1 into?"_s));
        chooseLook(player, game, 1);
        QVERIFY(isSolvedByTheMarks(player, game));
    }

    void theRuleAndWrapCanBeChanged()
    {
        const Puzzle game = otherGame({.rule = Rule::Trio, .wrap = true});
        const Player player;
        paste(player, screenshotOf(game.board));
        chooseLook(player, game, 0);
        player.find<QWidget>(u"pictureRule"_s)->setFocus();
        player.press(Qt::Key_End);
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Space);
        player.settle();
        QVERIFY(player.session().draft().puzzle().rules == game.rules);
        QVERIFY(isSolvedByTheMarks(player, game));
    }

    void anUnsolvableReadingOffersWhatWouldMendIt()
    {
        const Puzzle game = otherGame();
        Board misread = game.board;
        misread.flip({0, 0});
        const Player player;
        paste(player, screenshotOf(misread));
        chooseLook(player, {game.rules, game.goal, misread}, 0);
        QVERIFY(player.reads(u"Unsolvable"_s));
        player.clickButton(u"One cell is different"_s);
        QVERIFY(std::ranges::count(sceneOf(player).suspects, Cell()) == 1);
        clickCell(player, {0, 0});
        player.settle();
        player.press(Qt::Key_S);
        QVERIFY(isSolvedByTheMarks(player, game));
    }

    void cellsAreCorrectedByPointerAndKeys()
    {
        const Player player;
        paste(player, screenshotOf(otherGame().board));
        Board wanted = sceneOf(player).board;
        clickCell(player, {3, 2});
        wanted.flip({3, 2});
        clickCell(player, {4, 4}, Qt::RightButton);
        wanted.setState({4, 4}, Board::hole);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Space, Qt::Key_Down, Qt::Key_Delete})
            player.press(key);
        wanted.flip({0, 1});
        wanted.setState({1, 1}, Board::hole);
        QVERIFY(player.session().draft().puzzle().board == wanted);
    }

    void theGridFollowsItsCornersAndItsSize()
    {
        const Board board = boardOfLooks({6, 6}, 2, 1);
        const Player player;
        paste(player, screenshotOf(board));
        QWindow *window = player.window().windowHandle();
        for (const double column : {0.0, 6.0}) {
            // Up by one row of the six. The first drag has tilted the grid's middle, but not its sides.
            const QPoint from = inWindow(player, {column, 6});
            const QPoint top = inWindow(player, {column, 0});
            QTest::mousePress(window, Qt::LeftButton, {}, from);
            QTest::mouseMove(window, from + (top - from) / 6);
            QTest::mouseRelease(window, Qt::LeftButton, {}, from + (top - from) / 6);
            player.settle();
        }
        QVERIFY(isRenamed(sceneOf(player).board, board.resized({5, 6})));

        player.find<QSpinBox>(u"pictureColumns"_s)->setFocus();
        player.press(Qt::Key_Down);
        player.settle();
        QVERIFY(sceneOf(player).board.size() == (Size{5, 5}));

        const QPolygonF before = sceneOf(player).corners;
        player.find<PictureView>()->setFocus();
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_C, Qt::Key_Left})
            player.press(key);
        QCOMPARE(player.heard(), u"Top right corner"_s);
        player.settle();
        QVERIFY(sceneOf(player).corners[1].x() < before[1].x());
        QCOMPARE(sceneOf(player).corners[0], before[0]);
    }

    void aDroppedFileLeavesItsBoardAndNoPicture()
    {
        const Board board = otherGame().board;
        Player player;
        const QString path = player.write(u"shot"_s, pngOf(screenshotOf(board)));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&player.window(), &enter);
        QCoreApplication::sendEvent(&player.window(), &drop);
        player.settle();
        QVERIFY(player.find<PictureView>());

        player.launch();
        QVERIFY(isRenamed(player.session().draft().puzzle().board, board));
        QVERIFY(QFile::remove(path));
        for (QDirIterator files(player.path({}), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY(files.nextFileInfo().size() < 2000);
    }

    void aPictureWithoutABoardLeavesTheDrawing()
    {
        Player player;
        paste(player, screenshotOf(otherGame().board));
        const Puzzle drawing = player.session().draft().puzzle();
        QImage blank(200, 100, QImage::Format_RGB32);
        blank.fill(Qt::white);
        paste(player, blank);
        QVERIFY(player.reads(u"No board found"_s));
        player.launch();
        QVERIFY(player.session().draft().puzzle() == drawing);
    }

    void aDamagedPictureIsRefused()
    {
        const Player player;
        player.press(Qt::Key_O, Qt::ControlModifier);
        player.chooseFile(player.write(u"cut.png"_s, pngOf(screenshotOf(otherGame().board)).first(200)));
        player.settle();
        QVERIFY(player.reads(u"cut.png was not opened. The picture is damaged."_s));
        QVERIFY(!player.find<PictureView>());
    }

    void textWinsOverItsOwnPicture()
    {
        const Player player;
        auto *data = new QMimeData;
        data->setText(u"0\t1\t0\n1\t1\t1\n0\t1\t0\n"_s);
        data->setImageData(screenshotOf(otherGame().board));
        QGuiApplication::clipboard()->setMimeData(data);
        player.press(Qt::Key_V, Qt::ControlModifier);
        player.settle();
        QVERIFY(player.game().start().size() == (Size{3, 3}));
    }
};

FLIPWISE_TEST(PictureTest)

} // namespace flipwise::test

#include "picture_test.moc"
