#pragma once

#include "app/game/records.h"
#include "app/levels/level_catalog.h"

namespace flipwise {

/// Null for a game that is no level.
const Level *levelOf(const Origin &origin);

/// The stars earned on these levels.
int starsOn(std::span<const Level> levels, const Records &records);

/// Where to go on: the first level without a star, or the very first if all have one.
const Level &firstOpenLevel(const Records &records);

} // namespace flipwise
