#include "app/session/daily_wording.h"

#include "app/formats/daily_puzzle.h"
#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"

namespace flipwise {

using namespace Qt::StringLiterals;

QString DailyWording::name(Daily daily)
{
    switch (daily) {
    case Daily::WarmUp:
        return tr("Warm-up");
    case Daily::Main:
        //: The second of a day's three puzzles.
        return tr("Main");
    case Daily::Hard:
        return tr("Hard");
    case Daily::Plus:
        return PuzzleWording::ruleName(Rule::Plus);
    case Daily::Trio:
        return PuzzleWording::ruleName(Rule::Trio);
    case Daily::Logic:
        return tr("Logic");
    }
    Q_UNREACHABLE();
}

QString DailyWording::invitation(Daily daily, QDate day)
{
    const Recipe recipe = dailyRecipe(daily, day);
    const QString size = PuzzleWording::sizeName(recipe.blank.size());
    return recipe.grade > 0 ? joinedParts({PuzzleWording::ruleName(recipe.blank.rule()), size}, u" · ")
                            : tr("%1 · par %2").arg(size).arg(recipe.par);
}

QString DailyWording::outcome(const Best &result)
{
    return result.moves ? tr("%n moves", nullptr, *result.moves) : tr("With help");
}

QString DailyWording::result(const Session &session, QDate day)
{
    // Each puzzle is a row of lights in its own colour: one for each star, and then the crown.
    const std::array lights{u"🟩"_s, u"🟨"_s, u"🟥"_s};
    const QString dark = u"⬛"_s;
    QStringList lines{u"Flipwise "_s + day.toString(Qt::ISODate)};
    bool hasWin = false;
    bool isInTime = false;
    for (const Daily daily : dailiesOf(day)) {
        const Best best = session.records().resultOf(daily, day).value_or(Best());
        hasWin = hasWin || best.stars > 0;
        isInTime = isInTime || (best.stars > 0 && !best.isLate);
        const QString row = lights.at(slotOf(daily)).repeated(best.stars)
                            + dark.repeated(maxStars - best.stars) + (best.hasCrown ? u"👑"_s : dark);
        const bool isTimed = best.time && session.settings().showsClock();
        lines << joinedParts(
            {row + u' ' + name(daily), isTimed ? GameWording::duration(*best.time) : QString()}, u" · ");
    }
    if (!isInTime)
        lines << tr("Played later");
    else if (const int streak = session.records().streak(day); streak > 1)
        lines << u"🔥 "_s + tr("Streak: %n days", nullptr, streak);
    return hasWin ? lines.join(u'\n') : QString();
}

QString DailyWording::copied()
{
    return tr("Result copied. It gives no move away.");
}

} // namespace flipwise
