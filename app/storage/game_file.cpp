#include "app/storage/game_file.h"

#include "solver/model/move_numbers.h"

#include <QFileInfo>
#include <QJsonArray>

namespace flipwise {

namespace {

constexpr StoredFile::Format gameFormat{QLatin1String("flipwise-game"), 1};
constexpr QLatin1String restartWord("restart");
/// In the order of Origin::Kind.
constexpr std::array originWords{QLatin1String("random"), QLatin1String("level"), QLatin1String("daily"),
                                 QLatin1String("opened"), QLatin1String("drawn")};

QJsonArray encodeMove(const Puzzle &puzzle, Move move)
{
    QJsonArray numbers;
    std::ranges::copy(numbersOf(puzzle, move), std::back_inserter(numbers));
    return numbers;
}

QJsonArray encodeMoves(const Puzzle &puzzle, const std::vector<Move> &moves)
{
    QJsonArray array;
    for (const Move move : moves)
        array.append(encodeMove(puzzle, move));
    return array;
}

std::optional<Move> decodeMove(const Puzzle &puzzle, const QJsonArray &numbers)
{
    std::vector<int> values;
    for (const QJsonValue number : numbers)
        values.push_back(static_cast<int>(wholeNumber(number, 1, maxSide).value_or(0)));
    return moveFromNumbers(puzzle, values);
}

std::optional<std::vector<Move>> decodeMoves(const Puzzle &puzzle, const QJsonValue &value)
{
    if (!value.isArray())
        return std::nullopt;
    std::vector<Move> moves;
    for (const auto &numbers : value.toArray()) {
        const auto move = decodeMove(puzzle, numbers.toArray());
        if (!move)
            return std::nullopt;
        moves.push_back(*move);
    }
    return moves;
}

Stored<Puzzle> decodePuzzle(const QJsonObject &object)
{
    const auto rule = fromKeyword(mainRules, object[u"rule"].toString().toStdString());
    const auto goal = fromKeyword(plainGoals, object[u"goal"].toString().toStdString());
    if (!rule || !goal)
        return StoredFile::damaged(rule ? "goal" : "rule");

    std::vector<std::string> rows;
    for (const auto &value : object[u"board"].toArray()) {
        const std::string &row = rows.emplace_back(value.toString().toStdString());
        if (rows.size() > maxPlayableSide || row.size() > maxPlayableSide || row.size() != rows.front().size()
            || row.find_first_not_of("01") != std::string::npos)
            return StoredFile::damaged("board");
    }
    Puzzle puzzle{{*rule}, *goal, Board::fromRows(rows)};
    if (!puzzle.rules.fits(puzzle.size()))
        return StoredFile::damaged("board");
    return puzzle;
}

std::optional<Origin> decodeOrigin(const QJsonObject &object)
{
    const auto *word = std::ranges::find(originWords, object[u"kind"].toString());
    if (word == originWords.end())
        return std::nullopt;
    const Origin origin{static_cast<Origin::Kind>(word - originWords.begin()), object[u"name"].toString(),
                        QDate::fromString(object[u"day"].toString(), Qt::ISODate)};
    return origin.kind != Origin::Kind::Daily || origin.day.isValid() ? std::optional(origin) : std::nullopt;
}

std::optional<std::vector<HistoryEntry>> decodeHistory(const Puzzle &puzzle, const QJsonValue &value)
{
    if (!value.isArray())
        return std::nullopt;
    std::vector<HistoryEntry> history;
    for (const auto &entry : value.toArray()) {
        auto moves = decodeMoves(puzzle, entry);
        if (entry.toString() != restartWord && (!moves || moves->empty()))
            return std::nullopt;
        history.push_back({std::move(moves).value_or(std::vector<Move>())});
    }
    return history;
}

Stored<GameState> decodeState(const QJsonObject &object)
{
    const auto start = decodePuzzle(object);
    if (!start)
        return tl::unexpected(start.error());
    const auto origin = decodeOrigin(object[u"origin"].toObject());
    if (!origin)
        return StoredFile::damaged("origin");
    auto history = decodeHistory(*start, object[u"history"]);
    if (!history)
        return StoredFile::damaged("history");
    const auto applied = wholeNumber(object[u"applied"], 0, std::ssize(*history));
    if (!applied)
        return StoredFile::damaged("applied");
    const auto time = wholeNumber(object[u"milliseconds"]);
    if (!time)
        return StoredFile::damaged("milliseconds");
    for (const char *flag : {"assisted", "counted"}) {
        if (!object[QLatin1String(flag)].isBool())
            return StoredFile::damaged(flag);
    }

    // The plan only saves the solver time, so a wrong one is no reason to refuse the game.
    const auto plan = decodeMoves(*start, object[u"plan"]);
    return GameState{
        .start = *start,
        .origin = *origin,
        .plan = plan && start->after(*plan).isSolved() ? std::optional(netPlan(*plan, 2)) : std::nullopt,
        .history = std::move(*history),
        .applied = static_cast<int>(*applied),
        .assisted = object[u"assisted"].toBool(),
        .counted = object[u"counted"].toBool(),
        .time = std::chrono::milliseconds(*time),
        .playedAt = QDateTime::fromString(object[u"playedAt"].toString(), Qt::ISODateWithMs),
    };
}

} // namespace

bool isGameFile(const QString &path)
{
    return QFileInfo(path).suffix().compare(gameFileSuffix, Qt::CaseInsensitive) == 0;
}

QByteArray encodeGame(const GameState &state)
{
    QJsonObject origin;
    origin[u"kind"] = originWords.at(static_cast<std::size_t>(state.origin.kind));
    if (!state.origin.name.isEmpty())
        origin[u"name"] = state.origin.name;
    if (state.origin.day.isValid())
        origin[u"day"] = state.origin.day.toString(Qt::ISODate);

    QJsonArray rows;
    for (const std::string &row : state.start.board.toRows())
        rows << QString::fromStdString(row);
    QJsonArray history;
    for (const HistoryEntry &entry : state.history)
        history.append(entry.isRestart() ? QJsonValue(restartWord) : encodeMoves(state.start, entry.moves));

    QJsonObject object;
    object[u"rule"] = QString::fromUtf8(keyword(state.start.rule()));
    object[u"goal"] = QString::fromUtf8(keyword(state.start.goal));
    object[u"board"] = rows;
    object[u"origin"] = origin;
    object[u"history"] = history;
    object[u"applied"] = state.applied;
    object[u"assisted"] = state.assisted;
    object[u"counted"] = state.counted;
    object[u"milliseconds"] = static_cast<qint64>(state.time.count());
    if (state.playedAt.isValid())
        object[u"playedAt"] = state.playedAt.toUTC().toString(Qt::ISODateWithMs);
    if (state.plan)
        object[u"plan"] = encodeMoves(state.start, *state.plan);
    return StoredFile::encode(object, gameFormat);
}

Stored<GameState> decodeGame(const QByteArray &bytes)
{
    return StoredFile::decode(bytes, gameFormat).and_then(decodeState);
}

Stored<GameState> readGame(const QString &path)
{
    return StoredFile::read(path).and_then(decodeGame);
}

} // namespace flipwise
