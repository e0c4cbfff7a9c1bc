#pragma once

#include "app/screens/screens.h"

class QGridLayout;

namespace flipwise {

/// Every key of the window, screen by screen. It is read from the actions, so it cannot fall behind them.
class KeyList : public QWidget
{
    Q_OBJECT

public:
    explicit KeyList(const Screens &screens);

private:
    void addHeading(const QString &text);
    void addLine(const QString &keys, const QString &meaning);
    void addActions(const QString &heading, QList<QAction *> actions);

    QGridLayout *m_grid;
};

} // namespace flipwise
