#include "ui/board/board_canvas.h"

#include "ui/look/appearance.h"

#include <QNativeGestureEvent>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

namespace flipwise {

namespace {
/// Always kept free, so that the board does not move when the rulers appear.
constexpr int boardMargin = rulerBreadth + 2;
constexpr qreal largestFittedPitch = 140;
constexpr qreal largestZoomedPitch = 200;
constexpr qreal zoomStep = 1.4;

/// A few areas one by one, and many as one: a region of many parts costs more than it saves.
void updateEach(QWidget *widget, const auto &items, const auto &extentOf)
{
    constexpr std::size_t mostParts = 12;
    QRect all;
    for (const auto &item : items) {
        if (items.size() <= mostParts)
            widget->update(extentOf(item));
        else
            all |= extentOf(item);
    }
    widget->update(all);
}

/// Whether the places and the moves of one are those of the other.
bool areLaidOutAlike(const Layout &first, const Layout &second)
{
    const auto key = [](const Layout &layout) {
        return std::tuple(layout.size(), layout.places(), layout.handle(), layout.moveCount(),
                          layout.tiles());
    };
    return key(first) == key(second);
}

} // namespace

BoardCanvas::BoardCanvas(QWidget *parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_motion.reset(puzzle().size());
    connect(&m_motion, &TileMotion::flipsAdvanced, this, &BoardCanvas::updateTiles);
    connect(&m_motion, &TileMotion::waveAdvanced, viewport(), qOverload<>(&QWidget::update));
}

void BoardCanvas::setPuzzle(const Puzzle &puzzle)
{
    if (puzzle == m_content.puzzle)
        return;
    const Puzzle previous = std::exchange(m_content.puzzle, puzzle);
    if (areLaidOutAlike(previous.layout(), puzzle.layout())) {
        showContent();
        return;
    }
    m_content = {.puzzle = puzzle, .hasAids = m_content.hasAids, .showsAllHoles = m_content.showsAllHoles};
    m_scene.show(m_content);
    m_zoom = 1;
    layOut();
    emit boardReplaced();
}

void BoardCanvas::setMarks(Marks marks)
{
    if (marks == m_content.marks)
        return;
    // The pointer's own marks make way for some of these.
    updateStamps({}, inputStamps());
    m_content.marks = std::move(marks);
    showContent();
    // They stress the row and column of the next move.
    if (showsRulers())
        viewport()->update(rulersExtent(boardLayout(), viewport()->rect()));
}

void BoardCanvas::setAids(bool shown)
{
    if (m_content.hasAids == shown)
        return;
    updateStamps({}, inputStamps());
    m_content.hasAids = shown;
    showContent();
}

void BoardCanvas::setMosaic(const Mosaic &mosaic)
{
    if (mosaic == m_content.mosaic)
        return;
    m_content.mosaic = mosaic;
    showContent();
    viewport()->update();
}

void BoardCanvas::showAllHoles(bool shown)
{
    if (std::exchange(m_content.showsAllHoles, shown) == shown)
        return;
    showContent();
    layOut();
}

void BoardCanvas::layOut()
{
    m_motion.reset(puzzle().size());
    m_layout = {puzzle().layout(), m_content.showsAllHoles ? Board(puzzle().size()) : puzzle().board};
    updateScrollBars();
}

void BoardCanvas::showContent()
{
    const Puzzle before = m_scene.puzzle();
    const std::vector<Face> facesBefore = m_scene.faces();
    const std::vector<Stamp> stampsBefore = m_scene.stamps();
    const bool hadSpotlight = m_scene.hasSpotlight();
    const bool hasNewMoves = m_scene.show(m_content);
    if (hasNewMoves)
        layOut();
    else if (isVisible())
        m_motion.flip(differingCells(before.board, puzzle().board), before.board);
    if (hadSpotlight || m_scene.hasSpotlight())
        viewport()->update();

    const Size size = puzzle().size();
    std::vector<Cell> changed = cellsWhere(size, [&](Cell cell) {
        return hasNewMoves || facesBefore[size.indexOf(cell)] != m_scene.faceOf(cell);
    });
    updateTiles(changed);
    updateStamps({}, inputStamps());
    std::ranges::copy(updateStamps(stampsBefore, m_scene.stamps()), std::back_inserter(changed));
    emit cellsChanged(changed);
}

void BoardCanvas::updateTiles(const std::vector<Cell> &cells)
{
    const BoardLayout layout = boardLayout();
    std::vector<Cell> places = cells;
    for (const Cell echo : layout.model.echoes()) {
        if (std::ranges::binary_search(cells, puzzle().size().wrapped(echo)))
            places.push_back(echo);
    }
    updateEach(viewport(), places, [&](Cell place) { return BoardPainter::extent(layout, place); });
}

std::vector<Cell> BoardCanvas::updateStamps(const std::vector<Stamp> &before, const std::vector<Stamp> &after)
{
    std::vector<Stamp> changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    const BoardLayout layout = boardLayout();
    updateEach(viewport(), changed,
               [&](const Stamp &stamp) { return BoardPainter::extent(layout, puzzle(), stamp); });
    std::vector<Cell> places(changed.size());
    std::ranges::transform(changed, places.begin(),
                           [&](const Stamp &stamp) { return stamp.mark.spotOn(layout.model).cell; });
    return places;
}

void BoardCanvas::setRulers(bool shown)
{
    if (std::exchange(m_hasRulers, shown) != shown)
        viewport()->update();
}

qreal BoardCanvas::fittedPitch() const
{
    const QSizeF room = QSizeF(size()) - QSizeF(2 * boardMargin, 2 * boardMargin);
    const QSizeF span = m_layout.span();
    return std::clamp(std::min(room.width() / span.width(), room.height() / span.height()), 1.0,
                      largestFittedPitch);
}

qreal BoardCanvas::pitch() const
{
    // Whole device pixels keep every tile equally crisp.
    return std::max(1.0, std::floor(fittedPitch() * m_zoom * devicePixelRatio())) / devicePixelRatio();
}

BoardLayout BoardCanvas::boardLayout() const
{
    const auto start = [this](const QScrollBar *bar, int room, qreal cells) {
        const qreal exact = bar->maximum() > 0 ? boardMargin - bar->value() : (room - cells * pitch()) / 2;
        return std::round(exact * devicePixelRatio()) / devicePixelRatio();
    };
    BoardLayout layout = m_layout;
    layout.origin = {start(horizontalScrollBar(), viewport()->width(), layout.span().width()),
                     start(verticalScrollBar(), viewport()->height(), layout.span().height())};
    layout.pitch = pitch();
    return layout;
}

void BoardCanvas::zoomIn()
{
    zoomBy(zoomStep, viewport()->rect().center());
}

void BoardCanvas::zoomOut()
{
    zoomBy(1 / zoomStep, viewport()->rect().center());
}

void BoardCanvas::fit()
{
    m_zoom = 1;
    updateScrollBars();
}

void BoardCanvas::zoomBy(qreal factor, QPointF anchor)
{
    const BoardLayout before = boardLayout();
    m_zoom = std::clamp(m_zoom * factor, 1.0, largestZoomedPitch / fittedPitch());
    updateScrollBars();
    const BoardLayout after = boardLayout();
    scrollBy((after.origin + (anchor - before.origin) * after.pitch / before.pitch - anchor).toPoint());
}

void BoardCanvas::scrollTo(Cell place)
{
    const QRectF rect = boardLayout().cellRect(place);
    const qreal around = rect.width() + boardMargin;
    const auto shortfall = [around](qreal low, qreal high, int room) {
        const qreal clearance = std::min(around, (room - (high - low)) / 2);
        return qRound(std::min(low - clearance, 0.0) + std::max(high + clearance - room, 0.0));
    };
    scrollBy({shortfall(rect.left(), rect.right(), viewport()->width()),
              shortfall(rect.top(), rect.bottom(), viewport()->height())});
}

bool BoardCanvas::canScroll() const
{
    return horizontalScrollBar()->maximum() > 0 || verticalScrollBar()->maximum() > 0;
}

void BoardCanvas::scrollBy(QPoint distance)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + distance.y());
}

