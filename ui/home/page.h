#pragma once

#include "ui/home/tile.h"
#include "ui/home/tile_grid.h"

#include <QScrollArea>

namespace flipwise {

/// A column of headings and tiles in the middle of the window. It scrolls to whatever gets the focus.
class Page : public QScrollArea
{
    Q_OBJECT

public:
    Page();
    ~Page() override;

    /// With a button for each action at its far end.
    void addHeader(const QString &title, const QString &subtitle, const QList<QAction *> &actions);
    /// With a quiet note at its far end, and a line under it.
    void addSection(const QString &title, const QString &note = {}, const QString &line = {});
    TileGrid *addGrid(qreal leastWidth, TileGrid::Rows rows);
    /// Tests, and whoever comes back to the page, find it by its name.
    Tile *addTile(QBoxLayout *to, const QString &name, Tile::Form form, const TileFace &face,
                  std::function<void()> onClicked);
    QVBoxLayout *column() const { return m_column; }

    /// Where the focus goes when the page opens.
    QWidget *entrance() const { return m_entrance; }
    void setEntrance(QWidget *widget) { m_entrance = widget; }
    void reveal(QWidget *widget);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QVBoxLayout *m_column;
    QWidget *m_entrance = nullptr;
};

} // namespace flipwise
