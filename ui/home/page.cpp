#include "ui/home/page.h"

#include "ui/access/role.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QScrollBar>

namespace flipwise {

Page::Page()
{
    setAccessibleRole(this, QAccessible::Grouping);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    // The stage's canvas shows through.
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setBackgroundRole(QPalette::Dark);
    m_column = new QVBoxLayout(widget());
    m_column->setSpacing(10);

    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget * /*old*/, QWidget *now) {
        // Never under a press, which would then end on something else.
        if (now && isAncestorOf(now) && !now->underMouse())
            reveal(now);
    });
}

Page::~Page()
{
    // The focus moves once more while QWidget's destructor runs.
    qApp->disconnect(this);
}

void Page::reveal(QWidget *widget)
{
    // Far enough to show the heading over it.
    ensureWidgetVisible(widget, 0, std::min(90, (viewport()->height() - widget->height()) / 2));
}

void Page::addHeader(const QString &title, const QString &subtitle, const QList<QAction *> &actions)
{
    setAccessibleName(title);
    auto *words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(makeLabel(TextStyle::Title, title));
    if (!subtitle.isEmpty())
        words->addWidget(makeLabel(TextStyle::Muted, subtitle));
    auto *row = new QHBoxLayout;
    row->setContentsMargins(2, 0, 0, 4);
    row->addLayout(words, 1);
    m_column->addLayout(row);
    for (QAction *action : actions)
        row->addWidget(new ActionButton(action), 0, Qt::AlignTop);
}

void Page::addSection(const QString &title, const QString &note, const QString &line)
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(2, 10, 2, 0);
    auto *words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(makeLabel(TextStyle::Heading, title));
    if (!line.isEmpty())
        words->addWidget(makeLabel(TextStyle::Muted, line));
    row->addLayout(words, 1);
    QLabel *aside = makeLabel(TextStyle::Muted, note);
    aside->setWordWrap(false);
    row->addWidget(aside, 0, Qt::AlignTop);
    m_column->addLayout(row);
}

TileGrid *Page::addGrid(qreal leastWidth, TileGrid::Rows rows)
{
    auto *grid = new TileGrid(leastWidth, rows);
    m_column->addLayout(grid);
    return grid;
}

Tile *Page::addTile(QBoxLayout *to, const QString &name, Tile::Form form, const TileFace &face,
                    std::function<void()> onClicked)
{
    auto *tile = new Tile(form, face);
    tile->setObjectName(name);
    connect(tile, &Tile::clicked, this, std::move(onClicked));
    to->addWidget(tile);
    if (!m_entrance)
        m_entrance = tile;
    return tile;
}

void Page::resizeEvent(QResizeEvent *event)
{
    const int widest = 80 * fontMetrics().height();
    const int side = std::max(width() > 760 ? 28 : 16, (width() - widest) / 2);
    const int top = std::clamp(height() / 32, 12, 36);
    m_column->setContentsMargins(side, top, side, 20);
    QScrollArea::resizeEvent(event);
}

} // namespace flipwise
