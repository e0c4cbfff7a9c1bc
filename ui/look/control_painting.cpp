#include "ui/look/control_painting.h"

#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

namespace flipwise::controls {

namespace {

constexpr qreal cornerRadius = 8;

void paintBox(QPainter &painter, const QRectF &rect, const QBrush &fill, const QPen &pen, qreal radius)
{
    const PainterScope scope(painter);
    const qreal inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.setBrush(fill);
    painter.setPen(pen);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintPill(QPainter &painter, const QRectF &rect, const QColor &color)
{
    paintBox(painter, rect, color, Qt::NoPen, std::min(rect.width(), rect.height()) / 2);
}

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

} // namespace

bool hasKeyboardFocus(const QStyleOption &option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

void paintButton(QPainter &painter, const QStyleOption &option, bool primary)
{
    const Theme &theme = appearance::theme();
    const bool enabled = has(option, QStyle::State_Enabled);
    const bool checked = has(option, QStyle::State_On);
    QColor fill = checked ? theme.selection : theme.panel;
    QColor edge = checked ? theme.accent : theme.border;
    if (!enabled)
        edge = mixed(theme.panel, edge, 0.55F);
    else if (primary)
        fill = edge = theme.accent;

    if (has(option, QStyle::State_Sunken))
        fill = mixed(fill, theme.text, 0.16F);
    else if (enabled && has(option, QStyle::State_MouseOver))
        fill = mixed(fill, theme.text, 0.07F);

    if (hasKeyboardFocus(option)) {
        paintBox(painter, option.rect.adjusted(3, 3, -3, -3), fill, Qt::NoPen, cornerRadius - 3);
        paintFocusRing(painter, option.rect);
    } else {
        paintBox(painter, option.rect, fill, edge, cornerRadius);
    }
}

void paintField(QPainter &painter, const QStyleOption &option)
{
    const Theme &theme = appearance::theme();
    paintBox(painter, option.rect, theme.panel, theme.border, cornerRadius);
    if (has(option, QStyle::State_HasFocus))
        paintFocusRing(painter, option.rect);
}

void paintFocusRing(QPainter &painter, const QRectF &rect)
{
    paintBox(painter, rect, Qt::NoBrush, QPen(appearance::theme().text, 2),
             std::min(cornerRadius, rect.height() / 4));
}

void paintChevron(QPainter &painter, QPointF centre, bool up, const QColor &color)
{
    const PainterScope scope(painter);
    const qreal rise = up ? -2 : 2;
    painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-4, -rise}, {0, rise}, {4, -rise}}).translated(centre));
}

void paintCheckBox(QPainter &painter, const QStyleOption &option)
{
    const Theme &theme = appearance::theme();
    const QRectF box = option.rect;
    if (!has(option, QStyle::State_On)) {
        paintBox(painter, box, theme.panel, QPen(theme.mutedText, 1.4), 4);
        return;
    }
    paintBox(painter, box, theme.accent, theme.onAccent, 4);
    const PainterScope scope(painter);
    const qreal unit = box.width() / 16;
    painter.setPen(QPen(theme.onAccent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({{-3.5 * unit, 0}, {-unit, 3 * unit}, {3.5 * unit, -3 * unit}}).translated(box.center()));
}

void paintSlider(QPainter &painter, const QStyleOption &option, const QRect &handle)
{
    const Theme &theme = appearance::theme();
    const QColor color = has(option, QStyle::State_Enabled) ? theme.accent : theme.border;
    const QPointF knob(QRectF(handle).center().x(), QRectF(option.rect).center().y());
    QRectF groove(option.rect.left() + 2, knob.y() - 2.5, option.rect.width() - 4, 5);
    paintPill(painter, groove, theme.border);
    groove.setRight(knob.x());
    paintPill(painter, groove, color);
    paintPill(painter, QRectF(knob - QPointF(7, 7), QSizeF(14, 14)), color);
    if (hasKeyboardFocus(option))
        paintBox(painter, QRectF(knob - QPointF(10, 10), QSizeF(20, 20)), Qt::NoBrush, QPen(theme.text, 2),
                 9);
}

void paintProgress(QPainter &painter, const QStyleOptionProgressBar &option)
{
    const Theme &theme = appearance::theme();
    QRectF bar = option.rect;
    paintPill(painter, bar, mixed(theme.card, theme.border, 0.6F));
    bar.setWidth(bar.width() * std::max(option.progress, 0) / std::max(option.maximum, 1));
    paintPill(painter, bar, theme.accent);
}

void paintScrollHandle(QPainter &painter, const QStyleOption &option, const QRect &handle)
{
    const Theme &theme = appearance::theme();
    const auto *bar = qobject_cast<const QWidget *>(option.styleObject);
    painter.fillRect(option.rect,
                     bar && bar->backgroundRole() == QPalette::Dark ? theme.canvas : theme.panel);
    paintPill(painter, handle.adjusted(3, 3, -3, -3),
              mixed(theme.panel, theme.mutedText, has(option, QStyle::State_MouseOver) ? 1 : 0.7F));
}

} // namespace flipwise::controls
