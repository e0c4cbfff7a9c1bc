#include "app/formats/puzzle_json.h"

#include "app/formats/stored_file.h"

#include <algorithm>

namespace flipwise {

namespace {

QJsonArray arrayOf(const auto &items, auto toJson)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(toJson(item));
    return array;
}

/// Nothing unless the value is an array, and fromJson() takes each of its items.
template <typename Item>
std::optional<std::vector<Item>> itemsOf(const QJsonValue &value, auto fromJson)
{
    if (!value.isArray())
        return std::nullopt;
    std::vector<Item> items;
    for (const QJsonValue element : value.toArray()) {
        std::optional<Item> item = fromJson(element);
        if (!item)
            return std::nullopt;
        items.push_back(std::move(*item));
    }
    return items;
}

std::optional<int> positiveFromJson(const QJsonValue &value)
{
    return value.toInt() > 0 ? std::optional(value.toInt()) : std::nullopt;
}

/// [row, column], or [row, column, step].
std::optional<Flip> flipFromJson(const QJsonValue &value)
{
    QJsonArray numbers = value.toArray();
    const int step = numbers.size() == 3 ? numbers.takeAt(2).toInt(maxWrittenStep + 1) : 1;
    const std::optional<Cell> cell = cellFromJson(numbers);
    const bool isStep = step >= -maxWrittenStep && step <= maxWrittenStep;
    return cell && isStep ? std::optional(Flip{*cell, step}) : std::nullopt;
}

QJsonArray flipToJson(const Flip &flip)
{
    return flip.step == 1 ? cellToJson(flip.cell) : cellToJson(flip.cell) << flip.step;
}

std::optional<Wiring> wiringFromJson(const QJsonValue &entry)
{
    std::optional<Wiring> wiring = itemsOf<Flip>(entry[u"flips"], flipFromJson);
    if (wiring)
        std::ranges::sort(*wiring);
    return wiring;
}

std::optional<Links> linksFromJson(const QJsonValue &value)
{
    LinkMap links;
    for (const QJsonValue entry : value.toArray()) {
        const std::optional<Cell> tapped = cellFromJson(entry[u"at"]);
        std::optional<Wiring> wiring = wiringFromJson(entry);
        if (!tapped || !wiring || !links.emplace(*tapped, std::move(*wiring)).second)
            return std::nullopt;
    }
    return value.isArray() ? std::optional<Links>(std::move(links)) : std::nullopt;
}

std::optional<std::vector<Switch>> switchesFromJson(const QJsonValue &value)
{
    int index = 0;
    return itemsOf<Switch>(value, [&index](const QJsonValue &entry) {
        const QString usual = QString::fromStdString(usualSwitchName(index++ % maxSwitches));
        const QString name = entry[u"name"].isUndefined() ? usual : entry[u"name"].toString();
        std::optional<Wiring> wiring = wiringFromJson(entry);
        return wiring && !name.contains(QChar::Null)
                   ? std::optional(Switch{name.toStdString(), std::move(*wiring)})
                   : std::nullopt;
    });
}

const char *fieldOf(const Flaw &flaw, const Puzzle &puzzle)
{
    const char *wiring = puzzle.rule() == Rule::Switches ? "switches" : "taps";
    switch (flaw.cause) {
    case Flaw::Cause::StateCount:
        return "states";
    case Flaw::Cause::StateTooHigh:
        return puzzle.board.state(flaw.cell.value_or(Cell{})) >= puzzle.states() ? "board" : "goal";
    case Flaw::Cause::PictureMismatch:
        return "goal";
    case Flaw::Cause::BadShape:
        return "shape";
    case Flaw::Cause::NotCustom:
        return "rule";
    case Flaw::Cause::NoSuchCell:
        return puzzle.rules.locked.contains(flaw.cell.value_or(Cell{})) ? "locked" : wiring;
    case Flaw::Cause::NeedsSquares:
        return "tiles";
    case Flaw::Cause::SwitchCount:
    case Flaw::Cause::SwitchName:
    case Flaw::Cause::NamedTwice:
        return wiring;
    default:
        return "board";
    }
}

} // namespace

QJsonObject puzzleToJson(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    QJsonObject object;
    object[u"rule"] = jsonWord(rules.rule);
    object[u"goal"] = puzzle.goal == Goal::Picture ? QJsonValue(rowsToJson(puzzle.picture))
                                                   : QJsonValue(jsonWord(puzzle.goal));
    object[u"board"] = rowsToJson(puzzle.board);
    if (rules.states != 2)
        object[u"states"] = rules.states;
    if (rules.wrap)
        object[u"wrap"] = true;
    if (rules.hasShape())
        object[u"shape"] = rowsToJson(rules.shape);
    if (rules.tiles != Tiles::Square)
        object[u"tiles"] = jsonWord(rules.tiles);
    const auto entry = [](const char *key, const QJsonValue &value, const Wiring &wiring) {
        return QJsonObject{{QLatin1String(key), value},
                           {QLatin1String("flips"), arrayOf(wiring, flipToJson)}};
    };
    if (rules.hasLinks())
        object[u"taps"] = arrayOf(
            *rules.links, [&](const auto &link) { return entry("at", cellToJson(link.first), link.second); });
    if (!rules.switches->empty())
        object[u"switches"] = arrayOf(*rules.switches, [&](const Switch &each) {
            return entry("name", QString::fromStdString(each.name), each.flips);
        });
    if (!rules.locked.empty())
        object[u"locked"] = arrayOf(rules.locked, cellToJson);
    return object;
}

