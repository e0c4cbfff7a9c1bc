#include "ui/board/board_view.h"

#include "ui/board/board_accessible.h"

#include <QFocusEvent>

namespace flipwise {

BoardView::BoardView(QWidget *parent) : BoardCanvas(parent)
{
    BoardAccessible::install();
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    m_report.setSingleShot(true);
    connect(&m_report, &QTimer::timeout, this,
            [this] { BoardAccessible::report(this, std::exchange(m_hasCursorNews, false)); });
    connect(this, &BoardCanvas::boardReplaced, this, [this] {
        m_drag = Drag::None;
        if (!puzzle().size().contains(m_cursor.cell))
            m_cursor = {};
        BoardAccessible::reportReset(this);
        reportCursorSoon();
    });
    connect(this, &BoardCanvas::cellsChanged, this, [this](const std::vector<Cell> &cells) {
        BoardAccessible::noteChange(this, cells);
        m_report.start();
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

Spot BoardView::cursorSpot() const
{
    const std::optional<Move> move = cursorMove();
    return move ? puzzle().layout().spotOf(*move) : Spot{m_cursor.cell};
}

void BoardView::setCursorSpot(Spot spot)
{
    placeCursor(spot);
    revealCursor();
}

void BoardView::placeCursor(Spot spot)
{
    const Spot before = cursorSpot();
    m_cursor = spot;
    if (spot.cell != before.cell) {
        reportCursorSoon();
    } else if (cursorSpot() != before) {
        BoardAccessible::noteChange(this, {spot.cell});
        m_report.start();
    }
}

void BoardView::reportCursorSoon()
{
    m_hasCursorNews = true;
    m_report.start();
}

void BoardView::revealCursor()
{
    m_keyboardUsedLast = true;
    scrollTo(m_cursor.cell);
    viewport()->update();
}

void BoardView::hidePreview()
{
    m_keyboardUsedLast = false;
    m_pointer.reset();
    viewport()->update();
}

void BoardView::activateCursor()
{
    revealCursor();
    if (m_input == Input::Painting)
        emit cellsPainted({m_cursor.cell}, Stroke::Begins);
    else if (m_input == Input::Moves && cursorMove())
        emit cursorActivated();
    else if (m_input == Input::Moves && puzzle().board.hasCell(m_cursor.cell))
        emit moveRefused(m_cursor.cell);
}

void BoardView::requestCross(Spot aim, bool wholeCell)
{
    if (m_input == Input::Painting)
        emit cellsPainted({aim.cell}, Stroke::Picks);
    else if (const auto move = puzzle().moveNear(aim))
        emit crossRequested(wholeCell ? puzzle().movesAt(aim.cell) : std::vector{*move});
}

Marks BoardView::inputMarks() const
{
    if (m_input == Input::Nothing)
        return {};
    if (!m_keyboardUsedLast)
        return pointerMarks();
    if (!hasFocus())
        return {};

    if (m_input == Input::Painting || !cursorMove())
        return {{Mark::Kind::Cursor, m_cursor.cell}};
    const Move move = *cursorMove();
    // On a hint the cursor would only add clutter.
    if (std::ranges::find(marks(), Mark{Mark::Kind::Next, move}) != marks().end())
        return {{Mark::Kind::Preview, move}};
    return {{Mark::Kind::Preview, move}, {Mark::Kind::Cursor, move}};
}

void BoardView::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_keyboardUsedLast = true;
    viewport()->update();
    reportCursorSoon();
}

void BoardView::focusOutEvent(QFocusEvent * /*event*/)
{
    m_inKeyStroke = false;
    viewport()->update();
}

} // namespace flipwise
