#include "ui/widgets/result_card.h"

#include "ui/access/role.h"
#include "ui/look/appearance.h"
#include "ui/look/glyphs.h"
#include "ui/look/painter_scope.h"
#include "ui/widgets/labels.h"

namespace flipwise {

namespace {
constexpr int starHeight = 40;
}

ResultCard::ResultCard()
    : m_heading(makeLabel(TextStyle::Title)),
      m_name(makeLabel(TextStyle::Heading)),
      m_details(makeLabel(TextStyle::Muted))
{
    setAccessibleRole(this, QAccessible::Grouping);
    column()->addSpacing(starHeight + 6);
    for (QLabel *label : {m_heading, m_name, m_details}) {
        label->setAlignment(Qt::AlignCenter);
        column()->addWidget(label);
    }
    m_picture->setAccessibleName(tr("The board as it began, with your moves"));
    m_picture->setToolTip(m_picture->accessibleName());
    column()->addWidget(m_picture);
    m_entrance.setStartValue(0.0);
    m_entrance.setEndValue(4.0);
    m_entrance.setDuration(1200);
    connect(&m_entrance, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    hide();
}

void ResultCard::setResult(const Result &result)
{
    m_result = result;
    m_heading->setText(result.heading);
    setTextOrHide(m_name, result.name);
    m_details->setText(result.details);
    setAccessibleName(result.hasCrown ? tr("%n stars and a crown", nullptr, result.stars)
                                      : tr("%n stars", nullptr, result.stars));
    if (isHidden() && !appearance::isMotionReduced())
        m_entrance.start();
    show();
    update();
}

void ResultCard::setPicture(const Puzzle &start, const Marks &marks, int height)
{
    m_picture->setVisible(height > 0);
    m_picture->setFixedHeight(height);
    m_picture->setPuzzle(start, marks);
}

void ResultCard::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    const bool entering = m_entrance.state() == QAbstractAnimation::Running;
    const qreal shown = entering ? m_entrance.currentValue().toReal() : m_entrance.endValue().toReal();
    const qreal earned = std::min<qreal>(shown, m_result.stars);
    // The crown takes the place of a fourth star.
    const qreal shift = m_result.hasCrown ? starHeight * 0.6 : 0;
    const QRectF stars(-shift, column()->contentsMargins().top() + 2, width(), starHeight);
    QPainter painter(this);
    const PainterScope scope(painter);

    // A glow that grows with the stars.
    const QColor &light = appearance::theme().lit.bottom;
    QRadialGradient glow(stars.center() + QPointF(shift, 0), width() * 0.55);
    glow.setColorAt(0, withAlpha(light, static_cast<float>(0.1 * earned)));
    glow.setColorAt(1, withAlpha(light, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawRoundedRect(rect(), 10, 10);
    paintStars(painter, stars, earned);
    if (m_result.hasCrown && shown > m_result.stars) {
        QRectF crown(QPointF(), QSizeF(starHeight, starHeight) * (shown - m_result.stars));
        crown.moveCenter(stars.center() + QPointF(starHeight * 2.2, 0));
        paintCrown(painter, crown);
    }
}

} // namespace flipwise