tl::expected<Rules, JsonFault> rulesFromJson(const QJsonObject &object)
{
    Rules rules;
    const char *fault = nullptr;
    const auto read = [&](const char *key, auto &target, auto fromJson, bool isNeeded = false) {
        const QJsonValue value = object[QLatin1String(key)];
        if (auto found = fromJson(value))
            target = std::move(*found);
        else if ((isNeeded || !value.isUndefined()) && fault == nullptr)
            fault = key;
    };
    const auto among = [](const auto &values) {
        return [&values](const QJsonValue &value) { return fromJsonWord(values, value); };
    };
    std::vector<Cell> locked;
    read("rule", rules.rule, among(allRules), true);
    read("tiles", rules.tiles, among(allTiles));
    read("states", rules.states, positiveFromJson);
    read("wrap", rules.wrap, [](const QJsonValue &value) {
        return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
    });
    read("shape", rules.shape, rowsFromJson);
    read("taps", rules.links, linksFromJson, rules.hasLinks());
    read("switches", rules.switches, switchesFromJson);
    read("locked", locked, [](const QJsonValue &value) { return itemsOf<Cell>(value, cellFromJson); });
    rules.locked = {locked.begin(), locked.end()};
    if (fault != nullptr)
        return tl::unexpected(JsonFault{fault});
    return rules;
}

tl::expected<Puzzle, JsonFault> puzzleFromJson(const QJsonObject &object)
{
    const auto rules = rulesFromJson(object);
    if (!rules)
        return tl::unexpected(rules.error());
    Puzzle puzzle{*rules};

    std::optional<Board> picture = rowsFromJson(object[u"goal"]);
    const auto goal = fromJsonWord(namedGoals, object[u"goal"]);
    if (!goal && !picture)
        return tl::unexpected(JsonFault{"goal"});
    puzzle.goal = goal.value_or(Goal::Picture);
    puzzle.picture = std::move(picture).value_or(Board());

    std::optional<Board> board = rowsFromJson(object[u"board"]);
    if (!board || board->size().longerSide() > longestPlayableSide(board->size()))
        return tl::unexpected(JsonFault{"board"});
    puzzle.board = std::move(*board);

    if (const std::optional<Flaw> flaw = flawOf(puzzle))
        return tl::unexpected(JsonFault{fieldOf(*flaw, puzzle)});
    return puzzle;
}

QJsonArray rowsToJson(const Board &board)
{
    return arrayOf(board.toRows(), QString::fromStdString);
}

std::optional<Board> rowsFromJson(const QJsonValue &value)
{
    const auto rows = itemsOf<std::string>(
        value, [](const QJsonValue &row) { return std::optional(row.toString().toStdString()); });
    const auto isRow = [&rows](const std::string &row) {
        return !row.empty() && row.size() == rows->front().size()
               && row.find_first_not_of("0123456789_") == std::string::npos;
    };
    if (!rows || rows->empty() || !std::ranges::all_of(*rows, isRow))
        return std::nullopt;
    return Board::fromRows(*rows);
}

QJsonArray cellToJson(Cell cell)
{
    return {cell.row + 1, cell.column + 1};
}

std::optional<Cell> cellFromJson(const QJsonValue &value)
{
    const auto numbers = itemsOf<int>(value, positiveFromJson);
    if (!numbers || numbers->size() != 2)
        return std::nullopt;
    return Cell{numbers->front() - 1, numbers->back() - 1};
}

QJsonValue moveToJson(const Puzzle &puzzle, Move move)
{
    const MoveName name = puzzle.layout().nameOf(move);
    if (const auto *ofSwitch = std::get_if<std::string>(&name))
        return QString::fromStdString(*ofSwitch);
    return arrayOf(numbersOf(name), std::identity());
}

std::optional<Move> moveFromJson(const Puzzle &puzzle, const QJsonValue &value)
{
    if (value.isString())
        return puzzle.moveNamed(value.toString().toStdString());
    const auto numbers = itemsOf<int>(value, positiveFromJson);
    const auto name = numbers ? nameFromNumbers(*numbers) : std::nullopt;
    return name ? puzzle.moveNamed(*name) : std::nullopt;
}

QJsonArray movesToJson(const Puzzle &puzzle, std::span<const Move> moves)
{
    return arrayOf(moves, [&puzzle](Move move) { return moveToJson(puzzle, move); });
}

std::optional<std::vector<Move>> movesFromJson(const Puzzle &puzzle, const QJsonValue &value)
{
    return itemsOf<Move>(value, [&puzzle](const QJsonValue &move) { return moveFromJson(puzzle, move); });
}

} // namespace flipwise
