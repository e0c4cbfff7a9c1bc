#pragma once

#include "solver/reasons/reason_step.h"
#include "ui/board/mark.h"

/// A step of reasoning is drawn in frames, one for each of ReasonWording::lines().
namespace flipwise {

Marks reasonMarks(const ReasonStep &step, int frame);

/// The moves that a trial has supposed before this frame. Its words speak of the board after them.
std::vector<Move> supposedMoves(const ReasonStep &step, int frame);

} // namespace flipwise
