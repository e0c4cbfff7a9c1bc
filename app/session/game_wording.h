#pragma once

#include "app/session/session.h"

#include <QCoreApplication>

namespace flipwise {

/// Words for games, wins and records.
class GameWording
{
    Q_DECLARE_TR_FUNCTIONS(GameWording)

public:
    /// "Level 12", "Daily puzzle", or a board's own title.
    static QString title(const Origin &origin);
    static QString subtitle(const Game &game);
    /// What a level has to teach, if anything.
    static QString lesson(const Origin &origin);
    /// For the button that follows a win.
    static QString nextPuzzle(const Origin &origin, const Records &records);

    static QString winHeading(Score score);
    static QString winDetails(const Session &session);
    /// Empty if no number of moves is on record.
    static QString best(const Best &best, bool withTime);

    /// "0:41", "1:02:03"
    static QString duration(std::chrono::milliseconds time);
};

} // namespace flipwise
