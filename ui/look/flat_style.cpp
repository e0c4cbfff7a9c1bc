#include "ui/look/flat_style.h"

#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QPainter>
#include <QStyleOption>

namespace flipwise {

namespace {

constexpr const char *primaryProperty = "primary";

constexpr qreal controlRadius = 8;

void paintFlatBox(QPainter &painter, const QRectF &rect, const QBrush &fill, const QPen &pen, qreal radius)
{
    const PainterScope scope(painter);
    const qreal inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.setBrush(fill);
    painter.setPen(pen);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintFlatPill(QPainter &painter, const QRectF &rect, const QColor &color)
{
    paintFlatBox(painter, rect, color, Qt::NoPen, std::min(rect.width(), rect.height()) / 2);
}

bool hasState(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return hasState(option, QStyle::State_HasFocus) && hasState(option, QStyle::State_KeyboardFocusChange);
}

void paintFlatButton(QPainter &painter, const QStyleOption &option, bool primary)
{
    const Theme &theme = appearance::theme();
    const bool enabled = hasState(option, QStyle::State_Enabled);
    const bool checked = hasState(option, QStyle::State_On);
    QColor fill = checked ? theme.selection : theme.panel;
    QColor edge = checked ? theme.accent : theme.border;
    if (!enabled)
        edge = mixed(theme.panel, edge, 0.55F);
    else if (primary)
        fill = edge = theme.accent;

    if (hasState(option, QStyle::State_Sunken))
        fill = mixed(fill, theme.text, 0.16F);
    else if (enabled && hasState(option, QStyle::State_MouseOver))
        fill = mixed(fill, theme.text, 0.07F);

    if (hasKeyboardFocus(option)) {
        paintFlatBox(painter, option.rect.adjusted(3, 3, -3, -3), fill, Qt::NoPen, controlRadius - 3);
        FlatStyle::paintFocusRing(painter, option.rect);
    } else {
        paintFlatBox(painter, option.rect, fill, edge, controlRadius);
    }
}

void paintFlatField(QPainter &painter, const QStyleOption &option)
{
    const Theme &theme = appearance::theme();
    paintFlatBox(painter, option.rect, theme.panel, theme.border, controlRadius);
    if (hasState(option, QStyle::State_HasFocus))
        FlatStyle::paintFocusRing(painter, option.rect);
}

void paintFlatChevron(QPainter &painter, QPointF centre, bool up, const QColor &color)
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
    if (!hasState(option, QStyle::State_On)) {
        paintFlatBox(painter, box, theme.panel, QPen(theme.mutedText, 1.4), 4);
        return;
    }
    paintFlatBox(painter, box, theme.accent, theme.onAccent, 4);
    const PainterScope scope(painter);
    const qreal unit = box.width() / 16;
    painter.setPen(QPen(theme.onAccent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({{-3.5 * unit, 0}, {-unit, 3 * unit}, {3.5 * unit, -3 * unit}}).translated(box.center()));
}

void paintSlider(QPainter &painter, const QStyleOption &option, const QRect &handle)
{
    const Theme &theme = appearance::theme();
    const QColor color = hasState(option, QStyle::State_Enabled) ? theme.accent : theme.border;
    const QPointF knob(QRectF(handle).center().x(), QRectF(option.rect).center().y());
    QRectF groove(option.rect.left() + 2, knob.y() - 2.5, option.rect.width() - 4, 5);
    paintFlatPill(painter, groove, theme.border);
    groove.setRight(knob.x());
    paintFlatPill(painter, groove, color);
    paintFlatPill(painter, QRectF(knob - QPointF(7, 7), QSizeF(14, 14)), color);
    if (hasKeyboardFocus(option))
        paintFlatBox(painter, QRectF(knob - QPointF(10, 10), QSizeF(20, 20)), Qt::NoBrush,
                     QPen(theme.text, 2), 9);
}

void paintFlatProgress(QPainter &painter, const QStyleOptionProgressBar &option)
{
    const Theme &theme = appearance::theme();
    QRectF bar = option.rect;
    paintFlatPill(painter, bar, mixed(theme.card, theme.border, 0.6F));
    bar.setWidth(bar.width() * std::max(option.progress, 0) / std::max(option.maximum, 1));
    paintFlatPill(painter, bar, theme.accent);
}

void paintScrollHandle(QPainter &painter, const QStyleOption &option, const QRect &handle)
{
    const Theme &theme = appearance::theme();
    const auto *bar = qobject_cast<const QWidget *>(option.styleObject);
    painter.fillRect(option.rect,
                     bar && bar->backgroundRole() == QPalette::Dark ? theme.canvas : theme.panel);
    paintFlatPill(painter, handle.adjusted(3, 3, -3, -3),
                  mixed(theme.panel, theme.mutedText, hasState(option, QStyle::State_MouseOver) ? 1 : 0.7F));
}

bool isPrimary(const QStyleOption &option, const QWidget *widget)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    return option.state.testFlag(QStyle::State_Enabled)
           && ((button && button->features.testFlag(QStyleOptionButton::DefaultButton))
               || (widget && widget->property(primaryProperty).toBool()));
}

template <typename Option>
Option labelOnAccent(const QStyleOption *option)
{
    Option label = *qstyleoption_cast<const Option *>(option);
    label.palette.setColor(QPalette::ButtonText, appearance::theme().onAccent);
    return label;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::setPrimary(QWidget *button, bool primary)
{
    button->setProperty(primaryProperty, primary);
    QFont font = button->font();
    font.setBold(primary);
    button->setFont(font);
}

void FlatStyle::paintFocusRing(QPainter &painter, const QRectF &rect)
{
    paintFlatBox(painter, rect, Qt::NoBrush, QPen(appearance::theme().text, 2),
                 std::min(controlRadius, rect.height() / 4));
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        paintFlatButton(*painter, *option, isPrimary(*option, widget));
        break;
    case PE_IndicatorCheckBox:
        paintCheckBox(*painter, *option);
        break;
    case PE_FrameFocusRect:
        // Buttons draw their own ring, and an open list has its highlight.
        if (option->state.testFlag(State_KeyboardFocusChange)
            && (!widget || widget->window()->windowType() != Qt::Popup)
            && (!qobject_cast<const QAbstractButton *>(widget) || qobject_cast<const QCheckBox *>(widget)))
            paintFocusRing(*painter, option->rect);
        break;
    case PE_PanelLineEdit:
        if (!widget || !qobject_cast<const QAbstractSpinBox *>(widget->parent()))
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    if (element == CE_PushButtonLabel && isPrimary(*option, widget)) {
        const auto label = labelOnAccent<QStyleOptionButton>(option);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ToolButtonLabel && isPrimary(*option, widget)) {
        const auto label = labelOnAccent<QStyleOptionToolButton>(option);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ProgressBar) {
        paintFlatProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar *>(option));
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const QColor ink = option->palette.buttonText().color();
    switch (control) {
    case CC_ComboBox:
        paintFlatButton(*painter, *option, false);
        paintFlatChevron(*painter, QRectF(part(SC_ComboBoxArrow)).center() - QPointF(4, 0), false, ink);
        break;
    case CC_SpinBox:
        paintFlatField(*painter, *option);
        paintFlatChevron(*painter, QRectF(part(SC_SpinBoxUp)).center() + QPointF(-3, 2), true, ink);
        paintFlatChevron(*painter, QRectF(part(SC_SpinBoxDown)).center() + QPointF(-3, -2), false, ink);
        break;
    case CC_Slider:
        paintSlider(*painter, *option, part(SC_SliderHandle));
        break;
    case CC_ScrollBar:
        paintScrollHandle(*painter, *option, part(SC_ScrollBarSlider));
        break;
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
    case CT_ToolButton:
    case CT_ComboBox:
    case CT_SpinBox: {
        const int height = option->fontMetrics.height() + 18;
        return (fusion + QSize(type == CT_ToolButton ? 0 : 10, 0)).expandedTo({height, height});
    }
    case CT_Slider:
        return fusion.expandedTo({0, 24});
    case CT_MenuBarItem:
    case CT_MenuItem:
        return fusion + QSize(4, 4);
    default:
        return fusion;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const QRect fusion = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isField = (control == CC_ComboBox && part == SC_ComboBoxEditField)
                         || (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isField ? fusion.adjusted(6, 0, -2, 0) : fusion;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return 18;
    case PM_SliderLength:
        return 20;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returnData) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace flipwise
