#include "ui/widgets/result_card.h"

#include "ui/look/appearance.h"
#include "ui/look/glyphs.h"
#include "ui/widgets/labels.h"

#include <QPainter>

namespace flipwise {

namespace {
constexpr int starHeight = 40;
}

ResultCard::ResultCard() : m_heading(makeLabel(TextStyle::Title)), m_body(makeLabel(TextStyle::Muted))
{
    column()->addSpacing(starHeight + 6);
    for (QLabel *label : {m_heading, m_body}) {
        label->setAlignment(Qt::AlignCenter);
        column()->addWidget(label);
    }
    m_entrance.setStartValue(0.0);
    m_entrance.setEndValue(3.0);
    m_entrance.setDuration(900);
    connect(&m_entrance, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    hide();
}

void ResultCard::setResult(int stars, const QString &heading, const QString &body)
{
    m_stars = stars;
    m_heading->setText(heading);
    m_body->setText(body);
    setAccessibleName(tr("%n stars", nullptr, stars));
    if (isHidden() && !appearance::isMotionReduced())
        m_entrance.start();
    show();
    update();
}

void ResultCard::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    const bool entering = m_entrance.state() == QAbstractAnimation::Running;
    QPainter painter(this);
    paintStars(painter, QRectF(0, column()->contentsMargins().top() + 2, width(), starHeight),
               entering ? std::min<qreal>(m_entrance.currentValue().toReal(), m_stars) : m_stars);
}

} // namespace flipwise
