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

const Level *nextInChapter(const Level &level, const Records &records)
{
    const auto levels = LevelCatalog::instance().chapterOf(level).levels;
    const auto next = std::ranges::find_if(levels, [&](const Level &other) {
        return other.number > level.number && !records.bests.value(levelKey(other.id)).hasCrown;
    });
    return next == levels.end() ? nullptr : &*next;
}

const Level &firstOpenLevel(const Records &records)
{
    const LevelCatalog &catalog = LevelCatalog::instance();
    const Level *open = nextOpenLevel(catalog.levels(), records);
    return open ? *open : catalog.first();
}

} // namespace flipwise
