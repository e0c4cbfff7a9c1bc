#pragma once

#include "app/session/session.h"

#include <QCoreApplication>

namespace flipwise {

/// Words for the daily puzzles.
class DailyWording
{
    Q_DECLARE_TR_FUNCTIONS(DailyWording)

public:
    /// "Plus", "Trio" or "Logic"
    static QString name(Daily daily);
    /// What to expect of a puzzle that is not yet won: its size, and its par or grade.
    static QString invitation(Daily daily, QDate day);
    /// "9 moves", or that it took help.
    static QString outcome(const Best &result);
    /// A few lines on how a day went, which give no move away. Empty if none of its puzzles is won.
    static QString result(const Session &session, QDate day);
    static QString copied();
};

} // namespace flipwise
