#pragma once

#include "ui/board/board_layout.h"
#include "ui/look/theme.h"

#include <QRegion>

namespace flipwise {

/// The room that row and column numbers need beside a board.
inline constexpr int rulerBreadth = 26;

/// Where paintRulers() draws.
QRegion rulersExtent(const BoardLayout &layout, const QRectF &area);

/// Numbers the rows and columns, as many as fit. They keep to the edges of the area when the board is larger,
/// and those of `stressed` stand out.
void paintRulers(QPainter &painter, const BoardLayout &layout, const QRectF &area, const Theme &theme,
                 std::optional<Cell> stressed = {});

} // namespace flipwise
