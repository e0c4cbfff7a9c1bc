#pragma once

#include "ui/access/announce.h"
#include "ui/board/board_canvas.h"

#include <QTimer>

namespace flipwise {

/// A board that turns the pointer and the keys into what the player meant. It changes no cell itself.
class BoardView : public BoardCanvas
{
    Q_OBJECT

public:
    /// What a click or Enter stands for.
    enum class Input { Nothing, Moves, Painting };
    /// A cell's part in a stroke of paint.
    enum class Stroke {
        /// A click or Enter: the cell is to change.
        Begins,
        /// Shift and an arrow key: the cell stays, and the following ones are to become like it.
        Spreads,
        /// A right click or X: the cell is chosen, and stays.
        Picks,
        Continues
    };

    explicit BoardView(QWidget *parent = nullptr);

    void setInput(Input input);

    /// The keyboard's place, and the move there, if it has one.
    Spot cursorSpot() const;
    std::optional<Move> cursorMove() const { return puzzle().moveNear(m_cursor); }
    /// Also scrolls there, and makes the keyboard's preview the one on show.
    void setCursorSpot(Spot spot);
    void setCursorMove(Move move) { setCursorSpot(puzzle().layout().spotOf(move)); }
    /// Takes the cursor and the preview off the board until the next key or motion of the pointer.
    void hidePreview();
    /// What Enter does.
    void activateCursor();

    void announce(const QString &text) { flipwise::announce(this, text); }

    Marks inputMarks() const override;

signals:
    /// The move is legal.
    void moveClicked(flipwise::Move move);
    /// There is a cursorMove().
    void cursorActivated();
    /// A click or Enter on a cell that is locked or has no move, or a drag over an L with a locked corner.
    void moveRefused(flipwise::Cell cell);
    /// A right click or X, for one legal move. With Shift, or on the middle of a Trio cell, for all of a
    /// cell's.
    void crossRequested(const std::vector<flipwise::Move> &moves);

    /// One cell, or all that a stroke has passed since the last time. They may be holes.
    void cellsPainted(const std::vector<flipwise::Cell> &cells, flipwise::BoardView::Stroke stroke);
    /// A digit, while painting. The cursor then goes on to the next cell.
    void stateTyped(flipwise::Cell cell, int state);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    enum class Drag { None, ClickOrPan, CrossOrPan, Pan, Paint, Trace };

    // The pointer, in board_view_pointer.cpp.
    void click(QPointF point);
    void cross(QPointF point, bool wholeCell);
    void dragTo(QPointF point);
    void extendTrail(Cell cell);
    void finishTrail(QPointF point);
    Marks pointerMarks() const;

    // The keys, in board_view_keys.cpp.
    std::optional<int> typedState(const QKeyEvent &event) const;
    bool moveCursor(const QKeyEvent &event);
    void turnCursor();

    void placeCursor(Spot spot);
    void reportCursorSoon();
    void revealCursor();
    void requestCross(Spot aim, bool wholeCell);

    Input m_input = Input::Moves;
    /// Its turn is the one last asked for, which a border overrules only while the cursor is there.
    Spot m_cursor;
    /// A screen reader hears of the cells once all else has settled: the board may be about to change, and
    /// Qt reports the focus of the whole board only after the focus event.
    QTimer m_report;
    bool m_hasCursorNews = false;
    bool m_keyboardUsedLast = false;
    bool m_inKeyStroke = false;
    std::optional<QPointF> m_pointer;

    Drag m_drag = Drag::None;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    QPointF m_pressPoint;
    /// The cells that a Trace has passed over, or the last one of a Paint.
    std::vector<Cell> m_trail;
};

} // namespace flipwise
