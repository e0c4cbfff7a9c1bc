#include "ui/board/cell_accessible.h"

namespace flipwise {

bool CellAccessible::isValid() const
{
    return m_view && m_index < m_view->puzzle().size().cellCount();
}

QWindow *CellAccessible::window() const
{
    return m_view->window()->windowHandle();
}

QString CellAccessible::text(QAccessible::Text which) const
{
    if (!isValid() || which != QAccessible::Name)
        return {};
    m_knownName = name();
    return m_knownName;
}

bool CellAccessible::takeNewName()
{
    const QString before = m_knownName;
    return !before.isEmpty() && text(QAccessible::Name) != before;
}

QString CellAccessible::name() const
{
    const Puzzle &puzzle = m_view->puzzle();
    QStringList parts{tr("Row %1, column %2").arg(cell().row + 1).arg(cell().column + 1),
                      stateText(puzzle.board.state(cell()))};
    if (puzzle.goal == Goal::Picture && puzzle.isWrong(cell())) {
        //: %1 is "lit", "dark" or "state 2".
        parts << tr("goal: %1").arg(stateText(puzzle.picture.state(cell())));
    }
    if (!puzzle.board.isHole(cell()))
        parts << moveText();
    for (const Mark &mark : m_view->marks()) {
        if (mark.spotOn(m_view->puzzle().layout()).cell == cell())
            parts << markText(mark);
    }
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(QStringLiteral(", "));
}

QString CellAccessible::stateText(int state) const
{
    if (state == Board::hole)
        return tr("hole");
    if (m_view->puzzle().states() > 2)
        return tr("state %1").arg(state);
    return state == 0 ? tr("dark") : tr("lit");
}

QString CellAccessible::moveText() const
{
    constexpr std::size_t mostNamed = 12;
    const Puzzle &puzzle = m_view->puzzle();
    if (puzzle.rules.locked.contains(cell()))
        return tr("locked");
    if (puzzle.movesAt(cell()).empty())
        return tr("no move");
    const bool isL = puzzle.rule() == Rule::Trio && hasCursor();
    if (!isL && !puzzle.rules.hasLinks())
        return {};
    const std::vector<Cell> changed =
        puzzle.changedBy(*puzzle.moveNear(isL ? m_view->cursorSpot() : Spot{cell()}));
    if (changed.size() > mostNamed)
        return tr("flips %n cells", nullptr, static_cast<int>(changed.size()));
    QStringList names;
    for (const Cell other : changed)
        names << QStringLiteral("%1,%2").arg(other.row + 1).arg(other.column + 1);
    //: %1 is the row and column of each cell, such as "2,3 · 2,4 · 3,3".
    return tr("flips %1").arg(names.join(QStringLiteral(" · ")));
}

QString CellAccessible::markText(const Mark &mark) const
{
    if (mark.kind == Mark::Kind::Look || mark.kind == Mark::Kind::Cell)
        return mark.number > 0 ? tr("marked with %1").arg(mark.number) : tr("marked");
    // Of a cell's four Ls, the cursor speaks of its own.
    if (hasCursor() && mark.move() != m_view->cursorMove())
        return {};
    switch (mark.kind) {
    case Mark::Kind::Played:
    case Mark::Kind::Pattern:
        return mark.number > 1 ? tr("played %n times", nullptr, mark.number) : tr("played");
    case Mark::Kind::Cross:
    case Mark::Kind::Struck:
        return tr("crossed out");
    case Mark::Kind::Open:
        return tr("still open");
    case Mark::Kind::Ghost:
        return tr("supposed move");
    case Mark::Kind::Next:
        return tr("next move");
    default:
        return tr("move to make");
    }
}

QRect CellAccessible::rect() const
{
    return m_view->boardLayout().cellRect(cell()).toRect().translated(
        m_view->viewport()->mapToGlobal(QPoint()));
}

QAccessible::State CellAccessible::state() const
{
    QAccessible::State state;
    state.invalid = !isValid();
    if (!isValid())
        return state;
    state.focusable = true;
    state.focused = m_view->hasFocus() && hasCursor();
    state.offscreen = !m_view->boardLayout().cellRect(cell()).intersects(m_view->viewport()->rect());
    return state;
}

void *CellAccessible::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableCellInterface)
        return static_cast<QAccessibleTableCellInterface *>(this);
    return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this) : nullptr;
}

QAccessibleInterface *CellAccessible::table() const
{
    return QAccessible::queryAccessibleInterface(m_view);
}

void CellAccessible::doAction(const QString &action)
{
    if (!isValid())
        return;
    m_view->setFocus();
    m_view->setCursorSpot({cell(), m_view->cursorSpot().turn});
    if (action == pressAction())
        m_view->activateCursor();
}

} // namespace flipwise
