#pragma once

#include <QBoxLayout>

namespace flipwise {

/// Equally wide widgets, in as many columns as fit.
class TileGrid : public QHBoxLayout
{
public:
    enum class Rows {
        /// The last one may be short.
        Ragged,
        /// The same, but tiles keep their width however few they are.
        Even,
        /// There are fewer columns if that fills every row.
        Full
    };

    /// The least width of a column is in lines of text, so that it grows with the font.
    TileGrid(qreal leastWidth, Rows rows);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override { return {m_leastWidth, 0}; }
    QSize maximumSize() const override { return {QLAYOUTSIZE_MAX, QLAYOUTSIZE_MAX}; }
    void setGeometry(const QRect &area) override;

private:
    QList<QRect> placesFor(int width) const;

    int m_leastWidth;
    Rows m_rows;
};

} // namespace flipwise
