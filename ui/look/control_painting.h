#pragma once

#include <QStyleOption>

/// The shapes of FlatStyle's controls.
namespace flipwise::controls {

bool hasKeyboardFocus(const QStyleOption &option);

void paintButton(QPainter &painter, const QStyleOption &option, bool primary);
void paintField(QPainter &painter, const QStyleOption &option);
void paintFocusRing(QPainter &painter, const QRectF &rect);
void paintChevron(QPainter &painter, QPointF centre, bool up, const QColor &color);
void paintCheckBox(QPainter &painter, const QStyleOption &option);
void paintSlider(QPainter &painter, const QStyleOption &option, const QRect &handle);
void paintProgress(QPainter &painter, const QStyleOptionProgressBar &option);
void paintScrollHandle(QPainter &painter, const QStyleOption &option, const QRect &handle);

} // namespace flipwise::controls
