#pragma once

#include "solver/text/board_text.h"

#include <QString>

namespace flipwise {

/// Reads objects of JSON that have a board: one, a list, or one after another. Unlike a stored file, an
/// object may leave out its rule and goal. Nothing if the text does not begin like one.
std::optional<Boards> readJsonBoards(const QString &text, const ReadOptions &options);

} // namespace flipwise
