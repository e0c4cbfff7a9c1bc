#pragma once

#include "app/game/records.h"
#include "app/levels/level_catalog.h"

namespace flipwise {

/// Null for a game that is no level.
const Level *levelOf(const Origin &origin);

/// The stars earned on these levels.
int starsOn(std::span<const Level> levels, const Records &records);

/// The first of these levels that is not won, or null.
const Level *nextOpenLevel(std::span<const Level> levels, const Records &records);
/// The next level of its chapter that has no crown yet, or null.
const Level *nextInChapter(const Level &level, const Records &records);
/// Where to go on: the first of all levels that is not won, or else the very first.
const Level &firstOpenLevel(const Records &records);

} // namespace flipwise
