#pragma once

#include "solver/text/board_text.h"

#include <QString>

namespace flipwise {

/// Reads JSON objects that have a board of digits: one, a list, or one on each line. Unlike a stored file, an
/// object may leave out its rule and goal. Nothing if the text is anything else.
std::optional<Boards> readJsonBoards(const QString &text, const ReadOptions &options);

} // namespace flipwise
