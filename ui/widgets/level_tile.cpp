#include "ui/widgets/level_tile.h"

#include "ui/board/board_picture.h"
#include "ui/look/appearance.h"
#include "ui/look/control_painting.h"
#include "ui/look/glyphs.h"
#include "ui/look/painter_scope.h"

#include <QKeyEvent>

namespace flipwise {

LevelTile::LevelTile(Board board, int number, int stars) : m_board(std::move(board)), m_stars(stars)
{
    setText(QString::number(number));
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void LevelTile::focusInEvent(QFocusEvent *event)
{
    QAbstractButton::focusInEvent(event);
    if (event->reason() != Qt::MouseFocusReason)
        emit focused();
}

void LevelTile::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = appearance::theme();
    QPainter painter(this);
    const PainterScope scope(painter);
    painter.setPen(underMouse() ? theme.accent : theme.canvas);
    painter.setBrush(isDown() ? theme.selection : theme.canvas);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    if (hasFocus())
        controls::paintFocusRing(painter, rect());

    const QRectF foot(7, height() - 25, width() - 12, 20);
    paintBoardPicture(painter, QRectF(7, 7, width() - 14, foot.top() - 9), {.board = m_board});

    painter.setPen(theme.text);
    painter.drawText(foot, Qt::AlignVCenter | Qt::AlignLeft, text());
    const qreal starHeight = std::min(13.0, (foot.width() - 20) / 3.2);
    paintStars(painter,
               QRectF(foot.right() - 3.3 * starHeight, foot.center().y() - starHeight / 2, 3.3 * starHeight,
                      starHeight),
               m_stars);
}

void LevelTile::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace flipwise
