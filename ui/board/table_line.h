#pragma once

#include "solver/model/board.h"
#include "ui/look/theme.h"

#include <QRectF>

class QPainter;

namespace flipwise {

/// A line of a chase table: "when the last row looks like this, tap these cells of the top row".
struct TableLine
{
    static constexpr int arrowWidth = 22;

    /// One row of cells.
    Board pattern;
    /// Rising.
    std::vector<int> tappedColumns;
    bool stressed = false;

    /// The row on the left, an arrow in the middle, and the taps on the right.
    void paint(QPainter &painter, const QRectF &band, const Theme &theme) const;

    /// The least width for cells of this pitch.
    int widthFor(int pitch) const;
    /// Where the row and the taps begin in a band, for their headings.
    static qreal patternLeft(const QRectF &band);
    static qreal tapsLeft(const QRectF &band);

    friend bool operator==(const TableLine &, const TableLine &) = default;
};

} // namespace flipwise
