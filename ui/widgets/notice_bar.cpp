#include "ui/widgets/notice_bar.h"

#include "ui/look/appearance.h"
#include "ui/look/glyphs.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QPainter>

namespace flipwise {

namespace {
constexpr qsizetype textsAtOnce = 4;
}

NoticeBar::NoticeBar(Tone tone)
    : m_tone(tone), m_label(makeLabel(TextStyle::Body)), m_row(new QHBoxLayout(this))
{
    auto *close = new QAction(glyphIcon(Glyph::Close), tr("Close this message"), this);
    connect(close, &QAction::triggered, this, [this] {
        m_texts = m_texts.mid(textsAtOnce);
        present();
        if (m_texts.isEmpty())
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
    m_texts = {text};
    present();
}

void NoticeBar::add(const QString &text)
{
    if (!m_texts.contains(text))
        m_texts << text;
    present();
}

void NoticeBar::remove(const QString &text)
{
    m_texts.removeAll(text);
    present();
}

void NoticeBar::present()
{
    QStringList lines = m_texts.mid(0, textsAtOnce);
    if (const int more = static_cast<int>(m_texts.size() - lines.size()); more > 0)
        lines << tr("%n more messages follow when you close this.", nullptr, more);
    m_label->setText(lines.join(u'\n'));
    setVisible(!lines.isEmpty());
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
