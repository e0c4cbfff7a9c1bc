// The functions of BoardView that follow the pointer and fingers.

#include "ui/board/board_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStyleHints>
#include <QToolTip>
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

/// The lights after `last`. A quick hand passes several between two events.
std::vector<Cell> cellsAlong(const BoardLayout &layout, const QLineF &line, Cell last)
{
    std::vector<Cell> cells;
    const int samples = qCeil(8 * line.length() / layout.pitch);
    for (int sample = 1; sample <= samples; ++sample) {
        const auto aim = layout.aimAt(line.pointAt(static_cast<qreal>(sample) / samples));
        if (aim && !layout.model.isSwitch(aim->cell) && std::exchange(last, aim->cell) != aim->cell)
            cells.push_back(last);
    }
    return cells;
}

} // namespace

std::optional<Spot> BoardView::aimAt(QPointF point) const
{
    const BoardLayout layout = boardLayout();
    std::optional<Spot> aim = layout.aimAt(point);
    if (layout.model.handle() != Layout::Handle::Quarter || m_input != Input::Moves)
        return aim;
    // A played L can be picked up by any part of it, except where an arm lies on another move's quarter.
    const bool isTaken = aim && puzzle().isLegal(layout.model.moveAt(*aim));
    const std::optional<Cell> cell = aim ? std::optional(aim->cell) : std::nullopt;
    for (const Stamp &stamp : scene().stamps()) {
        const Spot spot = stamp.mark.spotOn(layout.model);
        if (stamp.mark.kind == Mark::Kind::Played && (!isTaken || spot.cell == cell)
            && MarkArt::isOnPiece(spot.turn, layout.unmapped(point) - layout.model.centre(spot.cell)))
            aim = spot;
    }
    return aim;
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    // A second button calls the first one's drag off.
    press(event->position(), event->buttons() == event->button() ? event->button() : Qt::NoButton);
}

void BoardView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    const std::vector<Stamp> before = inputStamps();
    m_keyboardUsedLast = false;
    dragTo(event->position());
    const auto aim = m_drag == Drag::None ? boardLayout().aimAt(event->position()) : std::nullopt;
    aimAnew(aim ? std::optional(aim->cell) : std::nullopt);
    updateStamps(before, inputStamps());
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == m_dragButton)
        release(event->position(), event->modifiers().testFlag(Qt::ShiftModifier));
}

void BoardView::press(QPointF point, Qt::MouseButton button)
{
    m_pointer = m_pressPoint = point;
    m_keyboardUsedLast = m_inKeyStroke = false;
    m_dragButton = button;
    aimAnew(std::nullopt);
    announce({});
    viewport()->update();

    const auto aim = boardLayout().aimAt(point);
    m_passed = {aim.value_or(Spot{}).cell};
    if (button == Qt::NoButton) {
        m_drag = Drag::None;
    } else if (button == Qt::RightButton && m_input != Input::Nothing) {
        m_drag = Drag::CrossOrPan;
    } else if (button != Qt::LeftButton || m_input == Input::Nothing || !aim) {
        m_drag = Drag::Pan;
    } else if (m_input == Input::Painting) {
        m_drag = puzzle().layout().isSwitch(aim->cell) ? Drag::None : Drag::Paint;
        if (m_drag == Drag::Paint)
            placeCursor(*aim);
        paintAt(aim->cell, Stroke::Begins);
    } else if (puzzle().layout().handle() == Layout::Handle::Quarter) {
        m_drag = Drag::Trace;
    } else {
        m_drag = canScroll() ? Drag::ClickOrPan : Drag::None;
        if (m_drag == Drag::None)
            click(point);
    }
}

void BoardView::dragTo(QPointF point)
{
    QPointF from = std::exchange(m_pointer, point).value_or(point);
    const bool mayBeClick = m_drag == Drag::ClickOrPan || m_drag == Drag::CrossOrPan;
    const bool isPastL = m_drag == Drag::Trace && m_passed.size() > cellsInL + 1;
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
    const std::vector<Cell> passed = cellsAlong(boardLayout(), {from, point}, m_passed.back());
    if (m_drag == Drag::Trace) {
        for (const Cell cell : passed)
            extendTrace(cell);
    } else if (!passed.empty()) {
        m_passed = {passed.back()};
        emit cellsPainted(passed, Stroke::Continues);
    }
}

void BoardView::release(QPointF point, bool withShift)
{
    dragTo(point);
    const Drag drag = std::exchange(m_drag, Drag::None);
    viewport()->unsetCursor();
    viewport()->update();
    if (drag == Drag::ClickOrPan)
        click(m_pressPoint);
    else if (drag == Drag::CrossOrPan)
        cross(m_pressPoint, withShift);
    else if (drag == Drag::Trace)
        finishTrace(point);
}

