#include "ui/picture/picture_view.h"

#include "ui/access/announce.h"
#include "ui/look/appearance.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <map>

namespace flipwise {

namespace {

constexpr qreal pictureMargin = 16;
constexpr qreal cornerRadius = 8;

QPointF middleInCells(Cell cell)
{
    return {cell.column + 0.5, cell.row + 0.5};
}

qreal lengthOf(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

bool runsClockwise(const QPolygonF &corners)
{
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int index) {
        const QLineF side(corners[index], corners[(index + 1) % 4]);
        const qreal turn = QLineF(corners[(index + 1) % 4], corners[(index + 2) % 4]).angleTo(side);
        return side.length() >= 8 && turn > 15 && turn < 165;
    });
}

/// The picture may have any colour, so a line is drawn over a wider one of the opposite brightness.
void strokeOnAnything(QPainter &painter, const QPainterPath &path, const QColor &color, qreal width)
{
    const QColor halo = qGray(color.rgb()) > 150 ? QColor(0, 0, 0, 170) : QColor(255, 255, 255, 230);
    for (const auto &[ink, more] : {std::pair(halo, std::max(1.5, width * 0.7)), std::pair(color, 0.0)})
        painter.strokePath(path, QPen(ink, width + more, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QPainterPath discAt(QPointF middle, qreal radius)
{
    QPainterPath path;
    path.addEllipse(middle, radius, radius);
    return path;
}

void writeInDisc(QPainter &painter, QPointF middle, qreal radius, const QString &text, const QColor &color)
{
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(6, qRound(radius * (text.size() > 1 ? 1 : 1.3))));
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QRectF(middle, middle), Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

PictureView::PictureView()
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Picture"));
    setMinimumSize(160, 160);
}

void PictureView::setImage(const QImage &image)
{
    m_image = image;
    m_scaled = {};
    m_cursor.reset();
    m_corner.reset();
    m_grip.reset();
}

void PictureView::setScene(Scene scene)
{
    if (scene.steps) {
        m_corner.reset();
        m_grip.reset();
    }
    if (m_grip)
        scene.corners = m_scene.corners;
    else
        m_framed = scene.corners;
    m_scene = std::move(scene);
    m_lookColors.clear();
    for (int state = 0; state < m_scene.states; ++state) {
        const QImage sample = sampleOf(state);
        m_lookColors
            << (sample.isNull()
                    ? appearance::theme().card
                    : sample.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0));
    }
    if (m_cursor && !m_scene.board.size().contains(*m_cursor))
        m_cursor = Cell();
    update();
}

void PictureView::takeNextCorner()
{
    m_corner = m_corner.value_or(-1) + 1;
    const QStringList names{tr("Top left corner"), tr("Top right corner"), tr("Bottom right corner"),
                            tr("Bottom left corner")};
    if (m_corner < 4) {
        announce(this, names[*m_corner]);
    } else {
        m_corner.reset();
        m_cursor = m_cursor.value_or(Cell());
        announceCursor();
    }
    setFocus();
    update();
}

QRect PictureView::shownPart() const
{
    if (!m_scene.isZoomed)
        return m_image.rect();
    const QRectF board = m_framed.boundingRect();
    const qreal more = std::max(board.width(), board.height()) / 6;
    const QRect part = board.adjusted(-more, -more, more, more).toAlignedRect() & m_image.rect();
    return part.isEmpty() ? m_image.rect() : part;
}

QTransform PictureView::imageToWidget() const
{
    const QRectF part = shownPart();
    const qreal scale = std::min((width() - 2 * pictureMargin) / part.width(),
                                 (height() - 2 * pictureMargin) / part.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-part.center().x(), -part.center().y());
}

QTransform PictureView::cellsToImage() const
{
    QTransform unitToImage;
    QTransform::squareToQuad(m_scene.corners, unitToImage);
    return QTransform::fromScale(1.0 / m_scene.board.columns(), 1.0 / m_scene.board.rows()) * unitToImage;
}

QPointF PictureView::pointOf(QPointF inCells) const
{
    return imageToWidget().map(cellsToImage().map(inCells));
}

QPointF PictureView::middleOf(const Step &step) const
{
    // An L that wraps has no middle, and is marked on one of its cells.
    const Cell first = step.cells.front();
    QPointF sum;
    for (const Cell cell : step.cells) {
        const bool isClose = std::abs(cell.row - first.row) <= 1 && std::abs(cell.column - first.column) <= 1;
        sum += middleInCells(isClose ? cell : first);
    }
    return pointOf(sum / static_cast<qreal>(step.cells.size()));
}

qreal PictureView::sideOf(Cell cell) const
{
    const QPointF middle = middleInCells(cell);
    const auto across = [&](QPointF half) {
        return lengthOf(pointOf(middle + half) - pointOf(middle - half));
    };
    return std::min(across({0.5, 0}), across({0, 0.5}));
}

QImage PictureView::sampleOf(int state) const
{
    const Board &board = m_scene.board;
    std::vector<Cell> cells = cellsWhere(board.size(), [&](Cell cell) { return board.state(cell) == state; });
    if (cells.empty())
        return {};
    // The cell of middling brightness is the least likely to be misread, or to have the pointer on it.
    const QTransform toImage = cellsToImage();
    const auto middle = cells.begin() + std::ssize(cells) / 2;
    std::ranges::nth_element(cells, middle, {}, [&](Cell cell) {
        const QPoint point = toImage.map(middleInCells(cell)).toPoint();
        return m_image.valid(point) ? qGray(m_image.pixel(point)) : 0;
    });
    const QRect part =
        toImage.mapRect(QRectF(middle->column + 0.05, middle->row + 0.05, 0.9, 0.9)).toAlignedRect();
    return m_image.copy(part).scaled(64, 64, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

std::optional<int> PictureView::cornerAt(QPointF point) const
{
    for (int corner = 0; corner < m_scene.corners.size() && !m_scene.steps; ++corner) {
        if (lengthOf(imageToWidget().map(m_scene.corners[corner]) - point) <= 2 * cornerRadius)
            return corner;
    }
    return std::nullopt;
}

std::optional<Cell> PictureView::cellAt(QPointF point) const
{
    const QPointF inImage = imageToWidget().inverted().map(point);
    if (m_scene.steps || !m_scene.corners.containsPoint(inImage, Qt::OddEvenFill))
        return std::nullopt;
    const QPointF inCells = cellsToImage().inverted().map(inImage);
    const Cell cell{static_cast<int>(inCells.y()), static_cast<int>(inCells.x())};
    return m_scene.board.size().contains(cell) ? std::optional(cell) : std::nullopt;
}

std::optional<int> PictureView::stepAt(QPointF point) const
{
    if (!m_scene.steps || m_scene.steps->empty())
        return std::nullopt;
    const auto distance = [&](const Step &step) { return lengthOf(middleOf(step) - point); };
    const auto nearest = std::ranges::min_element(*m_scene.steps, {}, distance);
    if (distance(*nearest) > 0.55 * sideOf(nearest->cells.front()))
        return std::nullopt;
    return nearest - m_scene.steps->begin();
}

void PictureView::mousePressEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    m_cursor.reset();
    m_corner = event->button() == Qt::LeftButton ? cornerAt(point) : std::nullopt;
    update();
    if (m_corner)
        m_grip = imageToWidget().map(m_scene.corners[*m_corner]) - point;
    else if (const std::optional<int> step = stepAt(point))
        emit stepClicked(*step);
    else if (const std::optional<Cell> cell = cellAt(point); cell && event->button() == Qt::LeftButton)
        emit cellClicked(*cell);
    else if (cell && event->button() == Qt::RightButton)
        emit holeToggled(*cell);
}

void PictureView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (m_grip && m_corner)
        moveCorner(*m_corner, imageToWidget().inverted().map(point + *m_grip));
    else if (cornerAt(point))
        setCursor(Qt::SizeAllCursor);
    else
        setCursor(stepAt(point) || cellAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void PictureView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_corner.reset();
    update();
    if (std::exchange(m_grip, std::nullopt) && m_scene.corners != m_framed)
        emit cornersMoved(QPolygonF(m_scene.corners));
}

void PictureView::keyPressEvent(QKeyEvent *event)
{
    static const std::map<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = m_scene.steps ? 0 : event->key();
    const bool isOnCell = m_cursor && !m_corner;
    if (arrows.contains(key)) {
        moveBy(arrows.at(key), event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (isOnCell && key == Qt::Key_Space) {
        emit cellClicked(*m_cursor);
        announceCursor();
    } else if (isOnCell && key == Qt::Key_Delete) {
        emit holeToggled(*m_cursor);
        announceCursor();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PictureView::moveCorner(int corner, QPointF to)
{
    QPolygonF corners = m_scene.corners;
    corners[corner] = {std::clamp<qreal>(to.x(), 0, m_image.width()),
                       std::clamp<qreal>(to.y(), 0, m_image.height())};
    if (runsClockwise(corners))
        m_scene.corners = corners;
    update();
}

void PictureView::moveBy(QPoint arrow, bool isLarge)
{
    if (m_corner) {
        const qreal pixels = (isLarge ? 30 : 4) / imageToWidget().m11();
        moveCorner(*m_corner, m_scene.corners[*m_corner] + QPointF(arrow) * pixels);
        emit cornersMoved(QPolygonF(m_scene.corners));
        return;
    }
    const Cell next = m_cursor ? Cell{m_cursor->row + arrow.y(), m_cursor->column + arrow.x()} : Cell();
    if (m_scene.board.size().contains(next))
        m_cursor = next;
    announceCursor();
    update();
}

void PictureView::announceCursor()
{
    const int state = m_scene.board.state(*m_cursor);
    const QString place = tr("Row %1, column %2").arg(m_cursor->row + 1).arg(m_cursor->column + 1);
    announce(this, state == Board::hole ? tr("%1: no cell").arg(place)
                                        : tr("%1: look %2").arg(place).arg(state + 1));
}

void PictureView::paintEvent(QPaintEvent * /*event*/)
{
    if (m_image.isNull() || m_scene.corners.isEmpty())
        return;
    QPainter painter(this);
    paintImage(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_scene.steps) {
        paintGrid(painter);
        return;
    }
    const auto next = std::ranges::find(*m_scene.steps, false, &Step::isDone);
    for (const Step &step : *m_scene.steps)
        paintStep(painter, step, false);
    if (next != m_scene.steps->end())
        paintStep(painter, *next, true);
}

void PictureView::paintImage(QPainter &painter)
{
    const QRect part = shownPart();
    const QRect target = imageToWidget().mapRect(QRectF(part)).toRect();
    const QSize pixels = target.size() * devicePixelRatio();
    if (std::exchange(m_scaledPart, part) != part || m_scaled.size() != pixels)
        m_scaled = m_image.copy(part).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(target, m_scaled);
    painter.setPen(appearance::theme().border);
    painter.drawRect(target.adjusted(-1, -1, 0, 0));
}

void PictureView::paintGrid(QPainter &painter) const
{
    const Theme &theme = appearance::theme();
    const auto [rows, columns] = m_scene.board.size();
    QPainterPath lines;
    const auto addLine = [&](QPointF from, QPointF to) {
        lines.moveTo(pointOf(from));
        lines.lineTo(pointOf(to));
    };
    for (int row = 0; row <= rows; ++row)
        addLine(QPointF(0, row), QPointF(columns, row));
    for (int column = 0; column <= columns; ++column)
        addLine(QPointF(column, 0), QPointF(column, rows));
    strokeOnAnything(painter, lines, theme.accent, 1.25);

    for (int index = 0; index < rows * columns && !m_grip; ++index)
        paintBadge(painter, m_scene.board.size().cellAt(index));
    if (!m_scene.suspects.empty()) {
        QPainterPath others;
        others.addRect(0, 0, columns, rows);
        for (const Cell cell : m_scene.suspects)
            others.addEllipse(middleInCells(cell), 0.45, 0.45);
        others = (cellsToImage() * imageToWidget()).map(others);
        painter.fillPath(others, QColor(0, 0, 0, 140));
        painter.strokePath(others, QPen(Qt::white, 2));
    }
    if (m_cursor && !m_corner && hasFocus()) {
        QPainterPath frame;
        frame.addRect(m_cursor->column + 0.06, m_cursor->row + 0.06, 0.88, 0.88);
        strokeOnAnything(painter, (cellsToImage() * imageToWidget()).map(frame), theme.accent, 3.5);
    }
    for (int corner = 0; corner < 4; ++corner) {
        const QPainterPath handle = discAt(imageToWidget().map(m_scene.corners[corner]),
                                           cornerRadius * (corner == m_corner ? 1.6 : 1));
        if (corner != m_corner)
            painter.fillPath(handle, theme.accent);
        strokeOnAnything(painter, handle, theme.accent, 3);
    }
}

void PictureView::paintBadge(QPainter &painter, Cell cell) const
{
    const int state = m_scene.board.state(cell);
    if (state == Board::hole)
        return;
    const QPointF middle = pointOf(middleInCells(cell));
    const qreal radius = std::min(14.0, sideOf(cell) * 0.26);
    const QColor color = m_lookColors[state];
    const QColor ink = qGray(color.rgb()) > 140 ? Qt::black : Qt::white;
    painter.setPen(QPen(withAlpha(ink, 0.8F), radius / 10));
    painter.setBrush(color);
    painter.drawEllipse(middle, radius, radius);
    if (radius >= 5)
        writeInDisc(painter, middle, radius, QString::number(state + 1), ink);
}

void PictureView::paintStep(QPainter &painter, const Step &step, bool isNext) const
{
    const Theme &theme = appearance::theme();
    const qreal side = std::min(110.0, sideOf(step.cells.front()));
    const QPointF middle = middleOf(step);
    const qreal radius = side * (step.cells.size() > 1 ? 0.13 : 0.22);
    if (step.isDone) {
        QPainterPath tick(middle + QPointF(-0.6, 0) * radius);
        tick.lineTo(middle + QPointF(-0.15, 0.45) * radius);
        tick.lineTo(middle + QPointF(0.65, -0.45) * radius);
        strokeOnAnything(painter, tick, theme.accent, radius / 4);
        return;
    }
    QPainterPath mark = discAt(middle, radius);
    if (isNext)
        mark.addEllipse(middle, 1.65 * radius, 1.65 * radius);
    for (const Cell cell : step.cells) {
        const QPointF end = pointOf(middleInCells(cell));
        mark.moveTo(middle);
        mark.lineTo(
            isNext ? end
                   : middle + (end - middle) * (side * 0.3 / std::max(side * 0.3, lengthOf(end - middle))));
    }
    strokeOnAnything(painter, mark, theme.accent, side / 20);
    painter.fillPath(discAt(middle, radius), theme.accent);
    if (step.times > 1)
        writeInDisc(painter, middle, radius, QStringLiteral("×%1").arg(step.times), theme.onAccent);
    else
        painter.fillPath(discAt(middle, radius / 3), theme.onAccent);
}

} // namespace flipwise
