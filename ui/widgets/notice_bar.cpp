#include "ui/widgets/notice_bar.h"

#include "ui/look/appearance.h"
#include "ui/look/glyphs.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QPainter>

namespace flipwise {

NoticeBar::NoticeBar(Tone tone)
    : m_tone(tone), m_label(makeLabel(TextStyle::Body)), m_row(new QHBoxLayout(this))
{
    auto *close = new QAction(glyphIcon(Glyph::Close), tr("Close this message"), this);
    connect(close, &QAction::triggered, this, [this] {
        hide();
        emit dismissed();
    });
    // A long file name must not widen the window.
    m_label->setMinimumWidth(60);
    m_row->setContentsMargins(18, 6, 8, 6);
    m_row->addWidget(m_label, 1);
    m_row->addWidget(new ActionButton(close));
    hide();
}

void NoticeBar::addControl(QWidget *control)
{
    m_row->insertWidget(m_row->count() - 1, control);
}

QString NoticeBar::text() const
{
    return m_label->text();
}

void NoticeBar::say(const QString &text)
{
    m_label->setText(text);
    show();
}

void NoticeBar::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = appearance::theme();
    const QColor tint = m_tone == Tone::Warning ? theme.warning : theme.accent;
    QPainter painter(this);
    painter.fillRect(rect(), mixed(theme.panel, tint, 0.12F));
    painter.fillRect(0, 0, 4, height(), tint);
}

} // namespace flipwise
