#include "ui/board/board_accessible.h"

#include "ui/board/board_view.h"
#include "ui/board/cell_accessible.h"

namespace flipwise {

namespace {

QAccessibleInterface *makeInterface(const QString & /*className*/, QObject *object)
{
    auto *view = qobject_cast<BoardView *>(object);
    return view ? new BoardAccessible(view) : nullptr;
}

void report(QAccessibleInterface *cell, QAccessible::Event what)
{
    QAccessibleEvent event(cell, what);
    QAccessible::updateAccessibility(&event);
}

} // namespace

BoardAccessible::BoardAccessible(BoardView *view) : QAccessibleWidget(view, QAccessible::Table) {}

BoardAccessible::~BoardAccessible()
{
    forgetCells();
}

void BoardAccessible::install()
{
    QAccessible::installFactory(makeInterface);
}

BoardAccessible *BoardAccessible::of(BoardView *view)
{
    return QAccessible::isActive()
               ? dynamic_cast<BoardAccessible *>(QAccessible::queryAccessibleInterface(view))
               : nullptr;
}

void BoardAccessible::reportChange(BoardView *view, const Board &previous)
{
    BoardAccessible *table = of(view);
    if (!table)
        return;
    const Board &board = view->puzzle().board;
    if (board.size() != previous.size()) {
        table->forgetCells();
        QAccessibleTableModelChangeEvent reset(view, QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::updateAccessibility(&reset);
        reportCursor(view);
        return;
    }
    for (const int index : table->m_cells.keys()) {
        const Cell cell = board.size().cellAt(index);
        if (board.size().contains(cell) && board.isLit(cell) != previous.isLit(cell))
            report(table->child(index), QAccessible::NameChanged);
    }
}

void BoardAccessible::reportCursor(BoardView *view)
{
    if (const BoardAccessible *table = of(view); table && view->hasFocus())
        report(table->focusChild(), QAccessible::Focus);
}

void BoardAccessible::reportAnnouncement(BoardView *view)
{
    // Qt 6.4 has no announcements, and its event for a new description does not carry the text. But every
    // screen reader speaks the name and description of a new focus, so the cursor's cell is replaced by a
    // twin.
    BoardAccessible *table = of(view);
    if (!table || !view->hasFocus())
        return;
    const QAccessible::Id old = table->m_cells.take(view->puzzle().size().indexOf(view->cursorMove().cell));
    reportCursor(view);
    if (old != 0)
        QAccessible::deleteAccessibleInterface(old);
}

void *BoardAccessible::interface_cast(QAccessible::InterfaceType type)
{
    return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface *>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

int BoardAccessible::childCount() const
{
    return view()->puzzle().size().cellCount();
}

QAccessibleInterface *BoardAccessible::child(int index) const
{
    if (index < 0 || index >= childCount())
        return nullptr;
    QAccessible::Id &id = m_cells[index];
    if (id == 0)
        id = QAccessible::registerAccessibleInterface(new CellAccessible(view(), index));
    return QAccessible::accessibleInterface(id);
}

int BoardAccessible::indexOfChild(const QAccessibleInterface *child) const
{
    const auto *cell = dynamic_cast<const CellAccessible *>(child);
    return cell ? cell->index() : -1;
}

QAccessibleInterface *BoardAccessible::childAt(int x, int y) const
{
    const auto move = view()->boardLayout().moveAt(view()->viewport()->mapFromGlobal(QPointF(x, y)));
    return move ? cellAt(move->cell.row, move->cell.column) : nullptr;
}

QAccessibleInterface *BoardAccessible::focusChild() const
{
    const Cell cursor = view()->cursorMove().cell;
    return view()->hasFocus() ? cellAt(cursor.row, cursor.column) : nullptr;
}

QAccessibleInterface *BoardAccessible::cellAt(int row, int column) const
{
    const Size size = view()->puzzle().size();
    return size.contains({row, column}) ? child(size.indexOf({row, column})) : nullptr;
}

int BoardAccessible::rowCount() const
{
    return view()->puzzle().size().rows;
}

int BoardAccessible::columnCount() const
{
    return view()->puzzle().size().columns;
}

QString BoardAccessible::rowDescription(int row) const
{
    return BoardView::tr("Row %1").arg(row + 1);
}

QString BoardAccessible::columnDescription(int column) const
{
    return BoardView::tr("Column %1").arg(column + 1);
}

BoardView *BoardAccessible::view() const
{
    return static_cast<BoardView *>(widget());
}

void BoardAccessible::forgetCells()
{
    for (const QAccessible::Id id : std::exchange(m_cells, {}))
        QAccessible::deleteAccessibleInterface(id);
}

} // namespace flipwise
