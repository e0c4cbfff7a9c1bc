#include "ui/board/board_picture.h"

#include "ui/access/role.h"
#include "ui/board/board_painter.h"
#include "ui/board/move_map.h"
#include "ui/look/glyphs.h"

#include <QPaintEngine>

namespace flipwise {

namespace {

void paintContent(QPainter &painter, const QRectF &area, Scene::Content content, qreal largestPitch,
                  const Theme &theme)
{
    const qreal pixelRatio = painter.device()->devicePixelRatio();
    const BoardLayout layout = BoardLayout::fitted(content.puzzle, area, largestPitch, pixelRatio);
    if (layout.pitch <= 0)
        return;
    // In a small picture, a goal in each corner would only blur the board.
    if (layout.pitch < TileArt::detailPitch)
        content.puzzle.goal = Goal::On;
    // A vector file gets vectors.
    const bool isVector = painter.paintEngine()->type() == QPaintEngine::SVG;
    BoardPainter(TileArt::of(theme, layout, content.puzzle.states()),
                 isVector ? std::nullopt : std::optional(pixelRatio))
        .paint(painter, layout, Scene(content));
}

} // namespace

void paintBoardPicture(QPainter &painter, const QRectF &area, const Puzzle &puzzle, Marks marks,
                       qreal largestPitch, const Theme &theme)
{
    paintContent(painter, area, {puzzle, std::move(marks)}, largestPitch, theme);
}

void paintMosaic(QPainter &painter, const QRectF &area, const Puzzle &puzzle, const Mosaic &mosaic,
                 const Theme &theme)
{
    paintContent(painter, area, {lightsOf(puzzle, puzzle.board), {}, mosaic}, area.height() / 2, theme);
}

void paintGoalPicture(QPainter &painter, const QRectF &area, const Puzzle &puzzle, const Theme &theme)
{
    const qreal largestPitch = std::max(19.0, area.height() / 3.4);
    // Where all cells end alike, a few that can be made out say more than many that cannot.
    const qreal fitting = BoardLayout::fitted(lightsOf(puzzle, puzzle.board), area, largestPitch, 1).pitch;
    const bool asSample = puzzle.goal == Goal::Same || (puzzle.goal != Goal::Picture && fitting < 3);
    const Size sample = puzzle.goal == Goal::Same ? Size{2, 2} : Size{3, 3};
    const std::vector<Board> targets =
        (asSample ? Puzzle{puzzle.rules, puzzle.goal, Board(sample)} : puzzle).targets();
    if (targets.size() == 1) {
        paintBoardPicture(painter, area, lightsOf(puzzle, targets.front()), {}, largestPitch, theme);
        return;
    }
    // Two endings side by side on a diagonal, or up to four in a square.
    const QSizeF part = area.size() * 0.47;
    const std::array<QPointF, 4> corners{{{0, 0}, {1, 1}, {1, 0}, {0, 1}}};
    for (std::size_t index = 0; index < std::min(targets.size(), corners.size()); ++index) {
        const QPointF shift(corners.at(index).x() * (area.width() - part.width()),
                            corners.at(index).y() * (area.height() - part.height()));
        const Board &target = index == 1 ? targets.back() : targets[index - (index > 0)];
        paintBoardPicture(painter, {area.topLeft() + shift, part}, lightsOf(puzzle, target), {}, largestPitch,
                          theme);
    }
}

void paintMovePicture(QPainter &painter, const QRectF &area, const Puzzle &puzzle, const Theme &theme)
{
    MoveMap::typical(puzzle).paint(painter, area, theme.accent);
}

QIcon boardIcon(const Puzzle &puzzle)
{
    return paintedIcon([puzzle](QPainter &painter, const QRect &rect, QIcon::Mode) {
        paintBoardPicture(painter, rect, puzzle, {}, rect.width());
    });
}

BoardPicture::BoardPicture(Subject subject, QSize size, QWidget *parent)
    : QWidget(parent), m_subject(subject), m_size(size)
{
    setAccessibleRole(this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void BoardPicture::setPuzzle(const Puzzle &puzzle, const Marks &marks)
{
    if (m_puzzle == puzzle && m_marks == marks)
        return;
    // A move changes neither the goal nor the shape.
    const bool looksSame = m_subject != Subject::Board && m_puzzle && m_puzzle->rules == puzzle.rules
                           && m_puzzle->targets() == puzzle.targets();
    m_puzzle = puzzle;
    m_marks = marks;
    if (!looksSame)
        update();
}

void BoardPicture::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_puzzle)
        return;
    QPainter painter(this);
    if (m_subject == Subject::Board)
        paintBoardPicture(painter, rect(), *m_puzzle, m_marks, 48);
    else if (m_subject == Subject::Goal)
        paintGoalPicture(painter, rect(), *m_puzzle);
    else
        paintMovePicture(painter, rect(), *m_puzzle);
}

} // namespace flipwise
