#include "ui/board/board_accessible.h"

#include "ui/board/board_view.h"
#include "ui/board/move_map.h"

#include <QAccessibleWidget>
#include <QCoreApplication>
#include <QPointer>

namespace flipwise {

namespace {

// The children of the table are the lights in reading order, and then the switches.

int childCountOf(const Layout &layout)
{
    return layout.size().cellCount() + (layout.handle() == Layout::Handle::Switch ? layout.moveCount() : 0);
}

int childIndexOf(const Layout &layout, Cell place)
{
    if (layout.size().contains(place))
        return layout.size().indexOf(place);
    return layout.isHandle(place) ? layout.size().cellCount() + indexOf(layout.moveAt({place})) : -1;
}

class CellAccessible : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface
{
    Q_DECLARE_TR_FUNCTIONS(CellAccessible)

public:
    CellAccessible(BoardView *view, int index) : m_view(view), m_index(index) {}

    int index() const { return m_index; }
    /// Whether the name is another than the one last read or reported, if it has ever been read.
    bool takeNewName()
    {
        const QString before = m_knownName;
        return !before.isEmpty() && text(QAccessible::Name) != before;
    }

    bool isValid() const override { return m_view && m_index < childCountOf(puzzle().layout()); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return m_view->window()->windowHandle(); }
    QAccessibleInterface *parent() const override { return table(); }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*which*/, const QString & /*text*/) override {}
    QAccessible::Role role() const override { return QAccessible::Cell; }

    QString text(QAccessible::Text which) const override
    {
        if (!isValid() || which != QAccessible::Name)
            return {};
        m_knownName = name();
        return m_knownName;
    }

    QRect rect() const override
    {
        return m_view->boardLayout().cellRect(place()).toRect().translated(
            m_view->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invalid = !isValid();
        if (!isValid())
            return state;
        state.focusable = true;
        state.focused = m_view->hasFocus() && hasCursor();
        state.offscreen = !m_view->boardLayout().cellRect(place()).intersects(m_view->viewport()->rect());
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface *>(this);
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this)
                                                    : nullptr;
    }

    QAccessibleInterface *table() const override { return QAccessible::queryAccessibleInterface(m_view); }
    int rowIndex() const override { return place().row; }
    int columnIndex() const override { return place().column; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface *> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface *> columnHeaderCells() const override { return {}; }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString & /*action*/) const override { return {}; }
    void doAction(const QString &action) override
    {
        if (!isValid())
            return;
        m_view->setFocus();
        m_view->setCursorSpot({place(), m_view->cursorSpot().turn});
        if (action == pressAction())
            m_view->activateCursor();
    }

private:
    const Puzzle &puzzle() const { return m_view->puzzle(); }
    Cell place() const
    {
        const int lights = puzzle().size().cellCount();
        return m_index < lights ? puzzle().size().cellAt(m_index)
                                : puzzle().layout().spotOf(Move{m_index - lights}).cell;
    }
    bool hasCursor() const { return m_view->cursorSpot().cell == place(); }
    QString name() const;
    QStringList lightTexts() const;
    QString stateText(int state) const;
    QString moveText() const;
    QString markText(const Mark &mark) const;

