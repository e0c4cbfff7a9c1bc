#pragma once

#include "app/screens/screen.h"

namespace flipwise {

class Stepper;

/// Where the game stands among the boards of a pack or the levels of a chapter, and the way to its
/// neighbours.
class SeriesRow : public QObject
{
    Q_OBJECT

public:
    SeriesRow(Screen &screen, Session &session);

    /// It is added to no layout.
    QWidget *widget() const;
    /// In a low window a chapter is left out, as Home shows it too, and a pack gives way to a hint.
    void present(bool isRoomy, bool hasHint);

private:
    void step(int distance);

    Session &m_session;
    QAction *m_previous;
    QAction *m_next;
    Stepper *m_stepper;
};

} // namespace flipwise
