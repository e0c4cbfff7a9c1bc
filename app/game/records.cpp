#include "app/game/records.h"

#include <QCryptographicHash>

namespace flipwise {

namespace {

/// Stored keys depend on this text, so it never changes. Parts that are plain add nothing to it.
std::string identityOf(const Puzzle &puzzle)
{
    std::string text = std::string(keyword(puzzle.rule())) + ' ' + std::string(keyword(puzzle.goal));
    const auto addBoard = [&text](const char *label, const Board &board) {
        text += label;
        for (const std::string &row : board.toRows())
            text += ' ' + row;
    };
    const auto addCells = [&](const std::string &label, const auto &cells) {
        text += label;
        for (const Cell cell : cells)
            text += ' ' + std::to_string(puzzle.size().indexOf(cell));
    };

    const Rules &rules = puzzle.rules;
    addBoard("", puzzle.board);
    if (puzzle.goal == Goal::Picture)
        addBoard(" picture", puzzle.picture);
    if (rules.states != 2)
        text += " states " + std::to_string(rules.states);
    if (rules.wrap)
        text += " wrap";
    if (rules.hasShape())
        addBoard(" shape", rules.shape);
    const auto addWiring = [&](const std::string &label, const Wiring &wiring) {
        std::vector<Cell> cells(wiring.size());
        std::ranges::transform(wiring, cells.begin(), &Flip::cell);
        addCells(label, cells);
        for (const auto [cell, step] : wiring) {
            if (step != 1)
                addCells(" step " + std::to_string(step), std::vector{cell});
        }
    };
    for (const auto &[cell, wiring] : *rules.links)
        addWiring(" tap " + std::to_string(puzzle.size().indexOf(cell)), wiring);
    for (const Switch &each : *rules.switches)
        addWiring(" switch", each.flips);
    if (rules.tiles == Tiles::Hex)
        text += " hex";
    if (!rules.locked.empty())
        addCells(" locked", rules.locked);
    return text;
}

template <typename Value>
void keepLeast(std::optional<Value> &least, Value value)
{
    least = std::min(least.value_or(value), value);
}

} // namespace

int starsFor(int moves, int par, Help help)
{
    const int near = moves <= par + std::max(2, par / 2) ? 2 : 1;
    return std::min(moves <= par ? maxStars : near, mostStars(help));
}

QString recordKey(const Origin &origin, const Puzzle &start)
{
    if (origin.kind == Origin::Kind::Level)
        return levelKey(origin.name);
    return origin.kind == Origin::Kind::Daily ? dailyKey(origin.daily, origin.day) : boardKey(start);
}

QString levelKey(const QString &levelId)
{
    return QStringLiteral("level/") + levelId;
}

QString dailyKey(Daily daily, QDate day)
{
    return QStringLiteral("daily/%1/%2").arg(QString::fromUtf8(keyword(daily)), day.toString(Qt::ISODate));
}

QString boardKey(const Puzzle &puzzle)
{
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(identityOf(puzzle)), QCryptographicHash::Sha256);
    return QStringLiteral("board/") + QString::fromLatin1(digest.left(8).toHex());
}

Help Best::help() const
{
    if (moves)
        return Help::None;
    return reasonedMoves ? Help::Reason : Help::Move;
}

void Records::add(const Win &win)
{
    Best &best = bests[win.key];
    best.isLate = win.isLate && (best.isLate || best.stars == 0);
    best.stars = std::max(best.stars, starsFor(win.moves, win.par, win.help));
    if (win.help == Help::None) {
        keepLeast(best.moves, win.moves);
        keepLeast(best.time, win.time);
    } else if (win.help == Help::Reason) {
        keepLeast(best.reasonedMoves, win.moves);
    }
    if (win.isNew) {
        Totals &sum = totals[win.rule];
        sum = {sum.wins + 1, sum.assisted + (win.help == Help::None ? 0 : 1), sum.moves + win.moves,
               sum.time + win.time};
    }
}

void Records::raisePar(const QString &key, int par)
{
    const Best before = bests.value(key);
    Best best = before;
    if (best.moves)
        best.stars = std::max(best.stars, starsFor(*best.moves, par, Help::None));
    if (best.reasonedMoves)
        best.stars = std::max(best.stars, starsFor(*best.reasonedMoves, par, Help::Reason));
    // Any write would copy a map that is shared.
    if (best != before)
        bests[key] = best;
}

void Records::addHelp(const Puzzle &puzzle, Help help, QDate today)
{
    if (std::exchange(helpDay, today) != today)
        helpTaken.clear();
    Help &taken = helpTaken[boardKey(puzzle)];
    taken = std::max(taken, help);
}

Help Records::helpOn(const Puzzle &puzzle, QDate today) const
{
    return helpDay == today ? helpTaken.value(boardKey(puzzle)) : Help::None;
}

std::optional<Best> Records::resultOf(Daily daily, QDate day) const
{
    const auto found = bests.find(dailyKey(daily, day));
    return found == bests.end() ? std::nullopt : std::optional(*found);
}

int Records::streak(Daily daily, QDate today) const
{
    const auto counts = [&](QDate day) {
        const auto result = resultOf(daily, day);
        return result && !result->isLate;
    };
    const QDate last = counts(today) ? today : today.addDays(-1);
    int days = 0;
    while (counts(last.addDays(-days)))
        ++days;
    return days;
}

int Records::longestStreak(Daily daily) const
{
    // The keys of one kind differ only in their days, and so come in the order of those.
    const QString prefix = dailyKey(daily, {});
    int longest = 0;
    int days = 0;
    QDate last;
    for (auto entry = bests.lowerBound(prefix); entry != bests.end() && entry.key().startsWith(prefix);
         ++entry) {
        if (entry->isLate)
            continue;
        const QDate day = QDate::fromString(entry.key().mid(prefix.size()), Qt::ISODate);
        days = std::exchange(last, day).daysTo(day) == 1 ? days + 1 : 1;
        longest = std::max(longest, days);
    }
    return longest;
}

} // namespace flipwise
