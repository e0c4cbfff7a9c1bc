#include "app/screens/home/home_page.h"

#include "app/lessons/lessons.h"
#include "app/levels/level_progress.h"
#include "app/session/daily_wording.h"
#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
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
    plaque->add(picture);
    if (!lines.isEmpty()) {
        plaque->column()->addSpacing(4);
        plaque->add(makeLabel(TextStyle::Muted, lines.join(u'\n')));
    }
    plaque->column()->insertStretch(1);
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
    addHeader(tr("Records"), tr("Three stars are for par, two for coming close, and one for any other win."),
              {home.upAction()});
    addCampaign();
    addDailies();
    addTotals();
    column()->addStretch(1);
    setFocusPolicy(Qt::TabFocus);
    setEntrance(this);
}

void RecordsPage::addCampaign()
{
    const auto levels = LevelCatalog::instance().levels();
    const std::vector<int> stars = starsOf(levels);
    const std::vector<Lesson> lessons = Lessons::all();
    TileGrid *grid = addGrid(7.5, TileGrid::Rows::Full);
    const auto add = [grid](const QString &name, qint64 part, qint64 whole) {
        addFigure(grid, name, QStringLiteral("%1 / %2").arg(part).arg(whole), shareOf(part, 0, whole));
    };
    add(tr("Stars"), starsOn(levels, records()), maxStars * std::ssize(levels));
    add(tr("Levels solved"), std::ssize(levels) - std::ranges::count(stars, 0), std::ssize(levels));
    add(tr("Perfect levels"), std::ranges::count(stars, maxStars), std::ssize(levels));
    add(tr("Lessons"),
        std::ranges::count_if(lessons,
                              [this](const Lesson &lesson) { return records().lessons.contains(lesson.id); }),
        std::ssize(lessons));
}

void RecordsPage::addDailies()
{
    const QDate today = session().today();
    addSection(tr("Daily streaks"), tr("The last two weeks"));
    TileGrid *grid = addGrid(10, TileGrid::Rows::Full);
    for (const Daily daily : earlyDailies) {
        std::vector<DayMark> marks;
        for (int ago = daysOnShow - 1; ago >= 0; --ago)
            marks.push_back(markOf(daily, today.addDays(-ago)));
        addFigure(grid, DailyWording::name(daily), tr("%n days", nullptr, records().streak(today)),
                  new Drawing({0, 10}, dayMarksArt(marks)),
                  {tr("Longest: %n days", nullptr, records().longestStreak())});
    }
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
