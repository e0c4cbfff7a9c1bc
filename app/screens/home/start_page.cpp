#include "app/screens/home/home_page.h"

#include "app/levels/level_progress.h"
#include "app/screens/screens.h"
#include "app/session/game_wording.h"

namespace flipwise {

namespace {

/// A level from its later half, but no blank one.
const Level &coverOf(const Chapter &chapter)
{
    for (const Level &level : chapter.levels.subspan(chapter.levels.size() / 2)) {
        const Board &board = level.puzzle.board;
        if (level.puzzle.goal == Goal::Picture || (board.litCount() > 0 && board != board.filled(1)))
            return level;
    }
    return chapter.levels.front();
}

} // namespace

StartPage::StartPage(HomeScreen &home) : HomePage(home)
{
    setAccessibleName(home.name());
    addContinue();
    addWays();
    addToday();
    addChapters();
    column()->addStretch(1);
}

void StartPage::addContinue()
{
    const Game &game = session().game();
    if (game.isSolved()) {
        const Level *level = levelOf(game.origin());
        const Level *next = level ? LevelCatalog::instance().next(*level) : nullptr;
        addWayOn(next ? *next : firstOpenLevel(records()));
        return;
    }
    QString caption = GameWording::subtitle(game);
    if (game.moveCount() > 0)
        caption += QStringLiteral(" · ") + tr("%n moves", nullptr, game.moveCount());
    addTile(column(), QStringLiteral("continue"), Tile::Form::Hero,
            {boardArt(game.position()), tr("Continue"), GameWording::title(game.origin()), caption},
            [this] { home().screens().showGame(); });
}

void StartPage::addWays()
{
    TileGrid *grid = addGrid(13, TileGrid::Rows::Full);
    const auto addWay = [&](const char *action, Emblem emblem, const QString &title) {
        addTile(grid, QString::fromLatin1(action), Tile::Form::Slim,
                {.picture = emblemArt(emblem), .title = title},
                [this, action] { home().screens().action(action)->trigger(); });
    };
    addWay("newGame", Emblem::New, tr("New puzzle"));
    addWay("editor", Emblem::Pencil, tr("Solve your own"));
    addWay("unfinished", Emblem::Stack, tr("Unfinished games"));
    addWay("records", Emblem::Cup, tr("Records"));
}

void StartPage::addToday()
{
    const QDate today = session().today();
    addSection(tr("Today’s puzzles"), locale().toString(today));
    TileGrid *grid = addGrid(13, TileGrid::Rows::Full);
    const int streak = records().streak(today);
    for (const Daily daily : earlyDailies)
        addDaily(grid, daily, today);
    addTile(grid, QStringLiteral("calendar"), Tile::Form::Wide,
            {.picture = emblemArt(Emblem::Calendar),
             .title = tr("Calendar"),
             .caption = streak > 0 ? tr("Streak: %n days", nullptr, streak) : tr("Play past days")},
            [this] { home().showCalendar(); });
}

void StartPage::addChapters()
{
    const LevelCatalog &catalog = LevelCatalog::instance();
    const Level *level = levelOf(session().game().origin());
    const Chapter &current = catalog.chapterOf(level ? *level : firstOpenLevel(records()));
    addSection(tr("Chapters"), starCount(catalog.levels()));
    TileGrid *grid = addGrid(14.5, TileGrid::Rows::Ragged);
    for (const Chapter &chapter : catalog.chapters()) {
        Tile *tile = addTile(grid, chapter.id, Tile::Form::Wide,
                             {.picture = artOf(coverOf(chapter)),
                              .lead = chapter.lesson.isEmpty() ? QString() : tr("With a lesson"),
                              .title = chapter.title(),
                              .caption = starCount(chapter.levels),
                              .progress = starsOf(chapter.levels)},
                             [this, &chapter] { home().showChapter(chapter); });
        tile->setToolTip(chapter.idea());
        tile->setStressed(&chapter == &current);
    }
}

} // namespace flipwise
