#pragma once

#include "ui/board/mark_art.h"
#include "ui/board/sprite.h"

#include <QFont>
#include <QRegion>

namespace flipwise {

/// Draws marks over tiles of one size in one theme, and keeps an image of each.
class MarkPainter
{
public:
    /// How much of a Pattern mark on a cell shows yet, from 0 to 1.
    using Reveal = std::function<qreal(Cell)>;

    /// With no pixel ratio, it draws vectors.
    MarkPainter(const Theme &theme, const BoardLayout &layout, std::optional<qreal> pixelRatio)
        : m_art(theme, layout), m_accent(theme.accent), m_pixelRatio(pixelRatio)
    {}

    /// The area that a mark may draw on.
    static QRect extent(const BoardLayout &layout, const Puzzle &puzzle, const Mark &mark);

    /// The marks must be sorted. Those outside the area are left out.
    void paint(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle, const QRegion &area,
               std::span<const Mark> marks, const Reveal &reveal = {});

private:
    /// Measured once for each size, as hundreds of numbers may show in a frame.
    struct NumberFont
    {
        QFont font;
        qreal digitWidth = 0;
        qreal height = 0;
    };

    void paintOutline(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle,
                      const Mark &mark) const;
    void paintMark(QPainter &painter, const BoardLayout &layout, const Mark &mark, qreal shown);
    void paintNumber(QPainter &painter, QPointF centre, const Mark &mark, Turn turn, int fontSize);

    MarkArt m_art;
    QColor m_accent;
    std::optional<qreal> m_pixelRatio;
    std::map<std::tuple<Mark::Kind, Turn, bool>, Sprite> m_sprites;
    std::map<Mark::Kind, Sprite> m_discs;
    std::map<int, NumberFont> m_fonts;
};

} // namespace flipwise
