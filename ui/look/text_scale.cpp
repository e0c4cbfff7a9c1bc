#include "ui/look/text_scale.h"

#include <QApplication>
#include <QWidget>

#include <cmath>

namespace flipwise {

void scaleTextTo(QSize window)
{
    static qreal current = 1;
    // It grows more slowly than the window, and in steps, so that dragging an edge does not shake the text.
    const qreal room = std::min(window.width() / 1000.0, window.height() / 700.0);
    const qreal scale = std::clamp(1 + std::floor((room - 1) * 6) / 8, 1.0, 2.0);
    const qreal factor = scale / std::exchange(current, scale);
    if (factor == 1)
        return;
    const auto scaled = [factor](QFont font) {
        font.setPointSizeF(font.pointSizeF() * factor);
        return font;
    };
    // A widget with a font of its own does not follow the application's.
    std::vector<std::pair<QWidget *, QFont>> ownFonts;
    for (QWidget *widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont) && widget->font().pointSizeF() > 0)
            ownFonts.emplace_back(widget, scaled(widget->font()));
    }
    QApplication::setFont(scaled(QApplication::font()));
    for (const auto &[widget, font] : ownFonts)
        widget->setFont(font);
}

} // namespace flipwise
