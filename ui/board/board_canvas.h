#pragma once

#include "solver/model/puzzle.h"
#include "ui/board/mark_painter.h"
#include "ui/board/tile_motion.h"

#include <QAbstractScrollArea>

namespace flipwise {

/// Draws a board and its marks, and zooms and scrolls. BoardView adds the player's input.
class BoardCanvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit BoardCanvas(QWidget *parent = nullptr);

    const Puzzle &puzzle() const { return m_puzzle; }
    /// Cells that differ from those on show turn over. Another size or rule is fitted anew, and drops the
    /// marks.
    void setPuzzle(const Puzzle &puzzle);
    void celebrate() { m_motion.celebrate(); }

    const Marks &marks() const { return m_marks; }
    void setMarks(Marks marks);
    bool hasRulers() const { return m_hasRulers; }
    void setRulers(bool shown);

    /// In the viewport's coordinates.
    BoardLayout boardLayout() const;
    void zoomIn();
    void zoomOut();
    void fit();
    void scrollTo(Cell cell);

    QSize minimumSizeHint() const override { return {150, 150}; }

signals:
    void puzzleChanged(const flipwise::Puzzle &previous);

protected:
    /// Drawn under the marks that were set.
    virtual Marks inputMarks() const = 0;

    /// Repaints where two lists of marks differ.
    void updateMarks(const Marks &before, const Marks &after);

    bool canScroll() const;
    void scrollBy(QPoint distance);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    /// Painters hold images that are good for one look only.
    struct Look
    {
        const Theme *theme = nullptr;
        Rule rule = Rule::Plus;
        qreal pitch = 0;
        qreal pixelRatio = 0;

        friend bool operator==(const Look &, const Look &) = default;
    };

    qreal fittedPitch() const;
    qreal pitch() const;
    void zoomBy(qreal factor, QPointF anchor);
    void updateScrollBars();
    void updateTiles(const QRect &cells);
    bool showsRulers() const { return m_hasRulers || canScroll(); }

    Puzzle m_puzzle{.board = Board({1, 1})};
    Marks m_marks;
    bool m_hasRulers = false;
    qreal m_zoom = 1;
    TileMotion m_motion;

    Look m_look;
    std::optional<TilePainter> m_tilePainter;
    std::optional<MarkPainter> m_markPainter;
};

} // namespace flipwise
