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

    /// Shows itself only where the session's game has been chased down to a last row that it holds, and until
    /// the chase begins again.
    void present(const Session &session, bool hasRoom);

    /// If the position is of the table's size, and wrong only in its last row, that row's entry is marked.
    static ChaseTable markedFor(const Puzzle &position);
};

} // namespace flipwise
