#pragma once

#include "ui/access/announce.h"
#include "ui/board/board_canvas.h"

#include <QTimer>

class QTouchEvent;

namespace flipwise {

/// A board that turns the pointer, fingers and keys into what the player meant. It changes no cell itself.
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
    enum class Holes { Skip, Visit };

    explicit BoardView(QWidget *parent = nullptr);

    void setInput(Input input);
    /// For a new game or screen: no cursor, preview, zoom, aid or mosaic carries over.
    void startAfresh();

    /// The keyboard's place, and the move there, if it has one.
    Spot cursorSpot() const;
    std::optional<Move> cursorMove() const { return puzzle().moveNear(m_cursor); }
    /// Also scrolls there, and makes the keyboard's preview the one on show.
    void setCursorSpot(Spot spot);
    void setCursorMove(Move move) { setCursorSpot(puzzle().layout().spotOf(move)); }
    /// To the next light in reading order, and from the last one to the first.
    void advanceCursor(Holes holes);
    /// Takes the cursor and the preview off the board until the next key or motion of the pointer.
    void hidePreview();
    /// What Enter does.
    void activateCursor();

    void announce(const QString &text) { flipwise::announce(this, text); }

    /// The preview, the cursor, and the open moves that reach the cell on which they rest. They are sorted.
    Marks inputMarks() const;

signals:
    /// The move is legal, except while painting, when any switch is reported.
    void moveClicked(flipwise::Move move);
    /// There is a cursorMove().
    void cursorActivated();
    /// A click or Enter on a light that is locked or has no move, or a drag over an L with a locked corner.
    void moveRefused(flipwise::Cell cell);
    /// A right click, a long press or X, for one legal move. With Shift, or on the middle of a quartered
    /// cell, for all of a cell's.
    void crossRequested(const std::vector<flipwise::Move> &moves);

    /// One light, or all that a stroke has passed since the last time. They may be holes.
    void cellsPainted(const std::vector<flipwise::Cell> &cells, flipwise::BoardView::Stroke stroke);
    /// While painting: any digit, though the puzzle may have no such state, or Board::hole for "_" and ".".
    /// The cursor stays unless the receiver calls advanceCursor().
    void stateTyped(flipwise::Cell cell, int state);

protected:
    std::vector<Stamp> inputStamps() const override;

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
    enum class Drag {
        None,
        /// A finger that may yet tap, hold, drag or be joined by another.
        Touch,
        ClickOrPan,
        CrossOrPan,
        Pan,
        Paint,
        Trace
    };

    // The pointer and fingers, in board_view_pointer.cpp.
    std::optional<Spot> aimAt(QPointF point) const;
    void press(QPointF point, Qt::MouseButton button);
    void dragTo(QPointF point);
    void release(QPointF point, bool withShift);
    void touch(const QTouchEvent &event);
    void holdTouch();
    void click(QPointF point);
    void cross(QPointF point, bool wholeCell);
    void extendTrace(Cell cell);
    void finishTrace(QPointF point);
    Marks pointerMarks() const;

    std::optional<int> typedState(const QKeyEvent &event) const;
    bool moveCursor(const QKeyEvent &event);
    Cell placeAfter(Cell step) const;
    void turnCursor();
    void homeCursor();
    void placeCursor(Spot spot);
    void reportCursorSoon();
    void revealCursor();
    Marks cursorMarks() const;

    void paintAt(Cell place, Stroke stroke);
    void requestCross(Spot aim, bool wholeCell);
    void aimAnew(std::optional<Cell> place);

    Input m_input = Input::Moves;
    /// Its turn is the one last asked for, which a border overrules only while the cursor is there.
    Spot m_cursor;
    /// Until the cursor is placed, it keeps to the start of whichever puzzle is on show.
    bool m_isCursorAtHome = true;
    /// A screen reader hears of the cells once all else has settled: the board may be about to change, and
    /// Qt reports the focus of the whole board only after the focus event.
    QTimer m_report;
    bool m_hasCursorNews = false;
    bool m_keyboardUsedLast = false;
    bool m_inKeyStroke = false;
    std::optional<QPointF> m_pointer;

    /// Where the pointer or the cursor came last. It rests there once the timer has run out.
    std::optional<Cell> m_aimed;
    QTimer m_rest;

    Drag m_drag = Drag::None;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    QPointF m_pressPoint;
    QTimer m_longPress;
    /// From one finger to the other, as they last were.
    QLineF m_pinch;
    /// The cells that a Trace has passed over, or the last one of a Paint.
    std::vector<Cell> m_passed;
};

} // namespace flipwise
