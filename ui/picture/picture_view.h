#pragma once

#include "solver/model/board.h"

#include <QImage>
#include <QWidget>

#include <optional>

namespace flipwise {

/// The player's own picture, with a grid to correct or an answer to follow drawn over it.
class PictureView : public QWidget
{
    Q_OBJECT

public:
    /// One move of the answer.
    struct Step
    {
        /// The tapped cell, or those of an L.
        std::vector<Cell> cells;
        int times = 1;
        bool isDone = false;
    };

    struct Scene
    {
        /// In the image's pixels, clockwise from the top left.
        QPolygonF corners;
        Board board;
        int states = 2;
        /// With steps, even none, the grid is not shown and cannot be changed.
        std::optional<std::vector<Step>> steps;
        /// Shows the board and what is close to it, in place of the whole image.
        bool isZoomed = false;
        /// Cells of the grid that may have been misread.
        std::vector<Cell> suspects;
    };

    PictureView();

    void setImage(const QImage &image);
    void setScene(Scene scene);
    const Scene &scene() const { return m_scene; }

    /// The arrow keys move the next corner, and after the last one the cursor again.
    void takeNextCorner();
    /// In the widget. The cell's middle is at (column + 0.5, row + 0.5).
    QPointF pointOf(QPointF inCells) const;
    /// How a typical cell in this state looks in the image. Null if there is none.
    QImage sampleOf(int state) const;

signals:
    /// They are convex.
    void cornersMoved(const QPolygonF &corners);
    void cellClicked(flipwise::Cell cell);
    void holeToggled(flipwise::Cell cell);
    void stepClicked(int index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// The part of the image that is shown.
    QRect shownPart() const;
    QTransform imageToWidget() const;
    QTransform cellsToImage() const;
    QPointF middleOf(const Step &step) const;
    /// Roughly, in the widget.
    qreal sideOf(Cell cell) const;
    std::optional<int> cornerAt(QPointF point) const;
    std::optional<Cell> cellAt(QPointF point) const;
    std::optional<int> stepAt(QPointF point) const;

    void moveCorner(int corner, QPointF to);
    void moveBy(QPoint arrow, bool isLarge);
    void announceCursor();

    void paintImage(QPainter &painter);
    void paintGrid(QPainter &painter) const;
    void paintBadge(QPainter &painter, Cell cell) const;
    void paintStep(QPainter &painter, const Step &step, bool isNext) const;

    QImage m_image;
    Scene m_scene;
    /// A cell's number stands on the colour of its look, so that one which was misread catches the eye.
    QList<QColor> m_lookColors;
    /// The shown part, scaled for the screen.
    QImage m_scaled;
    QRect m_scaledPart;
    /// The corners that the shown part was chosen for. It holds still while one is dragged.
    QPolygonF m_framed;

    /// Nothing until a key has been used.
    std::optional<Cell> m_cursor;
    /// The one that the pointer or the keys move.
    std::optional<int> m_corner;
    /// From the pointer to the corner that it drags.
    std::optional<QPointF> m_grip;
};

} // namespace flipwise
