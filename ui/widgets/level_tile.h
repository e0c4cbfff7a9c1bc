#pragma once

#include "solver/model/board.h"

#include <QAbstractButton>

namespace flipwise {

/// A level to choose: a thumbnail of its board, its number and its stars.
class LevelTile : public QAbstractButton
{
    Q_OBJECT

public:
    LevelTile(Board board, int number, int stars);

    QSize sizeHint() const override { return {84, 106}; }
    QSize minimumSizeHint() const override { return {60, 84}; }

signals:
    void focused();

protected:
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Board m_board;
    int m_stars;
};

} // namespace flipwise
