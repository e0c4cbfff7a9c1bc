#include "ui/widgets/step_pane.h"

#include <QEvent>

namespace flipwise {

StepPane::StepPane()
{
    for (QWidget *part : std::initializer_list<QWidget *>{m_table, m_chart, m_list})
        part->setParent(this);
    m_table->hide();
    m_chart->hide();
}

bool StepPane::event(QEvent *event)
{
    // A child that shows, hides or wants another size asks for a layout.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest
        || event->type() == QEvent::Show)
        arrange();
    return QWidget::event(event);
}

void StepPane::arrange()
{
    constexpr int paneGap = 8;
    int top = 0;
    for (QWidget *aid : std::initializer_list<QWidget *>{m_table, m_chart}) {
        if (!aid->isHidden()) {
            aid->setGeometry(0, 0, width(), std::min(aid->sizeHint().height(), height()));
            top = aid->height() + paneGap;
        }
    }
    m_list->setGeometry(0, top, width(), std::max(0, height() - top));
    m_list->setVisible(m_list->height() >= m_list->minimumSizeHint().height());
}

} // namespace flipwise
