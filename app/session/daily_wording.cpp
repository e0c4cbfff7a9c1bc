#include "app/session/daily_wording.h"

#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "solver/generate/logic.h"

namespace flipwise {

QString DailyWording::name(Daily daily)
{
    if (daily == Daily::Logic)
        return tr("Logic");
    return PuzzleWording::ruleName(daily == Daily::Trio ? Rule::Trio : Rule::Plus);
}

QString DailyWording::invitation(Daily daily, QDate day)
{
    if (daily == Daily::Logic) {
        const LogicRecipe recipe = dailyLogicRecipe(civilDate(day));
        return PuzzleWording::ruleName(recipe.blank.rule()) + QStringLiteral(" · ")
               + ReasonWording::gradeName(recipe.grade);
    }
    const Recipe recipe = dailyRecipe(daily == Daily::Trio ? Rule::Trio : Rule::Plus, civilDate(day));
    return tr("%1 · par %2").arg(PuzzleWording::sizeName(recipe.blank.size())).arg(recipe.par);
}

QString DailyWording::outcome(const Best &result)
{
    return result.moves ? tr("%n moves", nullptr, *result.moves) : tr("With help");
}

QString DailyWording::result(const Session &session, QDate day)
{
    QStringList lines;
    for (const Daily daily : allDailies) {
        const std::optional<Best> best = session.records().resultOf(daily, day);
        if (!best)
            continue;
        QStringList parts{QString(best->stars, u'★').leftJustified(maxStars, u'☆') + u' ' + name(daily),
                          outcome(*best)};
        if (best->time && session.settings().showsClock())
            parts << GameWording::duration(*best->time);
        if (best->isLate)
            parts << tr("Played later");
        else if (const int streak = session.records().streak(daily, day); streak > 1)
            parts << tr("Streak: %n days", nullptr, streak);
        lines << parts.join(QStringLiteral(" · "));
    }
    if (!lines.isEmpty())
        lines.prepend(QStringLiteral("Flipwise ") + day.toString(Qt::ISODate));
    return lines.join(u'\n');
}

QString DailyWording::copied()
{
    return tr("Result copied. It gives no move away.");
}

} // namespace flipwise
