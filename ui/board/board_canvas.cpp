#include "ui/board/board_canvas.h"

#include "ui/board/rulers.h"
#include "ui/look/appearance.h"

#include <QNativeGestureEvent>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

#include <numeric>
#include <ranges>
#include <span>

namespace flipwise {

namespace {
/// Always kept free, so that the board does not move when the rulers appear.
constexpr int margin = rulerBreadth + 2;
constexpr qreal largestFittedPitch = 140;
constexpr qreal largestPitch = 200;
constexpr qreal zoomStep = 1.4;
} // namespace

BoardCanvas::BoardCanvas(QWidget *parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_motion.reset(m_puzzle.size());
    connect(&m_motion, &TileMotion::advanced, this, &BoardCanvas::updateTiles);
}

void BoardCanvas::setPuzzle(const Puzzle &puzzle)
{
    if (puzzle == m_puzzle)
        return;
    const Puzzle previous = std::exchange(m_puzzle, puzzle);
    if (previous.size() == puzzle.size() && previous.rule() == puzzle.rule()) {
        const std::vector<Cell> flipped = differingCells(previous.board, puzzle.board);
        if (isVisible())
            m_motion.flip(flipped);
        updateTiles(std::transform_reduce(flipped.begin(), flipped.end(), QRect(), std::bit_or(), blockOf));
    } else {
        m_marks.clear();
        m_motion.reset(puzzle.size());
        fit();
    }
    emit puzzleChanged(previous);
}

void BoardCanvas::setMarks(Marks marks)
{
    if (marks == m_marks)
        return;
    updateMarks(m_marks, marks);
    m_marks = std::move(marks);
    // They stress the row and column of the next move.
    if (showsRulers())
        viewport()->update(rulersExtent(boardLayout(), viewport()->rect()));
}

void BoardCanvas::updateTiles(const QRect &cells)
{
    if (!cells.isNull())
        viewport()->update(TilePainter::extent(boardLayout(), cells));
}

void BoardCanvas::updateMarks(const Marks &before, const Marks &after)
{
    const BoardLayout layout = boardLayout();
    QRect area;
    const auto coverDifference = [&](const auto &old, const auto &current) {
        const auto cover = [&](const Mark &mark) { area |= MarkPainter::extent(layout, mark); };
        const auto [gone, come] = std::ranges::mismatch(old, current);
        std::for_each(gone, old.end(), cover);
        std::for_each(come, current.end(), cover);
    };
    // A step changes a few marks at either end of thousands, so compare outwards from the middle.
    const auto middle = before.begin() + std::ssize(before) / 2;
    const auto twin = before.empty() ? after.end() : std::ranges::find(after, *middle);
    coverDifference(std::span(middle, before.end()), std::span(twin, after.end()));
    coverDifference(std::span(before.begin(), middle) | std::views::reverse,
                    std::span(after.begin(), twin) | std::views::reverse);
    viewport()->update(area);
}

void BoardCanvas::setRulers(bool shown)
{
    if (std::exchange(m_hasRulers, shown) != shown)
        viewport()->update();
}

qreal BoardCanvas::fittedPitch() const
{
    const QSizeF room = QSizeF(size()) - QSizeF(2 * margin, 2 * margin);
    const Size cells = m_puzzle.size();
    return std::clamp(std::min(room.width() / cells.columns, room.height() / cells.rows), 1.0,
                      largestFittedPitch);
}

qreal BoardCanvas::pitch() const
{
    // Whole device pixels keep every tile equally crisp.
    return std::max(1.0, std::floor(fittedPitch() * m_zoom * devicePixelRatio())) / devicePixelRatio();
}

BoardLayout BoardCanvas::boardLayout() const
{
    const auto start = [this](const QScrollBar *bar, int room, int cells) {
        const qreal exact = bar->maximum() > 0 ? margin - bar->value() : (room - cells * pitch()) / 2;
        return std::round(exact * devicePixelRatio()) / devicePixelRatio();
    };
    const Size cells = m_puzzle.size();
    return {m_puzzle.rule(),
            cells,
            {start(horizontalScrollBar(), viewport()->width(), cells.columns),
             start(verticalScrollBar(), viewport()->height(), cells.rows)},
            pitch()};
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
    m_zoom = std::clamp(m_zoom * factor, 1.0, largestPitch / fittedPitch());
    updateScrollBars();
    const BoardLayout after = boardLayout();
    scrollBy((after.origin + (anchor - before.origin) * after.pitch / before.pitch - anchor).toPoint());
}

void BoardCanvas::scrollTo(Cell cell)
{
    const QRectF rect = boardLayout().cellRect(cell);
    const qreal around = rect.width() + margin;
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
    const auto adjust = [this](QScrollBar *bar, int room, int cells) {
        bar->setRange(0, m_zoom > 1 ? std::max(0, qFloor(cells * pitch()) + 2 * margin - room) : 0);
        bar->setPageStep(room);
        bar->setSingleStep(qCeil(std::max(pitch() / 2, 16.0)));
    };
    adjust(horizontalScrollBar(), viewport()->width(), m_puzzle.size().columns);
    adjust(verticalScrollBar(), viewport()->height(), m_puzzle.size().rows);
    viewport()->update();
}

void BoardCanvas::paintEvent(QPaintEvent *event)
{
    const Theme &theme = appearance::theme();
    const BoardLayout layout = boardLayout();
    if (const Look look{&theme, layout.rule, layout.pitch, devicePixelRatio()}; look != m_look) {
        m_look = look;
        m_tilePainter.emplace(theme, layout.pitch, look.pixelRatio);
        m_markPainter.emplace(theme, layout, look.pixelRatio);
    }

    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.canvas);
    m_tilePainter->paint(painter, layout, event->region(),
                         [this](Cell cell) { return m_motion.poseOf(m_puzzle.board, cell); });
    m_markPainter->paint(painter, layout, event->region(), inputMarks());
    m_markPainter->paint(painter, layout, event->region(), m_marks);
    if (showsRulers()) {
        const auto next = std::ranges::find(m_marks, Mark::Kind::Next, &Mark::kind);
        paintRulers(painter, layout, viewport()->rect(), theme,
                    next == m_marks.end() ? std::nullopt : std::optional(next->move.cell));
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
