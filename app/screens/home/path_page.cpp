#include "app/screens/home/home_page.h"

#include "app/game/level_progress.h"
#include "app/lessons/lessons.h"
#include "app/session/game_wording.h"
#include "ui/home/banner.h"

namespace flipwise {

PathPage::PathPage(HomeScreen &home, const Path &path, const Chapter *ended) : HomePage(home)
{
    addHeader(path.title(), path.idea(), {home.upAction()});
    if (ended)
        addEnding(*ended);
    else if (const Level *next = nextOpenLevel(path.levels, records()))
        addWayOn(*next);
    for (const Chapter &chapter : path.chapters)
        addChapter(chapter);
    column()->addStretch(1);
}

void PathPage::addEnding(const Chapter &chapter)
{
    const LevelCatalog &catalog = LevelCatalog::instance();
    const Level *next = catalog.next(chapter.levels.back());
    // The banner's stars are those that every level has.
    const int least = std::ranges::min(starsOf(chapter.levels));
    const auto celebrate = [this](int stars, const QString &title, const QString &caption) {
        column()->addWidget(new Banner(stars, title, caption));
        // A screen reader says it as the focus enters the page.
        setAccessibleName(title + u' ' + caption);
    };
    const Level *open = nextOpenLevel(catalog.levels(), records());
    if (!open)
        celebrate(maxStars, tr("You have solved every level!"), starCount(catalog.levels()));
    else if (least > 0)
        celebrate(least, least == maxStars ? tr("A perfect chapter!") : tr("Chapter complete!"),
                  chapter.title() + QStringLiteral(" · ") + starCount(chapter.levels));

    TileGrid *pictures = addGrid(5, TileGrid::Rows::Full);
    for (const Level &level : chapter.levels)
        pictures->addWidget(new Drawing({0, 5 * fontMetrics().height()}, artOf(level)));
    if (next || open) {
        addWayOn(next ? *next : *open);
        // At the end of a path, any other is as good a way on.
        if (&chapter.levels.back() == &catalog.pathOf(chapter.levels.back()).levels.back())
            addPaths();
        return;
    }
    addTile(column(), QStringLiteral("continue"), Tile::Form::Hero,
            {emblemArt(Emblem::Calendar), {}, tr("Calendar"), tr("Each day brings three new puzzles.")},
            [this] { home().showCalendar(); });
}

void PathPage::addChapter(const Chapter &chapter)
{
    addSection(chapter.title(), starCount(chapter.levels), chapter.idea());
    TileGrid *grid = addGrid(6.8, TileGrid::Rows::Even);
    if (!chapter.lesson.isEmpty()) {
        const bool isFinished = records().lessons.contains(chapter.lesson);
        addTile(grid, chapter.id, Tile::Form::Upright,
                {.picture = emblemArt(isFinished ? Emblem::Tick : Emblem::Book),
                 .title = Lessons::named(chapter.lesson).title,
                 .caption = isFinished ? tr("Lesson, finished") : tr("Lesson")},
                [this, &chapter] { home().playLesson(chapter); });
    }
    const Level *current = levelOf(session().game().origin());
    for (const Level &level : chapter.levels) {
        const Best best = records().bests.value(levelKey(level.id));
        Tile *tile = addTile(grid, level.id, Tile::Form::Upright,
                             {.picture = artOf(level),
                              .title = tr("Level %1").arg(level.number),
                              .caption = best.stars > 0 ? level.name() : QString(),
                              .stars = best.stars,
                              .hasCrown = best.hasCrown},
                             [this, &level] { session().launcher().playLevel(level); });
        tile->setToolTip(GameWording::best(best, session().settings().showsClock()));
        tile->setStressed(&level == current);
    }
}

GalleryPage::GalleryPage(HomeScreen &home) : HomePage(home)
{
    const LevelCatalog &catalog = LevelCatalog::instance();
    addHeader(tr("Gallery"), tr("Each level that you win adds its picture."), {home.upAction()});
    setFocusPolicy(Qt::TabFocus);
    for (const Path &path : catalog.paths()) {
        const std::vector<int> stars = starsOf(path.levels);
        addSection(path.title(), tr("%1 of %n pictures", nullptr, static_cast<int>(stars.size()))
                                     .arg(std::ssize(stars) - std::ranges::count(stars, 0)));
        TileGrid *grid = addGrid(8, TileGrid::Rows::Even);
        for (const Level &level : path.levels) {
            if (starsOn({&level, 1}, records()) > 0) {
                addTile(grid, level.id, Tile::Form::Framed, {.picture = artOf(level), .title = level.name()},
                        [this, &level] { session().launcher().playLevel(level); });
            }
        }
    }
    column()->addStretch(1);
    if (!entrance())
        setEntrance(this);
}

} // namespace flipwise
