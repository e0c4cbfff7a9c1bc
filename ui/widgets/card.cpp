#include "ui/widgets/card.h"

#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/labels.h"

#include <QMouseEvent>
#include <QProgressBar>

namespace flipwise {

namespace {
constexpr int progressSteps = 1000;
}

Card::Card()
{
    m_column->setContentsMargins(14, 12, 14, 12);
    m_column->setSpacing(5);
}

void Card::setClickable(bool isClickable)
{
    if (std::exchange(m_isClickable, isClickable) == isClickable)
        return;
    setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void Card::mousePressEvent(QMouseEvent *event)
{
    if (m_isClickable && event->button() == Qt::LeftButton)
        emit clicked();
    else
        event->ignore();
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = appearance::theme();
    QPainter painter(this);
    const PainterScope scope(painter);
    const QColor &rim = theme.card == theme.panel ? theme.border : theme.card;
    painter.setPen(m_isClickable ? theme.accent : rim);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
}

QString Info::spoken() const
{
    QStringList parts{heading, body, proof, note};
    parts.removeAll(QString());
    return parts.join(u'\n');
}

InfoCard::InfoCard(const QList<QAction *> &actions)
    : m_heading(makeLabel(TextStyle::Heading)),
      m_body(makeLabel(TextStyle::Body)),
      m_proof(makeLabel(TextStyle::Accent)),
      m_note(makeLabel(TextStyle::Muted)),
      m_progress(new QProgressBar)
{
    m_progress->setRange(0, progressSteps);
    m_progress->setFixedHeight(5);
    m_progress->setAccessibleName(tr("Search progress"));
    column()->addWidget(m_heading);
    column()->addWidget(m_body);
    column()->addWidget(m_proof);
    column()->addWidget(m_note);
    column()->addWidget(m_progress);
    for (QAction *action : actions)
        column()->addWidget(new ActionButton(action));
    hide();
}

void InfoCard::setInfo(const Info &info)
{
    setTextOrHide(m_heading, info.heading);
    setTextOrHide(m_body, info.body);
    setTextOrHide(m_proof, info.proof.isEmpty() ? QString() : QStringLiteral("✓ ") + info.proof);
    setTextOrHide(m_note, info.note);
    m_progress->setVisible(info.progress.has_value());
    m_progress->setValue(qRound(info.progress.value_or(0) * progressSteps));
    setHidden(info.spoken().isEmpty());
}

} // namespace flipwise
