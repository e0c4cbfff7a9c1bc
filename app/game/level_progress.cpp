#include "app/game/level_progress.h"

namespace flipwise {

const Level *levelOf(const Origin &origin)
{
    return origin.kind == Origin::Kind::Level ? LevelCatalog::instance().find(origin.name) : nullptr;
}

int starsOn(std::span<const Level> levels, const Records &records)
{
    int stars = 0;
    for (const Level &level : levels)
        stars += records.bests.value(levelKey(level.id)).stars;
    return stars;
}

const Level *nextOpenLevel(std::span<const Level> levels, const Records &records)
{
    const auto open = std::ranges::find_if(
        levels, [&](const Level &level) { return !records.bests.contains(levelKey(level.id)); });
    return open == levels.end() ? nullptr : &*open;
}

const Level &firstOpenLevel(const Records &records)
{
    const LevelCatalog &catalog = LevelCatalog::instance();
    const Level *open = nextOpenLevel(catalog.levels(), records);
    return open ? *open : catalog.first();
}

} // namespace flipwise
