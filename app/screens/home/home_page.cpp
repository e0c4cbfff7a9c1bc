#include "app/screens/home/home_page.h"

#include "app/formats/daily_puzzle.h"
#include "app/game/level_progress.h"
#include "app/lessons/lessons.h"
#include "app/screens/screens.h"
#include "app/session/daily_wording.h"
#include "app/session/game_wording.h"

namespace flipwise {

namespace {

/// It stands for the kind of puzzle, and gives nothing away.
Art signOf(Daily daily, QDate day)
{
    const Rule rule = dailyRecipe(daily, day).blank.rule();
    Puzzle sign{{rule}, Goal::Off, Board({3, 3})};
    sign.apply(sign.layout().moveAt({{1, 1}, sign.layout().turns().back()}));
    return signArt(sign, rule == Rule::Trio ? Hue::Blue : Hue::Amber);
}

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
                   {artOf(level), tr("Next: level %1").arg(level.number),
                    LevelCatalog::instance().pathOf(level).title() + QStringLiteral(" · ") + chapter.title(),
                    chapter.idea()},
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

void HomePage::addPaths()
{
    const LevelCatalog &catalog = LevelCatalog::instance();
    addSection(tr("Paths"), starCount(catalog.levels()));
    TileGrid *grid = addGrid(7.4, TileGrid::Rows::Ragged);
    const bool isTall = home().screens().stage().height() > 40 * fontMetrics().height();
    for (std::size_t index = 0; const Path &path : catalog.paths()) {
        const Level *next = nextOpenLevel(path.levels, records());
        Tile *tile = addTile(grid, path.id, isTall ? Tile::Form::Framed : Tile::Form::Upright,
                             {.picture = signOfPath(index++),
                              .title = path.isOptional ? tr("%1 (optional)").arg(path.title()) : path.title(),
                              .caption = next ? tr("Level %1").arg(next->number) : starCount(path.levels),
                              .progress = starsOf(path.levels)},
                             [this, &path] { home().showPath(path); });
        tile->setToolTip(path.idea());
    }
}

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

} // namespace flipwise
