#include "ui/access/list_view.h"

#include <QAccessible>

namespace flipwise {

ListView::ListView()
{
    m_rowReport.setSingleShot(true);
    connect(&m_rowReport, &QTimer::timeout, this, [this] {
        if (!QAccessible::isActive() || !hasFocus() || !currentIndex().isValid())
            return;
        QAccessibleEvent event(this, QAccessible::Focus);
        event.setChild(currentIndex().row());
        QAccessible::updateAccessibility(&event);
    });
}

void ListView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): QListView adds nothing but the report.
    QAbstractItemView::currentChanged(current, previous);
    m_rowReport.start();
}

void ListView::focusInEvent(QFocusEvent *event)
{
    QListView::focusInEvent(event);
    m_rowReport.start();
}

} // namespace flipwise
