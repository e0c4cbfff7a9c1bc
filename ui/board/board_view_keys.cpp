// The functions of BoardView that follow the keys.

#include "ui/board/board_view.h"

#include "ui/board/board_key.h"

namespace flipwise {

namespace {

bool isCommand(const QKeyEvent &event)
{
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

bool BoardView::event(QEvent *event)
{
    // On AZERTY, the key for 6 is also the one that zooms out.
    if (event->type() == QEvent::ShortcutOverride && typedState(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return BoardCanvas::event(event);
}

std::optional<int> BoardView::typedState(const QKeyEvent &event) const
{
    const int state = boardKey(event) - Qt::Key_0;
    if (m_input != Input::Painting || isCommand(event) || state < 0 || state >= puzzle().states())
        return std::nullopt;
    return state;
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    if (m_input == Input::Nothing || isCommand(*event)) {
        m_inKeyStroke = false;
        BoardCanvas::keyPressEvent(event);
        return;
    }
    if (event->key() == Qt::Key_Shift || moveCursor(*event))
        return;
    m_inKeyStroke = false;
    announce({});

    const int key = boardKey(*event);
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (!event->isAutoRepeat())
            activateCursor();
    } else if (key == Qt::Key_R && m_input == Input::Moves) {
        turnCursor();
    } else if (key == Qt::Key_X) {
        revealCursor();
        if (!event->isAutoRepeat())
            requestCross(m_cursor, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (const auto state = typedState(*event)) {
        emit stateTyped(m_cursor.cell, *state);
        const Size size = puzzle().size();
        Cell next = m_cursor.cell;
        do
            next = size.cellAt((size.indexOf(next) + 1) % size.cellCount());
        while (puzzle().board.isHole(next) && next != m_cursor.cell);
        setCursorSpot({next});
    } else {
        BoardCanvas::keyPressEvent(event);
    }
}

void BoardView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Shift)
        m_inKeyStroke = false;
    BoardCanvas::keyReleaseEvent(event);
}

bool BoardView::moveCursor(const QKeyEvent &event)
{
    constexpr int page = 10;
    static const QHash<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}},      {Qt::Key_Right, {1, 0}},       {Qt::Key_Up, {0, -1}},
        {Qt::Key_Down, {0, 1}},       {Qt::Key_Home, {-maxSide, 0}}, {Qt::Key_End, {maxSide, 0}},
        {Qt::Key_PageUp, {0, -page}}, {Qt::Key_PageDown, {0, page}},
    };
    QPoint step = steps.value(event.key());
    if (step.isNull())
        return false;

    const Size size = puzzle().size();
    if (puzzle().layout().isRing())
        step = {step.x() + step.y(), 0};
    const Cell from = m_cursor.cell;
    const Cell aim{from.row + step.y(), from.column + step.x()};
    const Cell to =
        puzzle().rules.wrap && step.manhattanLength() == 1
            ? size.wrapped(aim)
            : Cell{std::clamp(aim.row, 0, size.rows - 1), std::clamp(aim.column, 0, size.columns - 1)};
    setCursorSpot({to, m_cursor.turn});

    const bool paints = m_input == Input::Painting && event.modifiers().testFlag(Qt::ShiftModifier);
    if (!std::exchange(m_inKeyStroke, paints) && paints)
        emit cellsPainted({from}, Stroke::Spreads);
    if (paints)
        emit cellsPainted({to}, Stroke::Continues);
    return true;
}

void BoardView::turnCursor()
{
    // Pass over the turns that would leave the board or cover a hole.
    const std::vector<Move> moves = puzzle().movesAt(m_cursor.cell);
    if (moves.empty())
        return;
    const auto next = std::ranges::upper_bound(moves, *cursorMove());
    setCursorMove(next == moves.end() ? moves.front() : *next);
}

} // namespace flipwise
