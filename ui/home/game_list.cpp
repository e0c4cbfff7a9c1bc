#include "ui/home/game_list.h"

#include "ui/home/drawing.h"
#include "ui/look/appearance.h"
#include "ui/look/glyphs.h"
#include "ui/look/painter_scope.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace flipwise {

namespace {

class GameDelegate : public QStyledItemDelegate
{
public:
    GameDelegate(std::function<Puzzle(int)> pictureOf, QObject *parent)
        : QStyledItemDelegate(parent), m_pictureOf(std::move(pictureOf))
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {100, 2 * option.fontMetrics.height() + 40};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = appearance::theme();
        const PainterScope scope(*painter);
        const QRect plate = option.rect.adjusted(0, 0, 0, -6);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        paintPlate(*painter, plate, hasFocus ? theme.selection : theme.panel,
                   hasFocus || option.state.testFlag(QStyle::State_MouseOver) ? theme.accent : QColor());
        const QRect picture(plate.topLeft() + QPoint(10, 8), QSize(plate.height() - 16, plate.height() - 16));
        boardArt(m_pictureOf(index.row()))(*painter, picture);
        const QRect cross = GameList::crossIn(option.rect);
        glyphIcon(Glyph::Close).paint(painter, QRect(cross.center() - QPoint(8, 8), QSize(18, 18)));

        const int height = option.fontMetrics.height();
        QRect line(picture.right() + 14, plate.center().y() - height, cross.left() - picture.right() - 14,
                   height);
        QFont font = option.font;
        for (const int part : {0, 1}) {
            font.setBold(part == 0);
            painter->setFont(font);
            painter->setPen(part == 0 ? theme.text : theme.mutedText);
            const QString text = index.data().toString().section(u'\n', part, part);
            painter->drawText(line, painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, height + 2);
        }
    }

private:
    std::function<Puzzle(int)> m_pictureOf;
};

} // namespace

GameList::GameList(std::function<Puzzle(int row)> pictureOf) : m_entries(new QStringListModel(this))
{
    setModel(m_entries);
    setItemDelegate(new GameDelegate(std::move(pictureOf), this));
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setBackgroundRole(QPalette::Dark);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &GameList::clicked, this, [this](const QModelIndex &index) {
        if (crossIn(visualRect(index)).contains(m_released))
            emit removalAsked(index.row());
        else
            emit chosen(index.row());
    });
}

void GameList::setEntries(const QStringList &entries, int current)
{
    m_entries->setStringList(entries);
    setCurrentIndex(m_entries->index(std::min(current, m_entries->rowCount() - 1)));
}

QRect GameList::crossIn(const QRect &row)
{
    return row.adjusted(row.width() - 52, 0, 0, -6);
}

void GameList::keyPressEvent(QKeyEvent *event)
{
    const int row = currentIndex().row();
    if (row >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit chosen(row);
    else if (row >= 0 && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
        emit removalAsked(row);
    else
        ListView::keyPressEvent(event);
}

void GameList::mouseReleaseEvent(QMouseEvent *event)
{
    m_released = event->position().toPoint();
    ListView::mouseReleaseEvent(event);
}

} // namespace flipwise
