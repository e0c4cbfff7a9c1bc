#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace flipwise {

/// A plate around a column of widgets.
class Plaque : public QWidget
{
    Q_OBJECT

public:
    Plaque();

    template <typename Widget>
    Widget *add(Widget *widget)
    {
        m_column->addWidget(widget);
        return widget;
    }
    QVBoxLayout *column() const { return m_column; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVBoxLayout *m_column = new QVBoxLayout(this);
};

} // namespace flipwise