    QPointer<BoardView> m_view;
    int m_index;
    mutable QString m_knownName;
};

QString CellAccessible::name() const
{
    const Layout layout = puzzle().layout();
    const Cell own = place();
    QStringList parts = layout.isSwitch(own)
                            ? QStringList{tr("Switch %1").arg(switchName(layout, own)), moveText()}
                            : lightTexts();
    for (const Stamp &stamp : m_view->scene().stamps()) {
        if (stamp.mark.spotOn(layout).cell == own)
            parts << markText(stamp.mark);
    }
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(QStringLiteral(", "));
}

QStringList CellAccessible::lightTexts() const
{
    const Cell cell = place();
    QStringList parts{tr("Row %1, column %2").arg(cell.row + 1).arg(cell.column + 1),
                      stateText(puzzle().board.state(cell))};
    if (puzzle().goal == Goal::Picture && puzzle().isWrong(cell)) {
        //: %1 is "lit", "dark" or "state 2".
        parts << tr("goal: %1").arg(stateText(puzzle().picture.state(cell)));
    }
    if (!puzzle().board.isHole(cell) && puzzle().layout().isHandle(cell))
        parts << moveText();
    if (m_view->scene().faceOf(cell).isSettled)
        parts << tr("settled");
    return parts;
}

QString CellAccessible::stateText(int state) const
{
    if (state == Board::hole)
        return tr("hole");
    if (puzzle().states() > 2)
        return tr("state %1").arg(state);
    return state == 0 ? tr("dark") : tr("lit");
}

QString CellAccessible::moveText() const
{
    if (puzzle().rules.locked.contains(place()))
        return tr("locked");
    const std::optional<Move> move = hasCursor() ? m_view->cursorMove() : puzzle().moveNear({place()});
    if (!move)
        return tr("no move");
    const Layout layout = puzzle().layout();
    if (!layout.isWired() && (layout.handle() != Layout::Handle::Quarter || !hasCursor()))
        return {};
    QStringList names;
    for (const auto [cell, step] : puzzle().flipsOf(*move)) {
        names << QStringLiteral("%1,%2").arg(cell.row + 1).arg(cell.column + 1);
        if (step != 1)
            names.last() += QStringLiteral(" (%1)").arg(stepText(step, puzzle().states()));
    }
    //: %1 is the row and column of each cell, such as "2,3 · 2,4 · 3,3".
    return tr("flips %1").arg(names.join(QStringLiteral(" · ")));
}

QString CellAccessible::markText(const Mark &mark) const
{
    // Of a cell's four Ls, the cursor speaks of its own.
    if (const auto *move = std::get_if<Move>(&mark.on); move && hasCursor() && *move != m_view->cursorMove())
        return {};
    const auto counted = [&](const QString &text) {
        return mark.number > 1 ? QStringLiteral("%1 ×%2").arg(text).arg(mark.number) : text;
    };
    switch (mark.kind) {
    case Mark::Kind::Played:
        return counted(tr("played"));
    case Mark::Kind::Planned:
        return counted(tr("move to make"));
    case Mark::Kind::Cross:
        return tr("crossed out");
    case Mark::Kind::Open:
        return tr("still open");
    case Mark::Kind::Struck:
        return tr("to be crossed out");
    case Mark::Kind::Supposed:
        return tr("supposed move");
    case Mark::Kind::Next:
        return counted(tr("next move"));
    case Mark::Kind::Stuck:
        return tr("wrong, and no open move reaches it");
    case Mark::Kind::Look:
        //: %1 is the letter by which a hint names the cell.
        return counted(mark.letter != 0 ? tr("cell %1").arg(QChar::fromLatin1(mark.letter)) : tr("marked"));
    case Mark::Kind::Preview:
    case Mark::Kind::Cursor:
        break;
    }
    return {};
}

void sendAccessibleEvent(QAccessibleInterface *cell, QAccessible::Event what)
{
    QAccessibleEvent event(cell, what);
    QAccessible::updateAccessibility(&event);
}

class BoardAccessible : public QAccessibleWidget, public QAccessibleTableInterface
{
public:
    explicit BoardAccessible(BoardView *view) : QAccessibleWidget(view, QAccessible::Table) {}
    ~BoardAccessible() override
    {
        for (const QAccessible::Id id : std::as_const(m_cells))
            QAccessible::deleteAccessibleInterface(id);
    }
    Q_DISABLE_COPY_MOVE(BoardAccessible)

    static BoardAccessible *of(BoardView *view)
    {
        return dynamic_cast<BoardAccessible *>(QAccessible::queryAccessibleInterface(view));
    }

