#pragma once

#include "solver/model/move.h"

#include <vector>

namespace flipwise {

/// The one notice that something is different now. It is sent once all is consistent again.
struct Change
{
    enum class Kind {
        /// Nothing has changed, but the listener has just been turned to. The session never sends it.
        Shown,
        /// Another game is in play, or the player has asked for this one again.
        Begun,
        /// The game's moves. A restart, and undoing one, change its crosses as well.
        Moved,
        /// The game's crosses alone.
        Crossed,
        /// The game has had its first help.
        Helped,
        /// The game's clock has started or stopped.
        Clocked,
        /// A search has begun on request, found more, or ended.
        Searched,
        /// The records, other than by a win in this game.
        Recorded,
        /// The list of unfinished games, as the player has removed one or put it back.
        Listed,
        /// The editor's drawing.
        Drawn,
        /// A setting.
        Configured,
    };

    enum class Cause {
        Play,
        /// A move was played which took earlier ones back, so that fewer stand.
        TakeBack,
        Undo,
        Redo,
        Restart,
    };

    Kind kind = Kind::Shown;
    /// Kind::Moved and Kind::Crossed only.
    Cause cause = Cause::Play;
    /// Kind::Moved only. Making these moves turns the last position into this one, after an undo too.
    std::vector<Move> moves;
};

} // namespace flipwise
