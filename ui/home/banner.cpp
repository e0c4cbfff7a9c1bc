#include "ui/home/banner.h"

#include "ui/look/appearance.h"
#include "ui/look/glyphs.h"
#include "ui/look/painter_scope.h"
#include "ui/widgets/labels.h"

#include <QRandomGenerator>

namespace flipwise {

namespace {
constexpr int bannerStarHeight = 48;
}

Banner::Banner(int stars, const QString &title, const QString &caption) : m_stars(stars)
{
    column()->addSpacing(bannerStarHeight + 6);
    for (QLabel *label : {makeLabel(TextStyle::Title, title), makeLabel(TextStyle::Muted, caption)})
        add(label)->setAlignment(Qt::AlignCenter);

    m_burst.setStartValue(0.0);
    m_burst.setEndValue(1.0);
    m_burst.setDuration(1600);
    m_burst.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_burst, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    if (!appearance::isMotionReduced())
        m_burst.start();
}

void Banner::paintEvent(QPaintEvent *event)
{
    constexpr int pieces = 56;
    Plaque::paintEvent(event);
    const Theme &theme = appearance::theme();
    const qreal flown = m_burst.state() == QAbstractAnimation::Running ? m_burst.currentValue().toReal() : 1;
    const QRectF stars(0, 14, width(), bannerStarHeight);
    QPainter painter(this);

    // The same pieces in each frame. They settle at the sides, clear of the words.
    QRandomGenerator scatter(1);
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal outwards = scatter.generateDouble();
        const qreal aside = (0.27 + 0.205 * outwards) * width() * (piece % 2 == 0 ? 1 : -1);
        const QPointF rest(stars.center().x() + aside, 14 + scatter.bounded(height() - 28.0));
        const qreal side = (5 + scatter.bounded(9.0)) * flown;
        const PainterScope scope(painter);
        painter.translate(stars.center() + (rest - stars.center()) * flown);
        painter.rotate(scatter.bounded(360.0) * flown);
        painter.setOpacity(0.45 + 0.55 * outwards);
        painter.setPen(Qt::NoPen);
        painter.setBrush(piece % 3 == 0 ? theme.lit.bottom : theme.hues.at(piece % 5).bottom);
        painter.drawRoundedRect(QRectF(-side / 2, -side / 2, side, side), side / 4, side / 4);
    }
    paintStars(painter, stars, m_stars * flown);
}

} // namespace flipwise
