#include "app/screens/home/home_page.h"

#include "app/lessons/lessons.h"
#include "app/levels/level_progress.h"
#include "app/session/game_wording.h"
#include "ui/home/banner.h"

namespace flipwise {

ChapterPage::ChapterPage(HomeScreen &home, const Chapter &chapter, Occasion occasion)
    : HomePage(home), m_chapter(chapter)
{
    addHeader(chapter.title(), chapter.idea(), {home.upAction()});
    if (occasion == Occasion::End)
        addEnding();
    else if (!chapter.lesson.isEmpty())
        addLesson();
    addLevels(occasion == Occasion::Visit);
    column()->addStretch(1);
}

void ChapterPage::addEnding()
{
    const LevelCatalog &catalog = LevelCatalog::instance();
    const Level *next = catalog.next(m_chapter.levels.back());
    // The banner's stars are those that every level has.
    const int least = std::ranges::min(starsOf(m_chapter.levels));
    const auto celebrate = [this](int stars, const QString &title, const QString &caption) {
        column()->addWidget(new Banner(stars, title, caption));
        // A screen reader says it as the focus enters the page.
        setAccessibleName(title + u' ' + caption);
    };
    if (!next && std::ranges::min(starsOf(catalog.levels())) > 0)
        celebrate(maxStars, tr("You have solved every level!"), starCount(catalog.levels()));
    else if (least > 0)
        celebrate(least, least == maxStars ? tr("A perfect chapter!") : tr("Chapter complete!"),
                  starCount(m_chapter.levels));

    const Level &open = firstOpenLevel(records());
    if (next || starsOn({&open, 1}, records()) == 0) {
        addWayOn(next ? *next : open);
        return;
    }
    addTile(column(), QStringLiteral("continue"), Tile::Form::Hero,
            {emblemArt(Emblem::Calendar), {}, tr("Calendar"), tr("Each day brings three new puzzles.")},
            [this] { home().showCalendar(); });
}

void ChapterPage::addLesson()
{
    const Lesson lesson = Lessons::named(m_chapter.lesson);
    const bool isFinished = records().lessons.contains(lesson.id);
    addTile(column(), QStringLiteral("lesson"), Tile::Form::Wide,
            {emblemArt(isFinished ? Emblem::Tick : Emblem::Book),
             isFinished ? tr("Lesson, finished") : tr("Lesson"), lesson.title, lesson.idea},
            [this] { home().playLesson(m_chapter); });
}

void ChapterPage::addLevels(bool isEntrance)
{
    const auto levels = m_chapter.levels;
    const Level *current = levelOf(session().game().origin());
    const std::vector<int> stars = starsOf(levels);
    const bool isPlaying = current && &LevelCatalog::instance().chapterOf(*current) == &m_chapter;
    const Level &wanted = isPlaying ? *current : levels[std::ranges::min_element(stars) - stars.begin()];
    // Whoever is new to the chapter is led to its lesson.
    const bool isLessonDue = !m_chapter.lesson.isEmpty() && !records().lessons.contains(m_chapter.lesson)
                             && !isPlaying && starsOn(levels, records()) == 0;

    addSection(tr("Levels"), starCount(levels));
    TileGrid *grid = addGrid(8, TileGrid::Rows::Ragged);
    for (const Level &level : levels) {
        const Best best = records().bests.value(levelKey(level.id));
        Tile *tile = addTile(grid, level.id, Tile::Form::Upright,
                             {.picture = artOf(level),
                              .lead = tr("Level %1").arg(level.number),
                              .title = level.name(),
                              .caption = tr("Par %1").arg(level.par),
                              .stars = best.stars},
                             [this, &level] { session().launcher().playLevel(level); });
        tile->setToolTip(GameWording::best(best, session().settings().showsClock()));
        tile->setStressed(isEntrance && &level == current);
        if (isEntrance && !isLessonDue && &level == &wanted)
            setEntrance(tile);
    }
}

} // namespace flipwise
