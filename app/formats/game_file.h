#pragma once

#include "app/formats/game_state.h"
#include "app/formats/stored_file.h"

namespace flipwise {

// The .flipwise file, as docs/formats.md describes it.

inline constexpr QLatin1String gameFileSuffix("flipwise");

/// By its suffix.
bool isGameFile(const QString &path);

/// In the oldest version that can hold the game.
QByteArray encodeGame(const GameState &state);
/// Every move is checked, so the state is safe to load. It gets a new id.
Stored<GameState> decodeGame(const QByteArray &bytes);
Stored<GameState> readGame(const QString &path);
/// Returns the reason if it fails. A game that would be over the limit gives up its undo steps, but no move.
std::optional<QString> writeGame(const QString &path, const GameState &state,
                                 qint64 limitInBytes = StoredFile::limitInBytes);

} // namespace flipwise
