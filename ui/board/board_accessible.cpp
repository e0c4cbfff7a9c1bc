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

void sendEvent(QAccessibleInterface *cell, QAccessible::Event what)
{
    QAccessibleEvent event(cell, what);
    QAccessible::updateAccessibility(&event);
}

} // namespace

BoardAccessible::BoardAccessible(BoardView *view) : QAccessibleWidget(view, QAccessible::Table) {}

BoardAccessible::~BoardAccessible()
{
    for (const QAccessible::Id id : std::as_const(m_cells))
        QAccessible::deleteAccessibleInterface(id);
}

void BoardAccessible::install()
{
    QAccessible::installFactory(makeInterface);
}

BoardAccessible *BoardAccessible::of(BoardView *view)
{
    return dynamic_cast<BoardAccessible *>(QAccessible::queryAccessibleInterface(view));
}

void BoardAccessible::reportReset(BoardView *view)
{
    const BoardAccessible *table = of(view);
    if (!table)
        return;
    QAccessibleTableModelChangeEvent reset(view, QAccessibleTableModelChangeEvent::ModelReset);
    QAccessible::updateAccessibility(&reset);
    noteChange(view, cellsWhere(view->puzzle().size(), [](Cell) { return true; }));
}

void BoardAccessible::noteChange(BoardView *view, const std::vector<Cell> &cells)
{
    BoardAccessible *table = of(view);
    if (!table)
        return;
    for (const Cell cell : cells) {
        if (const int index = view->puzzle().size().indexOf(cell); table->m_cells.contains(index))
            table->m_noted.insert(index);
    }
}

void BoardAccessible::report(BoardView *view, bool withCursor)
{
    BoardAccessible *table = of(view);
    if (!table)
        return;
    const QSet<int> noted = std::exchange(table->m_noted, {});
    for (const int index : noted) {
        auto *cell = static_cast<CellAccessible *>(table->child(index));
        if (cell && cell->takeNewName())
            sendEvent(cell, QAccessible::NameChanged);
    }
    if (withCursor && view->hasFocus())
        sendEvent(table->focusChild(), QAccessible::Focus);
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
    const auto move = view()->boardLayout().aimAt(view()->viewport()->mapFromGlobal(QPointF(x, y)));
    return move ? cellAt(move->cell.row, move->cell.column) : nullptr;
}

QAccessibleInterface *BoardAccessible::focusChild() const
{
    const Cell cursor = view()->cursorSpot().cell;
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

} // namespace flipwise
