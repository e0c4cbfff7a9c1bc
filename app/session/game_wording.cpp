#include "app/session/game_wording.h"

#include "app/game/level_progress.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"

#include <QLocale>

namespace flipwise {

QString GameWording::title(const Origin &origin)
{
    constexpr int longestTitle = 60;
    if (const Level *level = levelOf(origin))
        return tr("Level %1").arg(level->number);
    if (origin.kind == Origin::Kind::Daily)
        return origin.daily == Daily::Logic ? tr("Daily logic puzzle") : tr("Daily puzzle");
    if (origin.kind == Origin::Kind::Random)
        return tr("Free play");
    if (origin.kind == Origin::Kind::Level)
        return tr("An earlier level");
    const QString name = origin.name.simplified();
    if (name.isEmpty())
        return tr("Your board");
    return name.size() > longestTitle ? name.left(longestTitle) + u'…' : name;
}

QString GameWording::subtitle(const Game &game)
{
    return joinedParts(
        {QLocale().toString(game.origin().day, QLocale::LongFormat), PuzzleWording::summary(game.start())},
        u"\n");
}

QString GameWording::lesson(const Origin &origin)
{
    const Level *level = levelOf(origin);
    return level ? level->tip() : QString();
}

QString GameWording::nextPuzzle(const Origin &origin, const Records &records)
{
    const Level *level = levelOf(origin);
    if (!level)
        return tr("Another Puzzle");
    return nextInChapter(*level, records) ? tr("Next Level") : tr("Finish the Chapter");
}

QString GameWording::winHeading(Score score)
{
    return score.stars == maxStars ? tr("Perfect!") : tr("Solved!");
}

QString GameWording::winDetails(const Session &session)
{
    const bool withTime = session.settings().showsClock();
    const Game &game = session.game();
    const Solution par = session.par().value_or(Solution{game.moves()});
    const int over = game.moveCount() - par.count();
    QStringList lines;
    if (par.lowerBound == 0)
        lines << tr("Par is not known yet.");
    else if (!par.isOptimal())
        lines << PuzzleWording::verdict(par.count(), par.lowerBound);
    else if (over > 0)
        lines << tr("%n moves over par.", nullptr, over);
    if (const Score score = session.score(); score.stars == maxStars)
        lines << (score.hasCrown ? tr("Par without help earns a crown.")
                                 : tr("Play it again without help for a crown."));

    const Best record = session.records().bests.value(recordKey(game.origin(), game.start()));
    if (record.moves != game.moveCount() || (withTime && record.time && record.time != game.time()))
        lines << best(record, withTime);
    if (game.origin().kind == Origin::Kind::Daily && !game.origin().isLate)
        lines << tr("Streak: %n days", nullptr, session.records().streak(session.today()));
    return joinedParts(lines, u"\n");
}

QString GameWording::best(const Best &best, bool withTime)
{
    if (!best.moves)
        return {};
    return withTime && best.time
               ? tr("Your best: %n moves, %1", nullptr, *best.moves).arg(duration(*best.time))
               : tr("Your best: %n moves", nullptr, *best.moves);
}

QString GameWording::duration(std::chrono::milliseconds time)
{
    const std::chrono::hh_mm_ss clock(time);
    const auto twoDigits = [](qint64 number) {
        return QStringLiteral(":%1").arg(number, 2, 10, QChar(u'0'));
    };
    const QString head = clock.hours().count() > 0
                             ? QString::number(clock.hours().count()) + twoDigits(clock.minutes().count())
                             : QString::number(clock.minutes().count());
    return head + twoDigits(clock.seconds().count());
}

} // namespace flipwise
