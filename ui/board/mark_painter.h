#pragma once

#include "ui/board/board_layout.h"
#include "ui/board/mark.h"
#include "ui/board/sprite.h"
#include "ui/look/theme.h"

#include <QFont>
#include <QRegion>

namespace flipwise {

/// Draws marks over tiles of one size in one theme.
class MarkPainter
{
public:
    /// With no pixel ratio, it draws vectors.
    MarkPainter(const Theme &theme, const BoardLayout &layout, std::optional<qreal> pixelRatio);

    /// The area that a mark may draw on.
    static QRect extent(const BoardLayout &layout, const Mark &mark);

    /// In the order given, leaving out those outside the area.
    void paint(QPainter &painter, const BoardLayout &layout, const QRegion &area, const Marks &marks) const;

private:
    /// For numbers of one length. Measured once, as hundreds may show in a frame.
    struct NumberFont
    {
        QFont font;
        /// From the middle of the number to the start of its baseline.
        QPointF offset;
    };

    void paintSpot(QPainter &painter, QPointF spot, int number) const;
    void paintNext(QPainter &painter, const BoardLayout &layout, const Mark &mark) const;
    void paintPreview(QPainter &painter, const BoardLayout &layout, Move move) const;
    void paintCursor(QPainter &painter, const QRectF &cell) const;

    /// Null where the number would be too small to read.
    const NumberFont *fontFor(int number) const;
    void paintNumber(QPainter &painter, QPointF spot, int number, const QColor &color) const;

    Theme m_theme;
    qreal m_radius;
    Sprite m_frame;
    Sprite m_dot;
    Sprite m_badge;
    /// By length, from one digit up to the most that can be read.
    std::vector<NumberFont> m_fonts;
};

} // namespace flipwise
