#pragma once

// A BoardView as a screen reader sees it: a table of named lights, with the switches in further rows.

#include "solver/model/geometry.h"

#include <vector>

namespace flipwise {

class BoardView;

void installBoardAccessible();

void reportBoardReset(BoardView *view);
void noteBoardChange(BoardView *view, const std::vector<Cell> &places);
/// Reports each noted place that has a new name, and then the cursor's as the focus, if that is asked for.
/// It returns how many had a new name.
int reportBoardChanges(BoardView *view, bool withCursor);

} // namespace flipwise
