#pragma once

#include "ui/board/board_view.h"

#include <QAccessible>
#include <QCoreApplication>
#include <QPointer>

namespace flipwise {

/// One cell of a BoardView as a screen reader sees it.
class CellAccessible : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface
{
    Q_DECLARE_TR_FUNCTIONS(CellAccessible)

public:
    CellAccessible(BoardView *view, int index) : m_view(view), m_index(index) {}

    int index() const { return m_index; }
    /// Whether the name is another than the one last read or reported, if it has ever been read.
    bool takeNewName();

    bool isValid() const override;
    QObject *object() const override { return nullptr; }
    QWindow *window() const override;
    QAccessibleInterface *parent() const override { return table(); }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    QString text(QAccessible::Text which) const override;
    void setText(QAccessible::Text /*which*/, const QString & /*text*/) override {}
    QRect rect() const override;
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessible::State state() const override;
    void *interface_cast(QAccessible::InterfaceType type) override;

    QAccessibleInterface *table() const override;
    int rowIndex() const override { return cell().row; }
    int columnIndex() const override { return cell().column; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface *> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface *> columnHeaderCells() const override { return {}; }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    void doAction(const QString &action) override;
    QStringList keyBindingsForAction(const QString & /*action*/) const override { return {}; }

private:
    Cell cell() const { return m_view->puzzle().size().cellAt(m_index); }
    bool hasCursor() const { return m_view->cursorSpot().cell == cell(); }
    QString name() const;
    QString stateText(int state) const;
    QString moveText() const;
    QString markText(const Mark &mark) const;

    QPointer<BoardView> m_view;
    int m_index;
    mutable QString m_knownName;
};

} // namespace flipwise
