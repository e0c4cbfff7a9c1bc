#pragma once

#include "app/session/session.h"
#include "solver/methods/chase_table.h"
#include "ui/panels/side_panel.h"
#include "ui/widgets/lookup_table.h"

namespace flipwise {

/// The chase table that the player has found in its lesson. It shows itself beside each game that it fits.
class KeptTable : public LookupTable
{
public:
    /// The panel scrolls to it when a move leaves a last row to look up.
    KeptTable(const Session &session, SidePanel &panel);

    static bool isFound(const Records &records);
    /// If the position is of the table's size, and wrong only in its last row, that row's entry is marked.
    static ChaseTable markedFor(const Puzzle &position);

private:
    void follow(const Session &session);
};

} // namespace flipwise
