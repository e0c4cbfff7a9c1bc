#pragma once

#include "solver/model/board.h"

#include <QAccessibleWidget>
#include <QHash>
#include <QSet>

namespace flipwise {

class BoardView;

/// A BoardView as a screen reader sees it: a table of named cells.
class BoardAccessible : public QAccessibleWidget, public QAccessibleTableInterface
{
public:
    explicit BoardAccessible(BoardView *view);
    ~BoardAccessible() override;
    Q_DISABLE_COPY_MOVE(BoardAccessible)

    static void install();

    static void reportReset(BoardView *view);
    static void noteChange(BoardView *view, const std::vector<Cell> &cells);
    /// Reports each noted cell that has a new name, and then the cursor's cell as the focus, if that is asked
    /// for.
    static void report(BoardView *view, bool withCursor);

    void *interface_cast(QAccessible::InterfaceType type) override;
    int childCount() const override;
    QAccessibleInterface *child(int index) const override;
    int indexOfChild(const QAccessibleInterface *child) const override;
    QAccessibleInterface *childAt(int x, int y) const override;
    QAccessibleInterface *focusChild() const override;

    QAccessibleInterface *cellAt(int row, int column) const override;
    int rowCount() const override;
    int columnCount() const override;
    QString rowDescription(int row) const override;
    QString columnDescription(int column) const override;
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
    static BoardAccessible *of(BoardView *view);
    BoardView *view() const;

    /// By index, made when first asked for. They last as long as the view, since a screen reader may still
    /// hold one; those beyond a smaller board are not valid.
    mutable QHash<int, QAccessible::Id> m_cells;
    /// Those of them that may have changed since the last report.
    QSet<int> m_noted;
};

} // namespace flipwise
