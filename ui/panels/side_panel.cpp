#include "ui/panels/side_panel.h"

#include "ui/widgets/labels.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace flipwise {

namespace {
constexpr int panelMargin = 16;
constexpr int panelSpacing = 7;
} // namespace

SidePanel::SidePanel()
    : m_scroll(new QScrollArea), m_title(makeLabel(TextStyle::Title)), m_subtitle(makeLabel(TextStyle::Muted))
{
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    auto *parts = new QVBoxLayout(this);
    parts->setContentsMargins(0, 0, 0, 0);
    parts->setSpacing(0);
    parts->addWidget(m_scroll, 1);

    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(new QWidget);
    m_scroll->viewport()->installEventFilter(this);

    m_column = new QVBoxLayout(m_scroll->widget());
    m_column->setContentsMargins(panelMargin, 14, panelMargin, 14);
    m_column->setSpacing(panelSpacing);
    // A title may be one long word from a file.
    m_title->setMinimumWidth(1);
    auto *heading = new QVBoxLayout;
    m_column->addLayout(heading);
    heading->setContentsMargins(0, 0, 0, 4);
    heading->setSpacing(2);
    heading->addWidget(m_title);
    heading->addWidget(m_subtitle);
}

QSize SidePanel::sizeHint() const
{
    const int line = fontMetrics().height();
    const int comfortable = std::clamp(window()->width() * 3 / 10, 16 * line, 24 * line);
    const int scrolled =
        m_scroll->widget()->minimumSizeHint().width() + m_scroll->verticalScrollBar()->sizeHint().width();
    return {std::max({comfortable, scrolled, minimumSizeHint().width()}), 0};
}

bool SidePanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return false;
}

void SidePanel::setHeading(const QString &title, const QString &subtitle)
{
    m_title->setText(title);
    setTextOrHide(m_subtitle, subtitle);
}

ActionButton *SidePanel::addButton(QAction *action, ActionButton::Look look)
{
    return add(new ActionButton(action, look));
}

QWidget *SidePanel::addButtonRow(const QList<QAction *> &actions)
{
    QList<QWidget *> buttons;
    for (QAction *action : actions)
        buttons << new ActionButton(action);
    return addRow(buttons);
}

QWidget *SidePanel::addRow(const QList<QWidget *> &widgets)
{
    auto *row = add(new QWidget);
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(panelSpacing);
    for (QWidget *widget : widgets)
        layout->addWidget(widget, 1);
    return row;
}

void SidePanel::beginFooter()
{
    m_column->setContentsMargins(panelMargin, 14, panelMargin, 0);
    auto *footer = new QWidget;
    layout()->addWidget(footer);
    m_column = new QVBoxLayout(footer);
    m_column->setContentsMargins(panelMargin, panelSpacing, panelMargin, 14);
    m_column->setSpacing(panelSpacing);
}

void SidePanel::reveal(QWidget *widget)
{
    QTimer::singleShot(0, widget, [this, widget] {
        // Each layout on the way up asks the next one in turn.
        for (const QWidget *part = widget; part != this; part = part->parentWidget())
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        // Of one that is too tall, the top.
        m_scroll->ensureVisible(0, widget->geometry().bottom(), 0, 0);
        m_scroll->ensureVisible(0, widget->geometry().top(), 0, 0);
    });
}

} // namespace flipwise
