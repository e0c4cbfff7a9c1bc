#pragma once

#include "solver/model/move.h"

#include <vector>

namespace flipwise {

/// The one notice that something is different now. It is sent once all is consistent again.
struct Change
{
    enum class Kind {
        /// Another game is in play, or the player has asked for this one again.
        Begun,
        /// By a move, an undo, a redo or a restart.
        Moved,
        /// Moves were crossed out, or crosses taken away.
        Crossed,
        /// The editor's drawing.
        Drawn,
        /// Anything else: help, the clock, what a search knows, the records or the settings.
        Other,
    };

    Kind kind = Kind::Other;
    /// Kind::Moved only. Making these moves turns the last position into this one, after an undo too.
    std::vector<Move> moves;
};

} // namespace flipwise
