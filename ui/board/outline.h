#pragma once

#include "ui/board/board_layout.h"

#include <QPainterPath>

namespace flipwise {

/// A rounded line around any cells, in as many pieces as they form. Where they reach around an edge, it takes
/// in their echoes on the rim. `inset` is in pitches.
QPainterPath outlineOf(const BoardLayout &layout, const std::vector<Cell> &cells, qreal inset = 0);

} // namespace flipwise
