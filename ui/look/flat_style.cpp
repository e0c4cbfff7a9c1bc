#include "ui/look/flat_style.h"

#include "ui/look/appearance.h"
#include "ui/look/control_painting.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QPainter>

namespace flipwise {

namespace {

constexpr const char *primaryProperty = "primary";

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

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        controls::paintButton(*painter, *option, isPrimary(*option, widget));
        break;
    case PE_IndicatorCheckBox:
        controls::paintCheckBox(*painter, *option);
        break;
    case PE_FrameFocusRect:
        // Buttons draw their own ring, and an open list has its highlight.
        if (option->state.testFlag(State_KeyboardFocusChange)
            && (!widget || widget->window()->windowType() != Qt::Popup)
            && (!qobject_cast<const QAbstractButton *>(widget) || qobject_cast<const QCheckBox *>(widget)))
            controls::paintFocusRing(*painter, option->rect);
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
        controls::paintProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar *>(option));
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
        controls::paintButton(*painter, *option, false);
        controls::paintChevron(*painter, QRectF(part(SC_ComboBoxArrow)).center() - QPointF(4, 0), false, ink);
        break;
    case CC_SpinBox:
        controls::paintField(*painter, *option);
        controls::paintChevron(*painter, QRectF(part(SC_SpinBoxUp)).center() + QPointF(-3, 2), true, ink);
        controls::paintChevron(*painter, QRectF(part(SC_SpinBoxDown)).center() + QPointF(-3, -2), false, ink);
        break;
    case CC_Slider:
        controls::paintSlider(*painter, *option, part(SC_SliderHandle));
        break;
    case CC_ScrollBar:
        controls::paintScrollHandle(*painter, *option, part(SC_ScrollBarSlider));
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
