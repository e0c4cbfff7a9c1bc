#pragma once

#include <QIcon>

#include <functional>

namespace flipwise {

enum class Glyph {
    Play,
    Pause,
    Replay,
    StepBack,
    StepForward,
    Close,
    Undo,
    Redo,
    Previous,
    Next,
    Cell,
    Hole,
    Lock,
    Flag,
    Shape,
    Wires,
    Invert,
    Bin
};

using IconDrawing = std::function<void(QPainter &, const QRect &, QIcon::Mode)>;

/// An icon that is drawn anew each time, and so follows the theme and the screen.
QIcon paintedIcon(IconDrawing drawing);

/// An icon that is drawn at any size in the current theme's text colour, or in the one for accent buttons.
QIcon glyphIcon(Glyph glyph, bool onAccent = false);

/// Three stars side by side, of which the first `earned` are filled. A fraction lets the last one grow.
void paintStars(QPainter &painter, const QRectF &rect, qreal earned);
/// In the stars' gold, as large as fits, and in the middle.
void paintCrown(QPainter &painter, const QRectF &rect);

} // namespace flipwise
