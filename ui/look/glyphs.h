#pragma once

#include <QIcon>

namespace flipwise {

enum class Glyph { Play, Pause, Replay, StepBack, StepForward, Close };

/// An icon that is drawn at any size in the current theme's text colour, or in the one for accent buttons.
QIcon glyphIcon(Glyph glyph, bool onAccent = false);

/// Three stars side by side, of which the first `earned` are filled. A fraction lets the last one grow.
void paintStars(QPainter &painter, const QRectF &rect, qreal earned);

} // namespace flipwise
