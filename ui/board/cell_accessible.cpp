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
    if (!isValid())
        return {};
    if (which == QAccessible::Name)
        return name();
    return which == QAccessible::Description && hasCursor() ? m_view->accessibleDescription() : QString();
}

QString CellAccessible::name() const
{
    const Puzzle &puzzle = m_view->puzzle();
    QStringList parts{
        (puzzle.board.isLit(cell()) ? tr("Row %1, column %2, lit") : tr("Row %1, column %2, dark"))
            .arg(cell().row + 1)
            .arg(cell().column + 1)};
    if (std::ranges::find(m_view->marks(), cell(), [](const Mark &mark) { return mark.move.cell; })
        != m_view->marks().end())
        parts << tr("marked");
    if (puzzle.rule() == Rule::Trio && hasCursor()) {
        const std::array arms{tr("arms down and right"), tr("arms down and left"), tr("arms up and left"),
                              tr("arms up and right")};
        parts << arms.at(static_cast<std::size_t>(m_view->cursorMove().turn));
    }
    return parts.join(QStringLiteral(", "));
}

QRect CellAccessible::rect() const
{
    return m_view->boardLayout().cellRect(cell()).toRect().translated(
        m_view->viewport()->mapToGlobal(QPoint()));
}

QAccessible::State CellAccessible::state() const
{
    QAccessible::State state;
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
    m_view->setFocus();
    m_view->setCursorMove({cell(), m_view->cursorMove().turn});
    if (action == pressAction())
        m_view->activateCursor();
}

} // namespace flipwise
