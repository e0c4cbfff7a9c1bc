#pragma once

#include "ui/widgets/action_button.h"

#include <QBoxLayout>

class QLabel;
class QScrollArea;

namespace flipwise {

/// The column beside the board: a title, and what a screen puts under it. It scrolls in a low window.
class SidePanel : public QWidget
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
    QWidget *addRow(const QList<QWidget *> &widgets);
    void addStretch() { m_column->addStretch(); }
    /// What is added from now on stays in view at the bottom, and does not scroll.
    void beginFooter();

    /// Scrolls to a widget, once the layout has taken in the latest changes.
    void reveal(QWidget *widget);

    /// Wider in a wide window, and never too narrow for its buttons in any language.
    QSize sizeHint() const override;

signals:
    void resized();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent * /*event*/) override { emit resized(); }

private:
    QScrollArea *m_scroll;
    QVBoxLayout *m_column;
    QLabel *m_title;
    QLabel *m_subtitle;
};

} // namespace flipwise
