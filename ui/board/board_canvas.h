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
    /// marks. Under Goal::Picture, each wrong cell shows in a corner what it should be.
    void setPuzzle(const Puzzle &puzzle);
    /// A wave runs over the board, and reveals the Pattern marks as it passes.
    void celebrate() { m_motion.celebrate(); }

    const Marks &marks() const { return m_marks; }
    void setMarks(Marks marks);
    void setRulers(bool shown);

    /// In the viewport's coordinates.
    BoardLayout boardLayout() const;
    void zoomIn();
    void zoomOut();
    void fit();
    void scrollTo(Cell cell);

    QSize minimumSizeHint() const override { return {150, 150}; }

signals:
    /// The size or the rule is another one.
    void boardReplaced();
    /// These have other states, locks or marks.
    void cellsChanged(const std::vector<flipwise::Cell> &cells);

protected:
    /// The preview and the cursor, sorted.
    virtual Marks inputMarks() const = 0;

    /// Repaints where two sorted lists of marks differ, and returns the marks that are in only one of them.
    Marks updateMarks(const Marks &before, const Marks &after);

    bool canScroll() const;
    void scrollBy(QPoint distance);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    qreal fittedPitch() const;
    qreal pitch() const;
    void zoomBy(qreal factor, QPointF anchor);
    void updateScrollBars();
    void updateTiles(const std::vector<Cell> &cells);
    bool showsRulers() const { return m_hasRulers || canScroll(); }

    Puzzle m_puzzle{.board = Board({1, 1})};
    Marks m_marks;
    /// In the order of drawing.
    Marks m_sortedMarks;
    bool m_hasRulers = false;
    qreal m_zoom = 1;
    TileMotion m_motion;

    /// The painters hold images that are good for one art, rule and pixel ratio only.
    std::tuple<TileArt, Rule, qreal> m_look;
    std::optional<TilePainter> m_tilePainter;
    std::optional<MarkPainter> m_markPainter;
};

} // namespace flipwise
