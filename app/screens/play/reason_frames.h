#pragma once

#include "solver/model/puzzle.h"
#include "solver/reasons/reason_step.h"
#include "ui/board/mark.h"

#include <QString>

namespace flipwise {

/// One picture of a reason, with its words.
struct ReasonFrame
{
    /// The ghost moves of a trial so far. The picture is of the board after them.
    std::vector<Move> supposed;
    Marks marks;
    /// Beside the picture.
    QString text;
    /// Without it: for a screen reader.
    QString spoken;

    friend bool operator==(const ReasonFrame &, const ReasonFrame &) = default;
};

using ReasonFrames = std::vector<ReasonFrame>;

/// Of a chain in which only the last step plays: one frame a step, and several for a trial. What a step rules
/// out stays crossed in the later frames.
ReasonFrames framesOf(const Puzzle &puzzle, const std::vector<ReasonStep> &steps);

} // namespace flipwise
