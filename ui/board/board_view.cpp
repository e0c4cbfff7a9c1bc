#include "ui/board/board_view.h"

#include "ui/board/board_accessible.h"

#include <QApplication>
#include <QKeyEvent>
#include <QtMath>

namespace flipwise {

BoardView::BoardView(QWidget *parent) : BoardCanvas(parent)
{
    BoardAccessible::install();
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    connect(this, &BoardCanvas::puzzleChanged, this, [this](const Puzzle &previous) {
        if (!puzzle().size().contains(m_cursor.cell))
            m_cursor = {};
        BoardAccessible::reportChange(this, previous.board);
    });
}

void BoardView::setInput(Input input)
{
    if (std::exchange(m_input, input) == input)
        return;
    m_drag = Drag::None;
    viewport()->unsetCursor();
    viewport()->update();
}

Move BoardView::cursorMove() const
{
    return *puzzle().snapped(m_cursor);
}

void BoardView::setCursorMove(Move move)
{
    m_cursor = move;
    // Or the last announcement would be read again with every cell.
    if (!accessibleDescription().isEmpty())
        setAccessibleDescription({});
    revealCursor();
    BoardAccessible::reportCursor(this);
}

void BoardView::revealCursor()
{
    m_keyboardUsedLast = true;
    scrollTo(m_cursor.cell);
    viewport()->update();
}

void BoardView::activateCursor()
{
    revealCursor();
    if (m_input == Input::Moves)
        emit cursorActivated();
    else if (m_input == Input::Painting)
        emit cellPainted(m_cursor.cell, !puzzle().board.isLit(m_cursor.cell), false);
}

void BoardView::announce(const QString &text)
{
    setAccessibleDescription(text);
    BoardAccessible::reportAnnouncement(this);
}

Marks BoardView::inputMarks() const
{
    std::optional<Move> move;
    if (m_keyboardUsedLast && hasFocus() && m_input != Input::Nothing)
        move = cursorMove();
    else if (!m_keyboardUsedLast && m_pointer && m_drag != Drag::Pan)
        move = moveAt(*m_pointer);
    if (!move)
        return {};

    if (m_input == Input::Painting)
        return {{Mark::Kind::Cursor, *move}};
    // On a hint the cursor would only add clutter.
    const bool isHinted = !marks().empty() && marks().back() == Mark{Mark::Kind::Next, *move};
    if (m_keyboardUsedLast && !isHinted)
        return {{Mark::Kind::Preview, *move}, {Mark::Kind::Cursor, *move}};
    return {{Mark::Kind::Preview, *move}};
}

std::optional<Move> BoardView::moveAt(QPointF point) const
{
    return m_input == Input::Nothing ? std::nullopt : boardLayout().moveAt(point);
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    m_pointer = m_dragPoint = event->position();
    m_keyboardUsedLast = false;
    m_drag = Drag::None;
    if (event->button() != Qt::LeftButton)
        m_drag = Drag::Pan;
    else if (canScroll() && m_input != Input::Painting)
        m_drag = Drag::ClickOrPan;
    else
        click(event->position());
}

void BoardView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    const Marks before = inputMarks();
    const QPointF point = event->position();
    m_pointer = point;
    m_keyboardUsedLast = false;

    if (m_drag == Drag::ClickOrPan
        && (point - m_dragPoint).manhattanLength() >= QApplication::startDragDistance())
        m_drag = Drag::Pan;
    if (m_drag == Drag::Pan && canScroll()) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        scrollBy(std::exchange(m_dragPoint, point).toPoint() - point.toPoint());
    } else if (m_drag == Drag::Stroke) {
        continueStroke(point);
    }
    updateMarks(before, inputMarks());
}

void BoardView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    if (std::exchange(m_drag, Drag::None) == Drag::ClickOrPan)
        click(m_dragPoint);
    viewport()->unsetCursor();
    viewport()->update();
}

void BoardView::click(QPointF point)
{
    const auto move = moveAt(point);
    if (!move)
        return;
    m_cursor = *move;
    BoardAccessible::reportCursor(this);
    if (m_input == Input::Moves) {
        emit moveClicked(*move);
        return;
    }
    m_drag = Drag::Stroke;
    m_strokeLit = !puzzle().board.isLit(move->cell);
    emit cellPainted(move->cell, m_strokeLit, false);
}

void BoardView::continueStroke(QPointF to)
{
    // A quick hand passes several cells between two events.
    const QLineF line(std::exchange(m_dragPoint, to), to);
    const int samples = qCeil(2 * line.length() / boardLayout().pitch);
    for (int sample = 1; sample <= samples; ++sample) {
        const auto move = moveAt(line.pointAt(qreal(sample) / samples));
        if (move && puzzle().board.isLit(move->cell) != m_strokeLit)
            emit cellPainted(move->cell, m_strokeLit, true);
    }
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    if (m_input == Input::Nothing || (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        BoardCanvas::keyPressEvent(event);
        return;
    }
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (!event->isAutoRepeat())
            activateCursor();
    } else if (key == Qt::Key_R && m_input == Input::Moves) {
        turnCursor();
    } else if ((key == Qt::Key_0 || key == Qt::Key_1) && m_input == Input::Painting) {
        typeCell(key == Qt::Key_1);
    } else if (!moveCursor(*event)) {
        BoardCanvas::keyPressEvent(event);
    }
}

bool BoardView::moveCursor(const QKeyEvent &event)
{
    constexpr int page = 10;
    static const QHash<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}},      {Qt::Key_Right, {1, 0}},       {Qt::Key_Up, {0, -1}},
        {Qt::Key_Down, {0, 1}},       {Qt::Key_Home, {-maxSide, 0}}, {Qt::Key_End, {maxSide, 0}},
        {Qt::Key_PageUp, {0, -page}}, {Qt::Key_PageDown, {0, page}},
    };
    const QPoint step = steps.value(event.key());
    if (step.isNull())
        return false;

    const Cell from = m_cursor.cell;
    const Cell to{std::clamp(from.row + step.y(), 0, puzzle().size().rows - 1),
                  std::clamp(from.column + step.x(), 0, puzzle().size().columns - 1)};
    setCursorMove({to, m_cursor.turn});
    if (m_input == Input::Painting && event.modifiers().testFlag(Qt::ShiftModifier))
        emit cellPainted(to, puzzle().board.isLit(from), true);
    return true;
}

void BoardView::typeCell(bool lit)
{
    emit cellPainted(m_cursor.cell, lit, false);
    const Size size = puzzle().size();
    setCursorMove({size.cellAt((size.indexOf(m_cursor.cell) + 1) % size.cellCount())});
}

void BoardView::turnCursor()
{
    // At a border, pass over the turns that would leave the board.
    Move move = cursorMove();
    do
        move.turn = nextTurn(move.turn);
    while (!puzzle().isLegal(move));
    setCursorMove(move);
}

void BoardView::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_keyboardUsedLast = true;
    viewport()->update();
    // Qt reports the focus of the whole board after this event; the cell must come after that.
    QMetaObject::invokeMethod(this, [this] { BoardAccessible::reportCursor(this); }, Qt::QueuedConnection);
}

void BoardView::focusOutEvent(QFocusEvent * /*event*/)
{
    viewport()->update();
}

bool BoardView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        viewport()->update();
    }
    return BoardCanvas::viewportEvent(event);
}

} // namespace flipwise