void BoardCanvas::updateScrollBars()
{
    const auto adjust = [this](QScrollBar *bar, int room, qreal cells) {
        bar->setRange(0, m_zoom > 1 ? std::max(0, qFloor(cells * pitch()) + 2 * boardMargin - room) : 0);
        bar->setPageStep(room);
        bar->setSingleStep(qCeil(std::max(pitch() / 2, 16.0)));
    };
    const QSizeF span = m_layout.span();
    adjust(horizontalScrollBar(), viewport()->width(), span.width());
    adjust(verticalScrollBar(), viewport()->height(), span.height());
    viewport()->update();
}

void BoardCanvas::paintEvent(QPaintEvent *event)
{
    const Theme &theme = appearance::theme();
    const BoardLayout layout = boardLayout();
    if (const TileArt art = TileArt::of(theme, layout, puzzle().states());
        !m_painter || !m_painter->suits(art, devicePixelRatio()))
        m_painter.emplace(art, devicePixelRatio());

    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.canvas);
    m_painter->paintTiles(painter, layout, m_scene, event->region(),
                          [this](Cell cell, Face face) { return m_motion.poseOf(cell, face); });
    std::vector<Stamp> stamps;
    std::ranges::merge(m_scene.stamps(), inputStamps(), std::back_inserter(stamps));
    m_painter->paintStamps(painter, layout, m_scene, event->region(), stamps);
    if (showsRulers()) {
        const auto next = std::ranges::find(marks(), Mark::Kind::Next, &Mark::kind);
        paintRulers(painter, layout, viewport()->rect(), theme,
                    next == marks().end() ? std::nullopt : std::optional(next->spotOn(layout.model).cell));
    }
}

void BoardCanvas::resizeEvent(QResizeEvent * /*event*/)
{
    updateScrollBars();
}

void BoardCanvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(zoomStep, event->angleDelta().y() / 240.0), event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

bool BoardCanvas::viewportEvent(QEvent *event)
{
    const auto *gesture = dynamic_cast<QNativeGestureEvent *>(event);
    if (!gesture || gesture->gestureType() != Qt::ZoomNativeGesture)
        return QAbstractScrollArea::viewportEvent(event);
    zoomBy(1 + gesture->value(), gesture->position());
    return true;
}

} // namespace flipwise
