#include "app/screens/home/home_page.h"

#include "app/game/level_progress.h"
#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "ui/home/plaque.h"
#include "ui/widgets/labels.h"

namespace flipwise {

namespace {

constexpr int daysOnShow = 14;

/// A large figure between its name and a picture, with some lines under them.
void addFigure(TileGrid *grid, const QString &name, const QString &figure, Drawing *picture,
               const QStringList &lines = {})
{
    auto *plaque = new Plaque;
    plaque->add(makeLabel(TextStyle::Muted, name));
    plaque->add(makeLabel(TextStyle::Figure, figure));
    if (picture)
        plaque->add(picture);
    if (!lines.isEmpty()) {
        plaque->column()->addSpacing(4);
        plaque->add(makeLabel(TextStyle::Muted, lines.join(u'\n')));
    }
    plaque->column()->addStretch(1);
    // So that Tab reads out each figure, and scrolls to it.
    plaque->setFocusPolicy(Qt::TabFocus);
    plaque->setAccessibleName(name + QStringLiteral(": ") + figure);
    plaque->setAccessibleDescription(lines.join(u'\n'));
    grid->addWidget(plaque);
}

Drawing *shareOf(qint64 strong, qint64 faint, qint64 whole)
{
    const auto share = [whole](qint64 part) {
        return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
    };
    return new Drawing({0, 6}, shareArt(share(strong), share(faint)));
}

} // namespace

RecordsPage::RecordsPage(HomeScreen &home) : HomePage(home)
{
    addHeader(tr("Records"),
              tr("Three stars are for par, two for coming close, and one for any other win. A crown is for "
                 "par without help."),
              {home.upAction()});
    addCampaign();
    addTechniques();
    addTimes();
    addTotals();
    addFormerLevels();
    column()->addStretch(1);
    setFocusPolicy(Qt::TabFocus);
    setEntrance(this);
}

void RecordsPage::addCampaign()
{
    const auto levels = LevelCatalog::instance().levels();
    const std::vector<int> stars = starsOf(levels);
    TileGrid *grid = addGrid(7.5, TileGrid::Rows::Full);
    const auto add = [grid](const QString &name, qint64 part, qint64 whole) {
        addFigure(grid, name, QStringLiteral("%1 / %2").arg(part).arg(whole), shareOf(part, 0, whole));
    };
    add(tr("Stars"), starsOn(levels, records()), maxStars * std::ssize(levels));
    add(tr("Levels solved"), std::ssize(levels) - std::ranges::count(stars, 0), std::ssize(levels));
    addFigure(grid, tr("Crowns"), locale().toString(records().crownCount()), nullptr);

    const QDate today = session().today();
    std::vector<DayMark> marks;
    for (QDate day = today.addDays(1 - daysOnShow); day <= today; day = day.addDays(1)) {
        marks.push_back(DayMark::Open);
        for (const Daily daily : dailiesOf(day))
            marks.back() = std::max(marks.back(), markOf(daily, day));
    }
    addFigure(grid, tr("Daily streak"), tr("%n days", nullptr, records().streak(today)),
              new Drawing({0, 10}, dayMarksArt(marks)),
              {tr("Longest: %n days", nullptr, records().longestStreak())});
}

void RecordsPage::addTechniques()
{
    addSection(tr("Techniques"), {},
               tr("Win a puzzle that needs a technique, without help, and you have mastered it."));
    TileGrid *grid = addGrid(9.5, TileGrid::Rows::Full);
    const auto chapters = LevelCatalog::instance().chapters();
    for (const Technique technique : allTechniques) {
        const QString id = QString::fromUtf8(keyword(technique));
        const bool isMastered = records().techniques.contains(id);
        addTile(grid, id, Tile::Form::Slim,
                {emblemArt(isMastered ? Emblem::Tick : Emblem::Book),
                 {},
                 ReasonWording::name(technique),
                 isMastered ? tr("Mastered") : tr("Lesson")},
                [this, &chapter = *std::ranges::find(chapters, id, &Chapter::lesson)] {
                    home().playLesson(chapter);
                });
    }
}

void RecordsPage::addTimes()
{
    addSection(tr("Best times"), tr("Dailies and new games, without help"));
    TileGrid *grid = addGrid(7.5, TileGrid::Rows::Full);
    for (int grade = 1; grade < givenGrade; ++grade) {
        const auto time = records().timesByGrade.find(grade);
        addFigure(grid, ReasonWording::gradeName(grade),
                  time == records().timesByGrade.end() ? QStringLiteral("–") : GameWording::duration(*time),
                  nullptr);
    }
}

void RecordsPage::addFormerLevels()
{
    QMap<QString, Best> former = records().levels();
    former.removeIf([](const auto &entry) { return LevelCatalog::instance().find(entry.key()) != nullptr; });
    if (former.isEmpty())
        return;
    int stars = 0;
    int crowns = 0;
    for (const Best &best : std::as_const(former)) {
        stars += best.stars;
        crowns += best.hasCrown ? 1 : 0;
    }
    addSection(tr("Levels of earlier versions"));
    TileGrid *grid = addGrid(7.5, TileGrid::Rows::Full);
    addFigure(grid, tr("Stars"), locale().toString(stars), nullptr);
    addFigure(grid, tr("Levels solved"), locale().toString(former.size()), nullptr);
    addFigure(grid, tr("Crowns"), locale().toString(crowns), nullptr);
}

void RecordsPage::addTotals()
{
    addSection(tr("Games won"));
    TileGrid *grid = addGrid(12, TileGrid::Rows::Full);
    for (const Rule rule : allRules) {
        const Totals totals = records().totals.value(rule);
        if (totals.wins == 0 && std::ranges::find(mainRules, rule) == mainRules.end())
            continue;
        addFigure(
            grid, PuzzleWording::ruleName(rule), locale().toString(totals.wins),
            shareOf(totals.wins - totals.assisted, totals.assisted, totals.wins),
            {tr("Alone: %1 · with help: %2")
                 .arg(locale().toString(totals.wins - totals.assisted), locale().toString(totals.assisted)),
             tr("Moves: %1 · time: %2")
                 .arg(locale().toString(totals.moves), GameWording::duration(totals.time))});
    }
}

} // namespace flipwise
