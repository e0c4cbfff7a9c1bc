#pragma once

#include "ui/widgets/action_button.h"

#include <QBoxLayout>
#include <QScrollArea>

class QLabel;

namespace flipwise {

/// The column beside the board: a title, and what a screen puts under it. It scrolls in a low window.
class SidePanel : public QScrollArea
{
    Q_OBJECT

public:
    SidePanel();

    void setHeading(const QString &title, const QString &subtitle);

    template <typename Widget>
    Widget *add(Widget *widget, int stretch = 0)
    {
        m_column->addWidget(widget, stretch);
        return widget;
    }
    ActionButton *addButton(QAction *action, ActionButton::Look look = ActionButton::Look::Plain);
    QWidget *addButtonRow(const QList<QAction *> &actions);
    void addGap() { m_column->addSpacing(6); }
    void addStretch() { m_column->addStretch(); }

    /// Wider in a wide window, and never too narrow for its buttons in any language.
    QSize sizeHint() const override;

protected:
    bool viewportEvent(QEvent *event) override;

private:
    QVBoxLayout *m_column;
    QLabel *m_title;
    QLabel *m_subtitle;
};

} // namespace flipwise
