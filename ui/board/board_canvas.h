#pragma once

#include "ui/board/tile_motion.h"

#include <QAbstractScrollArea>

namespace flipwise {

/// Draws a board and its marks, and zooms and scrolls. BoardView adds the player's input.
class BoardCanvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit BoardCanvas(QWidget *parent = nullptr);

    const Puzzle &puzzle() const { return m_content.puzzle; }
    /// Cells that differ from those on show turn over. Another layout is fitted anew, and drops the marks.
    /// Under Goal::Picture, each wrong cell shows in a corner what it should be.
    void setPuzzle(const Puzzle &puzzle);

    const Marks &marks() const { return m_content.marks; }
    void setMarks(Marks marks);
    /// Shows what follows from the Played and Cross marks: settled cells recede, stuck ones get a sign, and
    /// resting on a cell shows the open moves that reach it.
    void setAids(bool shown);
    void setRulers(bool shown);

    const Mosaic &mosaic() const { return m_content.mosaic; }
    /// It takes the place of the tiles, unless it is empty.
    void setMosaic(const Mosaic &mosaic);
    /// A wave runs over the board, and turns the mosaic up as it passes.
    void celebrate() { m_motion.celebrate(); }

    /// What is on show once all motion has ended.
    const Scene &scene() const { return m_scene; }
    /// In the viewport's coordinates.
    BoardLayout boardLayout() const;
    void zoomIn();
    void zoomOut();
    void fit();
    void scrollTo(Cell place);

    QSize minimumSizeHint() const override { return {150, 150}; }

signals:
    /// The layout is another one.
    void boardReplaced();
    /// These places have other states, locks or marks.
    void cellsChanged(const std::vector<flipwise::Cell> &places);

protected:
    /// What shows the pointer and the keyboard, sorted.
    virtual std::vector<Stamp> inputStamps() const = 0;

    /// Repaints where two sorted lists differ, and returns the places of the stamps that are in only one.
    std::vector<Cell> updateStamps(const std::vector<Stamp> &before, const std::vector<Stamp> &after);
    /// Otherwise those around the board take no room.
    void showAllHoles(bool shown);

    bool canScroll() const;
    void scrollBy(QPoint distance);
    void zoomBy(qreal factor, QPointF anchor);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void layOut();
    /// Brings the scene up to date, and repaints what differs.
    void showContent();
    qreal fittedPitch() const;
    qreal pitch() const;
    void updateScrollBars();
    void updateTiles(const std::vector<Cell> &cells);
    bool showsRulers() const { return m_hasRulers || canScroll(); }

    Scene::Content m_content;
    Scene m_scene;
    /// At the origin, with a pitch of 1.
    BoardLayout m_layout{m_content.puzzle};
    bool m_hasRulers = false;
    qreal m_zoom = 1;
    TileMotion m_motion;

    std::optional<BoardPainter> m_painter;
};

} // namespace flipwise
