#pragma once

#include "solver/model/puzzle.h"
#include "ui/access/list_view.h"

class QStringListModel;

namespace flipwise {

/// A list of games of any length, each with a picture, two lines and a cross that removes it.
class GameList : public ListView
{
    Q_OBJECT

public:
    explicit GameList(std::function<Puzzle(int row)> pictureOf);

    /// Each entry is a title and a caption, with a line break between them.
    void setEntries(const QStringList &entries, int current);
    static QRect crossIn(const QRect &row);

signals:
    /// By a click or Enter.
    void chosen(int row);
    /// By its cross or Delete.
    void removalAsked(int row);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    /// Its second click would land on the game that has moved up.
    void mouseDoubleClickEvent(QMouseEvent * /*event*/) override {}

private:
    QStringListModel *m_entries;
    QPoint m_released;
};

} // namespace flipwise
