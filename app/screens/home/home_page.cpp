#include "app/screens/home/home_page.h"

#include "app/game/level_progress.h"
#include "app/game/random_puzzle.h"
#include "app/lessons/lessons.h"
#include "app/session/daily_wording.h"

namespace flipwise {

namespace {

/// It stands for the kind of puzzle, and gives nothing away.
Art signOf(Daily daily, QDate day)
{
    const Rule rule = dailyRecipe(daily, day).blank.rule();
    Puzzle sign{{rule}, Goal::Off, Board({3, 3})};
    sign.apply(sign.layout().moveAt({{1, 1}, sign.layout().turns().back()}));
    return signArt(sign, std::array{Hue::Green, Hue::Amber, Hue::Red}.at(slotOf(daily)));
}

} // namespace

Tile *HomePage::addWayOn(const Level &level)
{
    const Chapter &chapter = LevelCatalog::instance().chapterOf(level);
    if (isLessonDue(level)) {
        const Lesson lesson = Lessons::named(chapter.lesson);
        return addTile(column(), QStringLiteral("continue"), Tile::Form::Hero,
                       {emblemArt(Emblem::Book), tr("Next: a lesson"), lesson.title, lesson.idea},
                       [this, &chapter] { m_home.playLesson(chapter); });
    }
    return addTile(column(), QStringLiteral("continue"), Tile::Form::Hero,
                   {artOf(level), tr("Next: level %1").arg(level.number), level.name(),
                    chapter.title() + QStringLiteral(" · ") + chapter.idea()},
                   [this, &level] { session().launcher().playLevel(level); });
}

Tile *HomePage::addDaily(QBoxLayout *to, Daily daily, QDate day)
{
    const std::optional<Best> result = records().resultOf(daily, day);
    return addTile(to, QString::fromUtf8(keyword(daily)), Tile::Form::Wide,
                   {.picture = signOf(daily, day),
                    .title = DailyWording::name(daily),
                    .caption = result ? DailyWording::outcome(*result) : DailyWording::invitation(daily, day),
                    .stars = result ? result->stars : 0,
                    .hasCrown = result && result->hasCrown},
                   [this, daily, day] { session().launcher().playDaily(daily, day); });
}

Art HomePage::artOf(const Level &level) const
{
    const Puzzle &puzzle = level.puzzle;
    if (starsOn({&level, 1}, records()) > 0)
        return mosaicArt(puzzle, level.picture.empty() ? mosaicOf(puzzle) : level.picture);
    return boardArt(puzzle);
}

bool HomePage::isLessonDue(const Level &level) const
{
    const Chapter &chapter = LevelCatalog::instance().chapterOf(level);
    return &level == &chapter.levels.front() && !chapter.lesson.isEmpty()
           && !records().lessons.contains(chapter.lesson);
}

DayMark HomePage::markOf(Daily daily, QDate day) const
{
    const std::optional<Best> result = records().resultOf(daily, day);
    if (!result)
        return DayMark::Open;
    return result->movesAlone ? DayMark::Alone : DayMark::Helped;
}

std::vector<int> HomePage::starsOf(std::span<const Level> levels) const
{
    std::vector<int> stars;
    for (const Level &level : levels)
        stars.push_back(starsOn({&level, 1}, records()));
    return stars;
}

QString HomePage::starCount(std::span<const Level> levels) const
{
    return tr("%1 of %n stars", nullptr, maxStars * static_cast<int>(levels.size()))
        .arg(starsOn(levels, records()));
}

} // namespace flipwise
