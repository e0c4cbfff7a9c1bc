#pragma once

#include <QKeyEvent>

namespace flipwise {

/// The key as the board means it. The top row is the digits even where the layout puts other signs there, as
/// on AZERTY, and the letters keep their places on layouts without Latin letters.
int boardKey(const QKeyEvent &event);

} // namespace flipwise
