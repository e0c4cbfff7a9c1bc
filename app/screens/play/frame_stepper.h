#pragma once

#include "app/screens/play/guidance.h"
#include "app/screens/screen.h"

namespace flipwise {

class BoardPicture;
class Stepper;

/// Lets an InfoCard step through the frames of a reason.
class FrameStepper : public QObject
{
    Q_OBJECT

public:
    FrameStepper(Screen &screen, InfoCard &card);

    /// What the board and the card are to show of some guidance, at the frame that the player has reached.
    struct View
    {
        Info info;
        /// The same for a screen reader.
        QString spoken;
        Marks marks;
        /// Ghost moves, for the board to show as made.
        std::vector<Move> supposed;
        /// Whether the card holds a small board of its own.
        bool hasPicture = false;
    };

    /// Other frames than the last time start from their first.
    View present(const Guidance &guidance);

private:
    void step(int distance);

    Screen &m_screen;
    QAction *m_previous;
    QAction *m_next;
    Stepper *m_stepper;
    BoardPicture *m_picture;
    ReasonFrames m_frames;
    int m_index = 0;
};

} // namespace flipwise