    void noteAll() { m_noted = {m_cells.keyBegin(), m_cells.keyEnd()}; }
    void note(const std::vector<Cell> &places)
    {
        for (const Layout all = layout(); const Cell place : places) {
            if (const int index = childIndexOf(all, place); m_cells.contains(index))
                m_noted.insert(index);
        }
    }
    int reportNoted()
    {
        int renamed = 0;
        const QSet<int> noted = std::exchange(m_noted, {});
        for (const int index : noted) {
            auto *cell = static_cast<CellAccessible *>(child(index));
            if (cell && cell->takeNewName()) {
                sendAccessibleEvent(cell, QAccessible::NameChanged);
                ++renamed;
            }
        }
        return renamed;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface *>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    int childCount() const override { return childCountOf(layout()); }
    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        QAccessible::Id &id = m_cells[index];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new CellAccessible(view(), index));
        return QAccessible::accessibleInterface(id);
    }
    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *cell = dynamic_cast<const CellAccessible *>(child);
        return cell ? cell->index() : -1;
    }
    QAccessibleInterface *childAt(int x, int y) const override
    {
        const auto aim = view()->boardLayout().aimAt(view()->viewport()->mapFromGlobal(QPointF(x, y)));
        return aim ? cellAt(aim->cell.row, aim->cell.column) : nullptr;
    }
    QAccessibleInterface *focusChild() const override
    {
        const Cell cursor = view()->cursorSpot().cell;
        return view()->hasFocus() ? cellAt(cursor.row, cursor.column) : nullptr;
    }

    QAccessibleInterface *cellAt(int row, int column) const override
    {
        return child(childIndexOf(layout(), {row, column}));
    }
    int rowCount() const override { return layout().places().rows; }
    int columnCount() const override { return layout().places().columns; }
    QString rowDescription(int row) const override
    {
        return layout().isSwitch({row, 0}) ? BoardView::tr("Switches") : BoardView::tr("Row %1").arg(row + 1);
    }
    QString columnDescription(int column) const override
    {
        return BoardView::tr("Column %1").arg(column + 1);
    }
    QAccessibleInterface *caption() const override { return nullptr; }
    QAccessibleInterface *summary() const override { return nullptr; }
    void modelChange(QAccessibleTableModelChangeEvent * /*event*/) override {}

    // Nothing on a board can be selected.
    int selectedCellCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<QAccessibleInterface *> selectedCells() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }

private:
    BoardView *view() const { return static_cast<BoardView *>(widget()); }
    Layout layout() const { return view()->puzzle().layout(); }

    /// By index, made when first asked for. They last as long as the view, since a screen reader may still
    /// hold one; those beyond a smaller board are not valid.
    mutable QHash<int, QAccessible::Id> m_cells;
    /// Those of them that may have changed since the last report.
    QSet<int> m_noted;
};

} // namespace

void installBoardAccessible()
{
    QAccessible::installFactory([](const QString & /*className*/, QObject *object) -> QAccessibleInterface * {
        auto *view = qobject_cast<BoardView *>(object);
        return view ? new BoardAccessible(view) : nullptr;
    });
}

void reportBoardReset(BoardView *view)
{
    if (BoardAccessible *table = BoardAccessible::of(view)) {
        QAccessibleTableModelChangeEvent reset(view, QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::updateAccessibility(&reset);
        table->noteAll();
    }
}

void noteBoardChange(BoardView *view, const std::vector<Cell> &places)
{
    if (BoardAccessible *table = BoardAccessible::of(view))
        table->note(places);
}

int reportBoardChanges(BoardView *view, bool withCursor)
{
    BoardAccessible *table = BoardAccessible::of(view);
    if (!table)
        return 0;
    const int renamed = table->reportNoted();
    if (QAccessibleInterface *focus = withCursor ? table->focusChild() : nullptr)
        sendAccessibleEvent(focus, QAccessible::Focus);
    return renamed;
}

} // namespace flipwise
