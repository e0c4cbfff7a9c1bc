// The functions of BoardView that follow the pointer.

#include "ui/board/board_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QtMath>

namespace flipwise {

namespace {

constexpr std::size_t cellsInL = 3;

std::optional<Move> moveOver(const Puzzle &puzzle, const std::vector<Cell> &cells)
{
    return cells.size() == cellsInL ? puzzle.moveNamed(Triple{cells[0], cells[1], cells[2]}) : std::nullopt;
}

bool isDragAway(QPointF from, QPointF to)
{
    return (to - from).manhattanLength() >= QApplication::startDragDistance();
}

/// Those after `last`. A quick hand passes several cells between two events.
std::vector<Cell> cellsAlong(const BoardLayout &layout, const QLineF &line, Cell last)
{
    std::vector<Cell> cells;
    const int samples = qCeil(8 * line.length() / layout.pitch);
    for (int sample = 1; sample <= samples; ++sample) {
        const auto aim = layout.aimAt(line.pointAt(static_cast<qreal>(sample) / samples));
        if (aim && std::exchange(last, aim->cell) != aim->cell)
            cells.push_back(last);
    }
    return cells;
}

} // namespace

void BoardView::mousePressEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    m_pointer = m_pressPoint = point;
    m_keyboardUsedLast = m_inKeyStroke = false;
    m_dragButton = event->button();
    m_trail.clear();
    announce({});
    viewport()->update();

    const auto aim = boardLayout().aimAt(point);
    if (event->buttons() != event->button()) {
        // A second button calls the first one's drag off.
        m_drag = Drag::None;
    } else if (event->button() == Qt::RightButton && m_input != Input::Nothing) {
        m_drag = Drag::CrossOrPan;
    } else if (event->button() != Qt::LeftButton || m_input == Input::Nothing || !aim) {
        m_drag = Drag::Pan;
    } else if (m_input == Input::Painting) {
        m_drag = Drag::Paint;
        m_trail = {aim->cell};
        placeCursor(*aim);
        emit cellsPainted({aim->cell}, Stroke::Begins);
    } else if (puzzle().rule() == Rule::Trio) {
        m_drag = Drag::Trace;
        m_trail = {aim->cell};
    } else {
        m_drag = canScroll() ? Drag::ClickOrPan : Drag::None;
        if (m_drag == Drag::None)
            click(point);
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    const Marks before = inputMarks();
    m_keyboardUsedLast = false;
    dragTo(event->position());
    m_pointer = event->position();
    updateMarks(before, inputMarks());
}

void BoardView::dragTo(QPointF point)
{
    QPointF from = m_pointer.value_or(point);
    const bool mayBeClick = m_drag == Drag::ClickOrPan || m_drag == Drag::CrossOrPan;
    const bool isPastL = m_drag == Drag::Trace && m_trail.size() > cellsInL + 1;
    if (canScroll() && (isPastL || (mayBeClick && isDragAway(m_pressPoint, point)))) {
        m_drag = Drag::Pan;
        from = m_pressPoint;
    }
    if (m_drag == Drag::Pan && canScroll()) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        scrollBy(from.toPoint() - point.toPoint());
    }

    if (m_drag != Drag::Paint && m_drag != Drag::Trace)
        return;
    const std::vector<Cell> passed = cellsAlong(boardLayout(), {from, point}, m_trail.back());
    if (m_drag == Drag::Trace) {
        for (const Cell cell : passed)
            extendTrail(cell);
    } else if (!passed.empty()) {
        m_trail = {passed.back()};
        emit cellsPainted(passed, Stroke::Continues);
    }
}

void BoardView::extendTrail(Cell cell)
{
    const auto known = std::ranges::find(m_trail, cell);
    if (known == m_trail.end())
        m_trail.push_back(cell);
    else if (m_trail.size() >= cellsInL && !moveOver(puzzle(), m_trail))
        m_trail.erase(known + 1, m_trail.end()); // The hand goes back on a wrong turn.
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != m_dragButton)
        return;
    dragTo(event->position());
    const Drag drag = std::exchange(m_drag, Drag::None);
    viewport()->unsetCursor();
    viewport()->update();
    if (drag == Drag::ClickOrPan)
        click(m_pressPoint);
    else if (drag == Drag::CrossOrPan)
        cross(m_pressPoint, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (drag == Drag::Trace)
        finishTrail(event->position());
}

void BoardView::finishTrail(QPointF point)
{
    if (const auto move = moveOver(puzzle(), m_trail)) {
        placeCursor(puzzle().layout().spotOf(*move));
        emit moveClicked(*move);
    } else if (!isDragAway(m_pressPoint, point) && m_trail.size() == 2) {
        click(m_pressPoint); // It only slipped over an edge.
    } else if (m_trail.size() == 1) {
        click(point);
    } else if (m_trail.size() == cellsInL) {
        Puzzle unlocked = puzzle();
        unlocked.rules.locked.clear();
        if (const auto barred = moveOver(unlocked, m_trail))
            emit moveRefused(unlocked.layout().spotOf(*barred).cell);
    }
}

void BoardView::click(QPointF point)
{
    const auto aim = boardLayout().aimAt(point);
    if (!aim || puzzle().board.isHole(aim->cell))
        return;
    const auto move = puzzle().moveNear(*aim);
    placeCursor(move ? puzzle().layout().spotOf(*move) : *aim);
    if (move)
        emit moveClicked(*move);
    else
        emit moveRefused(aim->cell);
}

void BoardView::cross(QPointF point, bool wholeCell)
{
    const BoardLayout layout = boardLayout();
    if (const auto aim = layout.aimAt(point))
        requestCross(*aim,
                     wholeCell || QLineF(point, layout.centre(aim->cell)).length() < layout.pitch * 0.17);
}

Marks BoardView::pointerMarks() const
{
    if (m_drag == Drag::Trace && m_trail.size() > 1) {
        if (const auto move = moveOver(puzzle(), m_trail))
            return {{Mark::Kind::Preview, *move}};
        Marks marks = m_trail.size() < cellsInL ? cellMarks(m_trail, Mark::Kind::Cursor) : Marks();
        std::ranges::sort(marks);
        return marks;
    }
    const auto aim = m_pointer && m_drag != Drag::Pan ? boardLayout().aimAt(*m_pointer) : std::nullopt;
    if (!aim)
        return {};
    if (m_input == Input::Painting)
        return {{Mark::Kind::Cursor, aim->cell}};
    const auto move = puzzle().moveNear(*aim);
    return move ? Marks{{Mark::Kind::Preview, *move}} : Marks();
}

bool BoardView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave && m_drag == Drag::None) {
        m_pointer.reset();
        viewport()->update();
    }
    return BoardCanvas::viewportEvent(event);
}

} // namespace flipwise
