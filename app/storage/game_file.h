#pragma once

#include "app/game/game_state.h"
#include "app/storage/stored_file.h"

namespace flipwise {

// The .flipwise file, as docs/formats.md describes it.

inline constexpr QLatin1String gameFileSuffix("flipwise");

/// By its suffix.
bool isGameFile(const QString &path);

QByteArray encodeGame(const GameState &state);
/// Every move is checked, so the state is safe to load. It gets a new id.
Stored<GameState> decodeGame(const QByteArray &bytes);
Stored<GameState> readGame(const QString &path);

} // namespace flipwise
