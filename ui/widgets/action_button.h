#pragma once

#include <QToolButton>

namespace flipwise {

/// A button that is named, enabled and shown as its action is. A click leaves the focus where it was.
class ActionButton : public QToolButton
{
    Q_OBJECT

public:
    enum class Look { Plain, Primary };

    explicit ActionButton(QAction *action, Look look = Look::Plain);

protected:
    void actionEvent(QActionEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void followAction();
};

} // namespace flipwise
