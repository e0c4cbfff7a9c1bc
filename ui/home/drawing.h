#pragma once

#include "solver/model/puzzle.h"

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

enum class Emblem { New, Pencil, Stack, Cup, Calendar, Book, Tick };

Art emblemArt(Emblem emblem);
/// An arrow on a disc.
Art onwardArt();
Art boardArt(Puzzle puzzle);
Art starsArt(int earned);
/// A bar of equal parts, one for each level, that are the brighter the more stars they have.
Art progressArt(std::vector<int> stars);
/// A bar that is filled with a strong colour and then a faint one, by these shares of its length.
Art shareArt(double strong, double faint);

/// The rounded ground of all that lies on a page.
void paintPlate(QPainter &painter, const QRectF &area, const QColor &fill, const QColor &edge);

} // namespace flipwise
