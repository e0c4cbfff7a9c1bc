#pragma once

#include <QWidget>

class QLabel;

namespace flipwise {

/// What lies under the editor's board: a button for each tool, and a line on how to use the chosen one.
class ToolShelf : public QWidget
{
    Q_OBJECT

public:
    /// The tools have icons and can be checked. The commands stand beside the advice.
    ToolShelf(const QList<QAction *> &tools, const QList<QAction *> &commands);

    void setAdvice(const QString &text);

private:
    QLabel *m_advice;
};

} // namespace flipwise
