#include "app/levels/level_progress.h"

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

const Level &firstOpenLevel(const Records &records)
{
    const auto levels = LevelCatalog::instance().levels();
    const auto open = std::ranges::find_if(
        levels, [&](const Level &level) { return !records.bests.contains(levelKey(level.id)); });
    return open == levels.end() ? levels.front() : *open;
}

} // namespace flipwise
