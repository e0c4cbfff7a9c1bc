#include "app/game/records.h"

#include <QCryptographicHash>

namespace flipwise {

int starsFor(int moves, int par, bool assisted)
{
    if (assisted)
        return 1;
    if (moves <= par)
        return maxStars;
    return moves <= par + std::max(2, par / 2) ? 2 : 1;
}

QString recordKey(const Origin &origin, const Puzzle &start)
{
    if (origin.kind == Origin::Kind::Level)
        return levelKey(origin.name);
    if (origin.kind == Origin::Kind::Daily)
        return dailyKey(start.rule(), origin.day);

    std::string text = std::string(keyword(start.rule())) + ' ' + std::string(keyword(start.goal));
    for (const std::string &row : start.board.toRows())
        text += ' ' + row;
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256);
    return QStringLiteral("board/") + QString::fromLatin1(digest.left(8).toHex());
}

QString levelKey(const QString &levelId)
{
    return QStringLiteral("level/") + levelId;
}

QString dailyKey(Rule rule, QDate day)
{
    return QStringLiteral("daily/%1/%2").arg(QString::fromUtf8(keyword(rule)), day.toString(Qt::ISODate));
}

void Records::add(const Win &win)
{
    Best &best = bests[win.key];
    best.stars = std::max(best.stars, win.stars);
    if (!win.assisted) {
        best.moves = std::min(best.moves.value_or(win.moves), win.moves);
        best.time = std::min(best.time.value_or(win.time), win.time);
    }
    if (win.isNew) {
        Totals &sum = totals[win.rule];
        sum = {sum.wins + 1, sum.assisted + (win.assisted ? 1 : 0), sum.moves + win.moves,
               sum.time + win.time};
    }
}

int Records::streak(Rule rule, QDate today) const
{
    const QDate last = bests.contains(dailyKey(rule, today)) ? today : today.addDays(-1);
    int days = 0;
    while (bests.contains(dailyKey(rule, last.addDays(-days))))
        ++days;
    return days;
}

} // namespace flipwise
