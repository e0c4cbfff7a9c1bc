#pragma once

#include "ui/look/glyphs.h"

#include <QToolButton>

namespace flipwise {

/// A button that is named, enabled and shown as its action is. A click leaves the focus where it was.
class ActionButton : public QToolButton
{
    Q_OBJECT

public:
    enum class Look { Plain, Primary };

    explicit ActionButton(QAction *action, Look look = Look::Plain);
    /// Shows the glyph in place of the action's text.
    ActionButton(QAction *action, Glyph glyph, Look look = Look::Plain);

protected:
    void actionEvent(QActionEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void followAction();

    QIcon m_icon;
};

} // namespace flipwise
