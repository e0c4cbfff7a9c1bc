#pragma once

#include <QListView>
#include <QTimer>

namespace flipwise {

/// A list that tells a screen reader of its current row only while it has the focus. QListView reports each
/// new current row as the focus, and never the row on which the focus arrives.
class ListView : public QListView
{
    Q_OBJECT

public:
    ListView();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    /// Qt reports the focus of the whole list after the focus event, so the row has to wait.
    QTimer m_rowReport;
};

} // namespace flipwise
