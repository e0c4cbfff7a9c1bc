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
void keepLeast(std::optional<Value> &least, std::optional<Value> value)
{
    if (value)
        least = std::min(least.value_or(*value), *value);
}

void keepBetter(Best &best, const Best &other)
{
    const auto rank = [](const Best::Result &result) {
        return std::pair(result.plan.size(), result.hadHelp);
    };
    best.isLate = other.isLate && (best.isLate || best.stars == 0);
    best.stars = std::max(best.stars, other.stars);
    best.hasCrown |= other.hasCrown;
    keepLeast(best.moves, other.moves);
    keepLeast(best.movesAlone, other.movesAlone);
    keepLeast(best.time, other.time);
    if (other.result && (!best.result || rank(*other.result) < rank(*best.result)))
        best.result = other.result;
}

/// Those whose keys begin with the prefix, by the rest of their keys.
QMap<QString, Best> bestsUnder(const QMap<QString, Best> &bests, const QString &prefix)
{
    QMap<QString, Best> found;
    for (auto entry = bests.lowerBound(prefix); entry != bests.end() && entry.key().startsWith(prefix);
         ++entry)
        found.insert(entry.key().mid(prefix.size()), *entry);
    return found;
}

} // namespace

int starsFor(int moves, int par)
{
    if (moves <= par)
        return maxStars;
    return moves <= par + std::max(2, par / 2) ? 2 : 1;
}

Score scoreFor(int moves, int par, bool hadHelp)
{
    return {starsFor(moves, par), moves <= par && !hadHelp};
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

Records &Records::operator+=(const Records &gain)
{
    for (const auto &[key, best] : gain.bests.asKeyValueRange())
        keepBetter(bests[key], best);
    for (const auto &[rule, more] : gain.totals.asKeyValueRange()) {
        Totals &sum = totals[rule];
        sum = {sum.wins + more.wins, sum.assisted + more.assisted, sum.moves + more.moves,
               sum.time + more.time};
    }
    for (const auto &[grade, time] : gain.timesByGrade.asKeyValueRange())
        timesByGrade[grade] = std::min(timesByGrade.value(grade, time), time);
    lessons.insert(gain.lessons.begin(), gain.lessons.end());
    techniques.insert(gain.techniques.begin(), gain.techniques.end());
    rescues.insert(gain.rescues.begin(), gain.rescues.end());
    return *this;
}

Records Records::gainFromWin(const GameState &game, int par) const
{
    const QString key = recordKey(game.origin, game.start);
    const Plan plan = netPlan(game.moves(), game.start.states());
    const int moves = static_cast<int>(plan.size());
    const Score score = scoreFor(moves, par, game.hadHelp);

    Records gain;
    Best &best = gain.bests[key];
    best = {.stars = score.stars, .hasCrown = score.hasCrown, .moves = moves, .isLate = game.origin.isLate};
    if (game.origin.kind == Origin::Kind::Daily)
        best.result = {plan, game.time, game.hadHelp};
    if (!game.hadHelp) {
        best.movesAlone = moves;
        best.time = game.time;
        // A second win may be from memory.
        if (game.origin.grade > 0 && !bests.contains(key))
            gain.timesByGrade[game.origin.grade] = game.time;
    }
    if (!game.counted)
        gain.totals[game.start.rule()] = {1, game.hadHelp ? 1 : 0, moves, game.time};
    return gain;
}

Records Records::gainFromPar(const QString &key, int par) const
{
    const Best before = bests.value(key);
    Best best = before;
    if (best.moves)
        best.stars = std::max(best.stars, starsFor(*best.moves, par));
    if (best.movesAlone)
        best.hasCrown |= scoreFor(*best.movesAlone, par, false).hasCrown;
    return best == before ? Records() : Records{.bests = {{key, best}}};
}

Records Records::gainFromRescue(const Rescue &rescue) const
{
    const bool isNew = !std::ranges::includes(rescues, rescue.records.rescues);
    Records gain = rescue.records;
    for (auto [rule, sum] : gain.totals.asKeyValueRange()) {
        // What was stored once is here already, unless these records have been lost since.
        const Totals unsaved = isNew ? rescue.unsaved.value(rule) : Totals();
        const Totals here = totals.value(rule);
        sum = {std::max(unsaved.wins, sum.wins - here.wins),
               std::max(unsaved.assisted, sum.assisted - here.assisted),
               std::max(unsaved.moves, sum.moves - here.moves), std::max(unsaved.time, sum.time - here.time)};
    }
    return gain;
}

QMap<QString, Best> Records::levels() const
{
    return bestsUnder(bests, levelKey({}));
}

int Records::crownCount() const
{
    return static_cast<int>(std::ranges::count_if(bests, &Best::hasCrown));
}

std::optional<Best> Records::resultOf(Daily daily, QDate day) const
{
    const auto found = bests.find(dailyKey(daily, day));
    return found == bests.end() ? std::nullopt : std::optional(*found);
}

int Records::streak(QDate today) const
{
    const auto counts = [this](QDate day) {
        return std::ranges::any_of(allDailies, [&](Daily daily) {
            const auto result = resultOf(daily, day);
            return result && !result->isLate;
        });
    };
    const QDate last = counts(today) ? today : today.addDays(-1);
    int days = 0;
    while (counts(last.addDays(-days)))
        ++days;
    return days;
}

int Records::longestStreak() const
{
    std::set<QDate> wonInTime;
    for (const Daily daily : allDailies) {
        const QMap<QString, Best> results = bestsUnder(bests, dailyKey(daily, {}));
        for (const auto &[day, best] : results.asKeyValueRange()) {
            if (!best.isLate)
                wonInTime.insert(QDate::fromString(day, Qt::ISODate));
        }
    }
    int longest = 0;
    int days = 0;
    QDate last;
    for (const QDate day : wonInTime) {
        days = std::exchange(last, day).daysTo(day) == 1 ? days + 1 : 1;
        longest = std::max(longest, days);
    }
    return longest;
}

} // namespace flipwise
