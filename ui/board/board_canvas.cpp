#include "ui/board/board_canvas.h"

#include "ui/board/rulers.h"
#include "ui/look/appearance.h"

#include <QEasingCurve>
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

} // namespace

BoardCanvas::BoardCanvas(QWidget *parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_motion.reset(m_puzzle.size());
    connect(&m_motion, &TileMotion::flipsAdvanced, this, &BoardCanvas::updateTiles);
    connect(&m_motion, &TileMotion::waveAdvanced, viewport(), qOverload<>(&QWidget::update));
}

void BoardCanvas::setPuzzle(const Puzzle &puzzle)
{
    if (puzzle == m_puzzle)
        return;
    const Puzzle previous = std::exchange(m_puzzle, puzzle);
    if (previous.size() != puzzle.size() || previous.rule() != puzzle.rule()) {
        m_marks.clear();
        m_sortedMarks.clear();
        m_motion.reset(puzzle.size());
        fit();
        emit boardReplaced();
        return;
    }

    std::vector<Cell> changed = differingCells(previous.board, puzzle.board);
    const auto isOrWasHole = [&](Cell cell) {
        return previous.board.isHole(cell) || puzzle.board.isHole(cell);
    };
    if (previous.rules == puzzle.rules && previous.picture == puzzle.picture
        && std::ranges::none_of(changed, isOrWasHole)) {
        if (isVisible())
            m_motion.flip(changed, previous.board);
        updateTiles(changed);
    } else {
        m_motion.reset(puzzle.size());
        updateScrollBars();
        std::ranges::set_symmetric_difference(previous.rules.locked, puzzle.rules.locked,
                                              std::back_inserter(changed));
    }
    emit cellsChanged(changed);
}

void BoardCanvas::setMarks(Marks marks)
{
    if (marks == m_marks)
        return;
    m_marks = marks;
    std::ranges::sort(marks);
    std::swap(marks, m_sortedMarks);
    std::vector<Cell> changed;
    for (const Mark &mark : updateMarks(marks, m_sortedMarks))
        changed.push_back(mark.spotOn(puzzle().layout()).cell);
    // They stress the row and column of the next move.
    if (showsRulers())
        viewport()->update(rulersExtent(boardLayout(), viewport()->rect()));
    emit cellsChanged(changed);
}

void BoardCanvas::updateTiles(const std::vector<Cell> &cells)
{
    const BoardLayout layout = boardLayout();
    updateEach(viewport(), cells, [&](Cell cell) { return TilePainter::extent(layout, cell); });
    if (layout.form == BoardLayout::Form::Wrapped && !cells.empty())
        viewport()->update(QRegion(layout.bounds().toAlignedRect())
                           - layout.innerBounds().toRect().adjusted(1, 1, -1, -1));
}

Marks BoardCanvas::updateMarks(const Marks &before, const Marks &after)
{
    Marks changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    const BoardLayout layout = boardLayout();
    updateEach(viewport(), changed,
               [&](const Mark &mark) { return MarkPainter::extent(layout, m_puzzle, mark); });
    return changed;
}

void BoardCanvas::setRulers(bool shown)
{
    if (std::exchange(m_hasRulers, shown) != shown)
        viewport()->update();
}

qreal BoardCanvas::fittedPitch() const
{
    const QSizeF room = QSizeF(size()) - QSizeF(2 * boardMargin, 2 * boardMargin);
    const QSizeF span = BoardLayout::of(m_puzzle).span();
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
    BoardLayout layout = BoardLayout::of(m_puzzle);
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

void BoardCanvas::scrollTo(Cell cell)
{
    const QRectF rect = boardLayout().cellRect(cell);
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
    const QSizeF span = BoardLayout::of(m_puzzle).span();
    adjust(horizontalScrollBar(), viewport()->width(), span.width());
    adjust(verticalScrollBar(), viewport()->height(), span.height());
    viewport()->update();
}

void BoardCanvas::paintEvent(QPaintEvent *event)
{
    const Theme &theme = appearance::theme();
    const BoardLayout layout = boardLayout();
    const TileArt art = TileArt::of(theme, layout, m_puzzle);
    if (const std::tuple look{art, m_puzzle.rule(), devicePixelRatio()}; look != m_look) {
        m_look = look;
        m_tilePainter.emplace(art, devicePixelRatio());
        m_markPainter.emplace(theme, layout, devicePixelRatio());
    }

    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.canvas);
    m_tilePainter->paint(painter, layout, m_puzzle, event->region(),
                         [this](Cell cell) { return m_motion.poseOf(m_puzzle.board, cell); });
    Marks marks;
    std::ranges::merge(m_sortedMarks, inputMarks(), std::back_inserter(marks));
    const QEasingCurve growth(QEasingCurve::OutCubic);
    m_markPainter->paint(painter, layout, m_puzzle, event->region(), marks,
                         [&](Cell cell) { return growth.valueForProgress(m_motion.revealed(cell)); });
    if (showsRulers()) {
        const auto next = std::ranges::find(m_marks, Mark::Kind::Next, &Mark::kind);
        paintRulers(painter, layout, viewport()->rect(), theme,
                    next == m_marks.end() ? std::nullopt : std::optional(next->spotOn(layout.model).cell));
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
