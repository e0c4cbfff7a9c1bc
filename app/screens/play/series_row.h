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
    /// A chapter can be left out, as Home shows it too.
    void present(bool withChapter);

private:
    void step(int distance);

    Session &m_session;
    QAction *m_previous;
    QAction *m_next;
    Stepper *m_stepper;
};

} // namespace flipwise
