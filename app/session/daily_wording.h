#pragma once

#include "app/session/session.h"

#include <QCoreApplication>

namespace flipwise {

/// Words for the daily puzzles.
class DailyWording
{
    Q_DECLARE_TR_FUNCTIONS(DailyWording)

public:
    /// Such as "Warm-up".
    static QString name(Daily daily);
    /// What to expect of a puzzle that is not yet won: its rule and size.
    static QString invitation(Daily daily, QDate day);
    /// "9 moves", where the records kept them.
    static QString outcome(const Best &result);
    /// How a day went, as a picture in emoji that gives no move away. Empty if none of its puzzles is won.
    static QString result(const Session &session, QDate day);
    static QString copied();
};

} // namespace flipwise
