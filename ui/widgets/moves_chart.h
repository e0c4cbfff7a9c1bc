#pragma once

#include <QWidget>

namespace flipwise {

/// Moves to go over the course of a game.
class MovesChart : public QWidget
{
    Q_OBJECT

public:
    /// One position of the game. Its two figures are equal where they are proved.
    struct Point
    {
        int atLeast = 0;
        int atMost = 0;
        /// Whether the move made from here was wasted.
        bool wasted = false;
    };

    MovesChart();

    void setPoints(std::vector<Point> points);
    void setPosition(int position);

signals:
    void positionChosen(int position);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF plot() const;
    QPointF place(int position, int moves) const;
    void paintAxes(QPainter &painter) const;
    int lastPosition() const { return std::max(static_cast<int>(m_points.size()) - 1, 1); }

    std::vector<Point> m_points;
    int m_position = 0;
    /// The top of the vertical axis.
    int m_highest = 1;
};

} // namespace flipwise
