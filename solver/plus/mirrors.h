#pragma once

#include "solver/plus/colour_walk.h"

namespace flipwise::plus {

/// On a board that is its own mirror image, the mirror image of a solution is one too, with as many taps on
/// each class. So of the choices for side 0 that are images of each other, the walk needs only the first.
/// Call this once the floors are made, which need them all.
void dropMirrorImages(const Board &wrong, const SolutionSpace &space, ListedColour &listed,
                      const Budget &budget);

} // namespace flipwise::plus
