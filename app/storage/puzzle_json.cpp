#include "app/storage/puzzle_json.h"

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

std::optional<LinkMap::value_type> linkFromJson(const QJsonValue &value)
{
    const std::optional<Cell> tapped = cellFromJson(value[u"at"]);
    const auto changed = itemsOf<Cell>(value[u"flips"], cellFromJson);
    if (!tapped || !changed)
        return std::nullopt;
    return LinkMap::value_type(*tapped, wiringOf(*changed));
}

/// Returns the key at fault, if there is one.
const char *readRules(const QJsonObject &object, Rules &rules)
{
    const auto rule = fromKeyword(allRules, object[u"rule"].toString().toStdString());
    if (!rule)
        return "rule";
    rules.rule = *rule;
    rules.states = object.contains(u"states") ? object[u"states"].toInt() : 2;
    if (object.contains(u"wrap") && !object[u"wrap"].isBool())
        return "wrap";
    rules.wrap = object[u"wrap"].toBool();

    if (object.contains(u"shape")) {
        const std::optional<Board> shape = rowsFromJson(object[u"shape"]);
        if (!shape)
            return "shape";
        rules.shape = *shape;
    }
    if (object.contains(u"taps") || rules.hasLinks()) {
        const auto links = itemsOf<LinkMap::value_type>(object[u"taps"], linkFromJson);
        if (links)
            rules.links = LinkMap(links->begin(), links->end());
        if (!links || links->size() != rules.links->size())
            return "taps";
    }
    if (object.contains(u"locked")) {
        const auto locked = itemsOf<Cell>(object[u"locked"], cellFromJson);
        if (!locked)
            return "locked";
        rules.locked.insert(locked->begin(), locked->end());
    }
    return nullptr;
}

const char *fieldOf(const Flaw &flaw, const Puzzle &puzzle)
{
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
        return puzzle.rules.locked.contains(flaw.cell.value_or(Cell{})) ? "locked" : "taps";
    default:
        return "board";
    }
}

} // namespace

QJsonObject puzzleToJson(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    QJsonObject object;
    object[u"rule"] = QString::fromUtf8(keyword(rules.rule));
    object[u"goal"] = puzzle.goal == Goal::Picture ? QJsonValue(rowsToJson(puzzle.picture))
                                                   : QJsonValue(QString::fromUtf8(keyword(puzzle.goal)));
    object[u"board"] = rowsToJson(puzzle.board);
    if (rules.states != 2)
        object[u"states"] = rules.states;
    if (rules.wrap)
        object[u"wrap"] = true;
    if (rules.hasShape())
        object[u"shape"] = rowsToJson(rules.shape);
    if (rules.hasLinks()) {
        object[u"taps"] = arrayOf(*rules.links, [](const LinkMap::value_type &link) {
            return QJsonObject{{QLatin1String("at"), cellToJson(link.first)},
                               {QLatin1String("flips"),
                                arrayOf(link.second, [](Flip flip) { return cellToJson(flip.cell); })}};
        });
    }
    if (!rules.locked.empty())
        object[u"locked"] = arrayOf(rules.locked, cellToJson);
    return object;
}

tl::expected<Puzzle, JsonFault> puzzleFromJson(const QJsonObject &object, int sideLimit)
{
    Puzzle puzzle;
    if (const char *field = readRules(object, puzzle.rules))
        return tl::unexpected(JsonFault{field});

    std::optional<Board> picture = rowsFromJson(object[u"goal"]);
    const auto goal = fromKeyword(namedGoals, object[u"goal"].toString().toStdString());
    if (!goal && !picture)
        return tl::unexpected(JsonFault{"goal"});
    puzzle.goal = goal.value_or(Goal::Picture);
    puzzle.picture = std::move(picture).value_or(Board());

    std::optional<Board> board = rowsFromJson(object[u"board"]);
    if (!board)
        return tl::unexpected(JsonFault{"board"});
    if (std::max(board->rows(), board->columns()) > sideLimit)
        return tl::unexpected(JsonFault{"board", Flaw{Flaw::Cause::TooLarge}});
    puzzle.board = std::move(*board);

    if (const std::optional<Flaw> flaw = flawOf(puzzle))
        return tl::unexpected(JsonFault{fieldOf(*flaw, puzzle), flaw, puzzle});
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

QJsonArray moveToJson(const Puzzle &puzzle, Move move)
{
    return arrayOf(numbersOf(puzzle.layout().nameOf(move)), std::identity());
}

std::optional<Move> moveFromJson(const Puzzle &puzzle, const QJsonValue &value)
{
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