void BoardView::touch(const QTouchEvent &event)
{
    const QList<QEventPoint> &fingers = event.points();
    if (fingers.size() != 1 || event.type() == QEvent::TouchCancel) {
        m_drag = Drag::None;
        hidePreview();
        const QLineF before = m_pinch;
        m_pinch = fingers.size() == 2 ? QLineF(fingers[0].position(), fingers[1].position()) : QLineF();
        if (!before.isNull() && !m_pinch.isNull()
            && !event.touchPointStates().testFlag(QEventPoint::Pressed)) {
            zoomBy(m_pinch.length() / before.length(), before.center());
            scrollBy((before.center() - m_pinch.center()).toPoint());
        }
        return;
    }

    const QPointF point = fingers.first().position();
    const bool ends = event.type() == QEvent::TouchEnd;
    if (event.type() == QEvent::TouchBegin) {
        press(point, Qt::NoButton);
        m_drag = Drag::Touch;
        m_longPress.start(QGuiApplication::styleHints()->mousePressAndHoldInterval() * 2 / 3);
    } else if (m_drag == Drag::Touch && (ends || isDragAway(m_pressPoint, point))) {
        // A finger that slides is no tap, unless sliding is how this board is played.
        const bool slides =
            m_input == Input::Painting || puzzle().layout().handle() == Layout::Handle::Quarter;
        press(m_pressPoint, ends || slides ? Qt::LeftButton : Qt::MiddleButton);
    }
    if (ends) {
        release(point, false);
        hidePreview();
    } else if (m_drag != Drag::Touch && m_drag != Drag::None) {
        dragTo(point);
        viewport()->update();
    }
}

void BoardView::holdTouch()
{
    if (m_drag != Drag::Touch || m_input == Input::Nothing)
        return;
    m_drag = Drag::None;
    hidePreview();
    cross(m_pressPoint, false);
}

void BoardView::extendTrace(Cell cell)
{
    const auto known = std::ranges::find(m_passed, cell);
    if (known == m_passed.end())
        m_passed.push_back(cell);
    else if (m_passed.size() >= cellsInL && !moveOver(puzzle(), m_passed))
        m_passed.erase(known + 1, m_passed.end()); // The hand goes back on a wrong turn.
}

void BoardView::finishTrace(QPointF point)
{
    if (const auto move = moveOver(puzzle(), m_passed)) {
        placeCursor(puzzle().layout().spotOf(*move));
        emit moveClicked(*move);
    } else if (!isDragAway(m_pressPoint, point) && m_passed.size() == 2) {
        click(m_pressPoint); // It only slipped over an edge.
    } else if (m_passed.size() == 1) {
        click(point);
    } else if (m_passed.size() == cellsInL) {
        Puzzle unlocked = puzzle();
        unlocked.rules.locked.clear();
        if (const auto barred = moveOver(unlocked, m_passed))
            emit moveRefused(unlocked.layout().spotOf(*barred).cell);
    }
}

void BoardView::click(QPointF point)
{
    const auto aim = aimAt(point);
    if (const auto move = aim ? puzzle().moveNear(*aim) : std::nullopt) {
        placeCursor(puzzle().layout().spotOf(*move));
        emit moveClicked(*move);
    } else if (aim && puzzle().board.hasCell(aim->cell)) {
        placeCursor(*aim);
        emit moveRefused(aim->cell);
    }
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
    if (m_drag == Drag::Trace && m_passed.size() > 1) {
        if (const auto move = moveOver(puzzle(), m_passed))
            return {{Mark::Kind::Preview, *move}};
        return m_passed.size() < cellsInL ? cellMarks(m_passed, Mark::Kind::Preview) : Marks();
    }
    const auto aim = m_pointer && m_drag != Drag::Pan ? aimAt(*m_pointer) : std::nullopt;
    if (!aim)
        return {};
    if (m_input == Input::Painting && !puzzle().layout().isSwitch(aim->cell))
        return {{Mark::Kind::Preview, aim->cell}};
    const auto move = puzzle().moveNear(*aim);
    return move ? Marks{{Mark::Kind::Preview, *move}} : Marks();
}

bool BoardView::viewportEvent(QEvent *event)
{
    if (const auto *touched = dynamic_cast<QTouchEvent *>(event);
        touched && touched->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        touch(*touched);
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        // A long name is cut short on the board.
        const auto *help = static_cast<QHelpEvent *>(event);
        const BoardLayout layout = boardLayout();
        const auto aim = layout.aimAt(help->pos());
        if (aim && layout.model.isSwitch(aim->cell) && switchName(layout.model, aim->cell).size() > 12)
            QToolTip::showText(help->globalPos(),
                               QStringLiteral("<qt>") + switchName(layout.model, aim->cell).toHtmlEscaped(),
                               viewport(), layout.cellRect(aim->cell).toRect());
    } else if (event->type() == QEvent::Leave && m_drag == Drag::None) {
        m_pointer.reset();
        aimAnew(std::nullopt);
        viewport()->update();
    }
    return BoardCanvas::viewportEvent(event);
}

} // namespace flipwise
