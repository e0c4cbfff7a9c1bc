#include "ui/panels/side_panel.h"

#include "ui/widgets/labels.h"

#include <QEvent>
#include <QScrollBar>

namespace flipwise {

SidePanel::SidePanel() : m_title(makeLabel(TextStyle::Title)), m_subtitle(makeLabel(TextStyle::Muted))
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);

    m_column = new QVBoxLayout(widget());
    m_column->setContentsMargins(18, 16, 18, 16);
    m_column->setSpacing(7);
    // A title may be one long word from a file.
    m_title->setMinimumWidth(1);
    add(m_title);
    add(m_subtitle);
    addGap();
}

QSize SidePanel::sizeHint() const
{
    const int line = fontMetrics().height();
    const int comfortable = std::clamp(window()->width() * 3 / 10, 16 * line, 20 * line);
    return {
        std::max(comfortable, widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width()),
        0};
}

bool SidePanel::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::viewportEvent(event);
}

void SidePanel::setHeading(const QString &title, const QString &subtitle)
{
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

ActionButton *SidePanel::addButton(QAction *action, ActionButton::Look look)
{
    return add(new ActionButton(action, look));
}

QWidget *SidePanel::addButtonRow(const QList<QAction *> &actions)
{
    auto *row = add(new QWidget);
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(m_column->spacing());
    for (QAction *action : actions)
        layout->addWidget(new ActionButton(action), 1);
    return row;
}

} // namespace flipwise
