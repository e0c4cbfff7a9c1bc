#include "app/screens/home/home_page.h"

#include "app/game/level_progress.h"
#include "app/screens/screens.h"
#include "app/session/game_wording.h"

namespace flipwise {

namespace {

/// A sign for each path, in their order.
Art signOfPath(std::size_t index)
{
    const auto sign = [](const std::vector<std::string> &rows, Hue hue, Tiles tiles = Tiles::Square) {
        return signArt({{.tiles = tiles}, Goal::Off, Board::fromRows(rows)}, hue);
    };
    const std::array signs{sign({"001", "011", "111"}, Hue::Green), sign({"010", "111", "010"}, Hue::Amber),
                           sign({"000", "100", "110"}, Hue::Blue),
                           sign({"_10", "011", "10_"}, Hue::Violet, Tiles::Hex),
                           sign({"000", "101", "111"}, Hue::Red)};
    return signs.at(index % signs.size());
}

} // namespace

StartPage::StartPage(HomeScreen &home) : HomePage(home)
{
    setAccessibleName(home.name());
    addContinue();
    addPaths();
    addToday();
    addWays();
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
    column()->addSpacing(6);
    TileGrid *grid = addGrid(9.5, TileGrid::Rows::Ragged);
    const auto addWay = [&](const char *name, Emblem emblem, const QString &title, std::function<void()> go) {
        addTile(grid, QString::fromLatin1(name), Tile::Form::Slim,
                {.picture = emblemArt(emblem), .title = title}, std::move(go));
    };
    const Actions &actions = home().actions();
    addWay("newGame", Emblem::New, tr("New game"), [&actions] { actions.newGame->trigger(); });
    addWay("editor", Emblem::Pencil, tr("Solve your own"), [&actions] { actions.editor->trigger(); });
    addWay("unfinished", Emblem::Stack, tr("Unfinished games"), [this] { home().showUnfinished(); });
    addWay("gallery", Emblem::Picture, tr("Gallery"), [this] { home().showGallery(); });
    addWay("records", Emblem::Cup, tr("Records"), [this] { home().showRecords(); });
}

void StartPage::addToday()
{
    const QDate today = session().today();
    addSection(tr("Today’s puzzles"), locale().toString(today));
    TileGrid *grid = addGrid(13, TileGrid::Rows::Full);
    const int streak = records().streak(today);
    for (const Daily daily : dailiesOf(today))
        addDaily(grid, daily, today);
    addTile(grid, QStringLiteral("calendar"), Tile::Form::Wide,
            {.picture = emblemArt(Emblem::Calendar),
             .title = tr("Calendar"),
             .caption = streak > 0 ? tr("Streak: %n days", nullptr, streak) : tr("Play past days")},
            [this] { home().showCalendar(); });
}

void StartPage::addPaths()
{
    const LevelCatalog &catalog = LevelCatalog::instance();
    addSection(tr("Paths"), starCount(catalog.levels()));
    TileGrid *grid = addGrid(9.5, TileGrid::Rows::Ragged);
    for (std::size_t index = 0; const Path &path : catalog.paths()) {
        const Level *next = nextOpenLevel(path.levels, records());
        Tile *tile = addTile(
            grid, path.id, Tile::Form::Upright,
            {.picture = signOfPath(index++),
             .title = path.isOptional ? tr("%1 (optional)").arg(path.title()) : path.title(),
             .caption = next ? tr("Next: %1").arg(catalog.chapterOf(*next).title()) : starCount(path.levels),
             .progress = starsOf(path.levels)},
            [this, &path] { home().showPath(path); });
        tile->setToolTip(path.idea());
    }
}

} // namespace flipwise
