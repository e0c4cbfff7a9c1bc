#pragma once

#include "app/screens/play/reason_frames.h"
#include "ui/widgets/card.h"

namespace flipwise {

/// What a hint, the coach or the review has to show.
struct Guidance
{
    Info info;
    Marks marks;
    /// Shown one at a time, with their text after the body.
    ReasonFrames frames;
    /// The board that the frames speak of, if it is not the one on show.
    std::optional<Puzzle> earlier;
    /// Offers to undo until this many moves are left.
    std::optional<int> undoTo;
    /// It speaks of a plan, so the card tells how the search for a better one stands.
    bool showsSearch = false;
};

} // namespace flipwise
