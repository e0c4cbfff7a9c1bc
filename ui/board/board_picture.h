#pragma once

#include "solver/model/puzzle.h"
#include "ui/board/mark.h"
#include "ui/board/mosaic.h"
#include "ui/look/appearance.h"

#include <QWidget>

namespace flipwise {

/// A still picture of any puzzle's board, as large as fits the area up to a pitch, and in its middle.
void paintBoardPicture(QPainter &painter, const QRectF &area, const Puzzle &puzzle, Marks marks = {},
                       qreal largestPitch = 18, const Theme &theme = appearance::theme());
/// The lights of a puzzle in the colours of a mosaic, as large as fits.
void paintMosaic(QPainter &painter, const QRectF &area, const Puzzle &puzzle, const Mosaic &mosaic,
                 const Theme &theme = appearance::theme());
/// The board as it should end. Where all cells only have to be alike, one small board for each of a few
/// states.
void paintGoalPicture(QPainter &painter, const QRectF &area, const Puzzle &puzzle,
                      const Theme &theme = appearance::theme());
/// The cells that a move changes, with a dot on the one that is tapped.
void paintMovePicture(QPainter &painter, const QRectF &area, const Puzzle &puzzle,
                      const Theme &theme = appearance::theme());

/// The board, in whichever theme is current.
QIcon boardIcon(const Puzzle &puzzle);

/// One of those pictures as a widget. Give it an accessible name.
class BoardPicture : public QWidget
{
    Q_OBJECT

public:
    enum class Subject { Board, Goal, Move };

    explicit BoardPicture(Subject subject, QSize size = {64, 64}, QWidget *parent = nullptr);

    void setPuzzle(const Puzzle &puzzle, const Marks &marks = {});

    QSize sizeHint() const override { return m_size; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Subject m_subject;
    QSize m_size;
    std::optional<Puzzle> m_puzzle;
    Marks m_marks;
};

} // namespace flipwise
