#include "app/game/level_progress.h"

namespace flipwise {

const Level *levelOf(const Origin &origin)
{
    return origin.kind == Origin::Kind::Level ? LevelCatalog::instance().find(origin.name) : nullptr;
}

QString levelStars(Rule rule, const Records &records)
{
    const auto levels = LevelCatalog::instance().levels(rule);
    int stars = 0;
    for (const Level &level : levels)
        stars += records.bests.value(levelKey(level.id)).stars;
    return QStringLiteral("%1 / %2").arg(stars).arg(maxStars * levels.size());
}

const Level &firstOpenLevel(Rule rule, const Records &records)
{
    const auto levels = LevelCatalog::instance().levels(rule);
    const auto open = std::ranges::find_if(
        levels, [&](const Level &level) { return !records.bests.contains(levelKey(level.id)); });
    return open == levels.end() ? levels.front() : *open;
}

} // namespace flipwise
