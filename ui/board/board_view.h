#pragma once

#include "ui/board/board_canvas.h"

namespace flipwise {

/// A board that turns the pointer and the keys into what the player meant. It changes no cell itself.
class BoardView : public BoardCanvas
{
    Q_OBJECT

public:
    /// What a click or Enter stands for.
    enum class Input { Nothing, Moves, Painting };

    explicit BoardView(QWidget *parent = nullptr);

    void setInput(Input input);

    /// The move under the keyboard's cursor.
    Move cursorMove() const;
    /// Also scrolls there, and makes the keyboard's preview the one on show.
    void setCursorMove(Move move);
    /// What Enter does.
    void activateCursor();

    /// Tells a screen reader.
    void announce(const QString &text);

    /// The preview and the cursor.
    Marks inputMarks() const override;

signals:
    void moveClicked(flipwise::Move move);
    void cursorActivated();
    /// `continues` is set for each cell of a stroke but the first.
    void cellPainted(flipwise::Cell cell, bool lit, bool continues);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    enum class Drag { None, ClickOrPan, Pan, Stroke };

    std::optional<Move> moveAt(QPointF point) const;
    void click(QPointF point);
    void continueStroke(QPointF to);
    bool moveCursor(const QKeyEvent &event);
    void typeCell(bool lit);
    void turnCursor();
    void revealCursor();

    Input m_input = Input::Moves;
    /// Its turn is the one last asked for, which a border overrules only while the cursor is there.
    Move m_cursor;
    bool m_keyboardUsedLast = false;
    std::optional<QPointF> m_pointer;

    Drag m_drag = Drag::None;
    QPointF m_dragPoint;
    bool m_strokeLit = false;
};

} // namespace flipwise
