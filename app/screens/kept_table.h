#pragma once

#include "app/session/session.h"
#include "solver/methods/chase_table.h"
#include "ui/widgets/lookup_table.h"

namespace flipwise {

/// The chase table that the player has found in its lesson.
class KeptTable : public LookupTable
{
public:
    KeptTable() { setObjectName("keptTable"); }

    /// Shows or hides itself, for the session's game.
    void present(const Session &session);
    /// Whether the game has come to a last row that the table holds.
    bool hasMarkedLine() const { return m_hasMarkedLine; }

    static bool isFound(const Records &records);
    /// If the position is of the table's size, and wrong only in its last row, that row's entry is marked.
    static ChaseTable markedFor(const Puzzle &position);

private:
    bool m_hasMarkedLine = false;
};

} // namespace flipwise
