#pragma once

#include "ui/board/mosaic.h"

#include <QWidget>

#include <functional>

namespace flipwise {

/// Paints into an area, in the theme of the moment.
using Art = std::function<void(QPainter &, const QRectF &)>;

/// A widget that only shows some art. A width of 0 takes what there is.
class Drawing : public QWidget
{
public:
    Drawing(QSize size, Art art);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Art m_art;
};

enum class Emblem { New, Pencil, Stack, Cup, Calendar, Book, Tick, Picture, Bars, Branches };
enum class Hue : std::uint32_t {
    Green = 0xff3fb67a,
    Amber = 0xfff5a623,
    Red = 0xffe8604c,
    Blue = 0xff3d9be9,
    Violet = 0xffa172e8
};

Art emblemArt(Emblem emblem);
/// An arrow on a disc.
Art onwardArt();
Art boardArt(Puzzle puzzle);
Art mosaicArt(Puzzle puzzle, Mosaic mosaic);
/// A few tiles, of which the lit ones have this colour.
Art signArt(Puzzle puzzle, Hue hue);
/// The stars, and after them the crown or room for it.
Art scoreArt(int stars, bool hasCrown);
/// A bar of equal parts, one for each level, that are the brighter the more stars they have.
Art progressArt(std::vector<int> stars);
/// A bar that is filled with a strong colour and then a faint one, by these shares of its length.
Art shareArt(double strong, double faint);

/// The rounded ground of all that lies on a page.
void paintPlate(QPainter &painter, const QRectF &area, const QColor &fill, const QColor &edge);

} // namespace flipwise
