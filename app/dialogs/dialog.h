#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>

namespace flipwise {

/// A column of widgets over a row of buttons. It deletes itself when it closes; show it with open().
class Dialog : public QDialog
{
    Q_OBJECT

public:
    Dialog(const QString &title, QDialogButtonBox::StandardButtons buttons, QWidget *parent);

    void open() override;

protected:
    template <typename Widget>
    Widget *add(Widget *widget, int stretch = 0)
    {
        m_column->addWidget(widget, stretch);
        return widget;
    }
    /// Adds a part that scrolls where the screen is low, and returns its layout.
    QVBoxLayout *addScrollingPart();
    QDialogButtonBox &buttons() const { return *m_buttons; }

private:
    QVBoxLayout *m_column = new QVBoxLayout(this);
    QDialogButtonBox *m_buttons;
};

} // namespace flipwise
