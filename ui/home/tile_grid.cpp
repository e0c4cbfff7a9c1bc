#include "ui/home/tile_grid.h"

#include <QApplication>
#include <QFontMetrics>
#include <QWidget>

#include <climits>

namespace flipwise {

TileGrid::TileGrid(qreal leastWidth, Rows rows)
    : m_leastWidth(qRound(leastWidth * QFontMetrics(QApplication::font()).height())), m_rows(rows)
{
    setSpacing(10);
}

int TileGrid::heightForWidth(int width) const
{
    return count() == 0 ? 0 : placesFor(width).constLast().bottom() + 1;
}

void TileGrid::setGeometry(const QRect &area)
{
    const QList<QRect> places = placesFor(area.width());
    for (int index = 0; index < count(); ++index)
        itemAt(index)->widget()->setGeometry(places[index].translated(area.topLeft()));
}

QList<QRect> TileGrid::placesFor(int width) const
{
    const int span = width + spacing();
    int columns = std::clamp(span / (m_leastWidth + spacing()), 1, m_rows == Rows::Even ? INT_MAX : count());
    while (m_rows == Rows::Full && count() % columns != 0)
        --columns;

    QList<QRect> places;
    int top = 0;
    for (int first = 0; first < count(); first += columns) {
        const int inRow = std::min(columns, count() - first);
        int height = 0;
        for (int column = 0; column < inRow; ++column) {
            const QLayoutItem *item = itemAt(first + column);
            height =
                std::max(height, item->hasHeightForWidth() ? item->heightForWidth(span / columns - spacing())
                                                           : item->sizeHint().height());
        }
        for (int column = 0; column < inRow; ++column)
            places << QRect(column * span / columns, top, span / columns - spacing(), height);
        top += height + spacing();
    }
    return places;
}

} // namespace flipwise
