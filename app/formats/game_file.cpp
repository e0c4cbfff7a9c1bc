#include "app/formats/game_file.h"

#include "app/formats/puzzle_json.h"

#include <QFileInfo>

namespace flipwise {

namespace {

constexpr StoredFile::Format gameFormat{QLatin1String("flipwise-game"), 3};
constexpr QLatin1String restartWord("restart");

/// A day's Plus and Trio puzzles go by their rule, and are not named.
bool isNamedDaily(Daily daily)
{
    return daily != Daily::Plus && daily != Daily::Trio;
}

/// The first version whose readers understand all of the game. They pass over keys that they do not know.
int oldestVersionFor(const GameState &game)
{
    const Origin &origin = game.origin;
    const bool isLongRow = game.start.size().columns > maxPlayableSide;
    if (isLongRow || std::ranges::count(fairDailies, origin.daily) > 0)
        return 3;
    const bool restFitsVersion1 =
        !isNamedDaily(origin.daily) && !origin.isLate && origin.grade == 0
        && std::ranges::count(game.history, HistoryEntry::Kind::Cross, &HistoryEntry::kind) == 0;
    return std::max(formatVersionOf(game.start), restFitsVersion1 ? 1 : 2);
}

QJsonObject encodeOrigin(const Origin &origin)
{
    QJsonObject object;
    object[u"kind"] = jsonWord(origin.kind);
    if (!origin.name.isEmpty())
        object[u"name"] = origin.name;
    if (origin.day.isValid())
        object[u"day"] = origin.day.toString(Qt::ISODate);
    if (isNamedDaily(origin.daily))
        object[u"daily"] = jsonWord(origin.daily);
    if (origin.isLate)
        object[u"late"] = true;
    if (origin.grade > 0)
        object[u"grade"] = origin.grade;
    return object;
}

std::optional<Origin> decodeOrigin(const Puzzle &start, const QJsonObject &object)
{
    const auto kind = fromJsonWord(allOriginKinds, object[u"kind"]);
    const auto grade = object.contains(u"grade") ? wholeNumber(object[u"grade"], 1, 3) : 0;
    if (!kind || !grade)
        return std::nullopt;
    Origin origin{.kind = *kind,
                  .name = object[u"name"].toString(),
                  .day = QDate::fromString(object[u"day"].toString(), Qt::ISODate),
                  .grade = static_cast<int>(*grade)};
    if (origin.kind != Origin::Kind::Daily)
        return origin;
    const Daily byRule = start.rule() == Rule::Trio ? Daily::Trio : Daily::Plus;
    const Daily named = fromJsonWord(allDailies, object[u"daily"]).value_or(byRule);
    origin.daily = isNamedDaily(named) ? named : byRule;
    origin.isLate = object[u"late"].toBool();
    return origin.day.isValid() ? std::optional(origin) : std::nullopt;
}

QJsonValue encodeEntry(const Puzzle &puzzle, const HistoryEntry &entry)
{
    if (entry.kind == HistoryEntry::Kind::Restart)
        return restartWord;
    QJsonArray moves = movesToJson(puzzle, entry.moves);
    if (entry.kind == HistoryEntry::Kind::Cross)
        return QJsonObject{{QStringLiteral("cross"), moves}};
    return moves;
}

std::optional<std::vector<HistoryEntry>> decodeHistory(const Puzzle &puzzle, const QJsonValue &value)
{
    using enum HistoryEntry::Kind;
    if (!value.isArray())
        return std::nullopt;
    std::vector<HistoryEntry> history;
    for (const QJsonValue entry : value.toArray()) {
        auto moves = movesFromJson(puzzle, entry.isObject() ? entry[u"cross"] : entry);
        if (entry.toString() == restartWord)
            history.push_back({.kind = Restart});
        else if (moves && !moves->empty())
            history.push_back({std::move(*moves), entry.isObject() ? Cross : Play});
        else
            return std::nullopt;
    }
    return history;
}

Stored<GameState> decodeState(const QJsonObject &object)
{
    const auto start = puzzleFromJson(object);
    if (!start)
        return StoredFile::damaged(start.error().field);
    const auto origin = decodeOrigin(*start, object[u"origin"].toObject());
    if (!origin)
        return StoredFile::damaged("origin");
    auto history = decodeHistory(*start, object[u"history"]);
    if (!history)
        return StoredFile::damaged("history");
    const auto applied = wholeNumber(object[u"applied"], 0, std::ssize(*history));
    if (!applied)
        return StoredFile::damaged("applied");
    const auto time = tally(object[u"milliseconds"]);
    if (!time)
        return StoredFile::damaged("milliseconds");
    for (const char *flag : {"assisted", "counted"}) {
        if (!object[QLatin1String(flag)].isBool())
            return StoredFile::damaged(flag);
    }

    // The plan only saves the solver time, so a wrong one is no reason to refuse the game.
    const auto plan = movesFromJson(*start, object[u"plan"]);
    const bool planSolves = plan && start->after(*plan).isSolved();
    return GameState{
        .start = *start,
        .origin = *origin,
        .plan = planSolves ? std::optional(netPlan(*plan, start->states())) : std::nullopt,
        .history = std::move(*history),
        .applied = static_cast<int>(*applied),
        .hadHelp = object[u"assisted"].toBool(),
        .counted = object[u"counted"].toBool(),
        .time = std::chrono::milliseconds(*time),
        .playedAt = QDateTime::fromString(object[u"playedAt"].toString(), Qt::ISODateWithMs),
    };
}

/// The same position and crosses, reached in two steps of undo, and without the plan.
GameState condensed(GameState game)
{
    const std::set<Move> crosses = game.course().crosses;
    game.history = {{game.moves()}, {{crosses.begin(), crosses.end()}, HistoryEntry::Kind::Cross}};
    std::erase_if(game.history, [](const HistoryEntry &entry) { return entry.moves.empty(); });
    game.applied = static_cast<int>(game.history.size());
    game.plan.reset();
    return game;
}

} // namespace

bool isGameFile(const QString &path)
{
    return QFileInfo(path).suffix().compare(gameFileSuffix, Qt::CaseInsensitive) == 0;
}

QByteArray encodeGame(const GameState &state)
{
    QJsonArray history;
    for (const HistoryEntry &entry : state.history)
        history.append(encodeEntry(state.start, entry));

    QJsonObject object = puzzleToJson(state.start);
    object[u"origin"] = encodeOrigin(state.origin);
    object[u"history"] = history;
    object[u"applied"] = state.applied;
    object[u"assisted"] = state.hadHelp;
    object[u"counted"] = state.counted;
    object[u"milliseconds"] = std::min<qint64>(state.time.count(), largestTally);
    if (state.playedAt.isValid())
        object[u"playedAt"] = state.playedAt.toUTC().toString(Qt::ISODateWithMs);
    if (state.plan)
        object[u"plan"] = movesToJson(state.start, *state.plan);
    return StoredFile::encode(object, {gameFormat.name, oldestVersionFor(state)});
}

Stored<GameState> decodeGame(const QByteArray &bytes)
{
    return StoredFile::decode(bytes, gameFormat).and_then(decodeState);
}

Stored<GameState> readGame(const QString &path)
{
    return StoredFile::read(path).and_then(decodeGame);
}

std::optional<QString> writeGame(const QString &path, const GameState &state, qint64 limitInBytes)
{
    const QByteArray bytes = encodeGame(state);
    return StoredFile::writeReadable(path,
                                     bytes.size() > limitInBytes ? encodeGame(condensed(state)) : bytes);
}

} // namespace flipwise
