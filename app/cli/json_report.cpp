// QJsonDocument writes only the puzzle's values and the names of switches. It would sort the keys, and build
// a tree of half a million arrays for the moves of the largest boards. All other values are numbers or
// keywords, and need no escaping.

#include "app/cli/json_report.h"

#include "app/formats/puzzle_json.h"

#include <QJsonDocument>

namespace flipwise::cli::json {

namespace {

std::string string(std::string_view word)
{
    return '"' + std::string(word) + '"';
}

std::string array(const auto &items, const auto &write)
{
    std::string text = "[";
    for (const auto &item : items)
        text.append(text.size() > 1 ? "," : "").append(write(item));
    return text + ']';
}

std::string numbers(const std::vector<int> &values)
{
    return array(values, [](int value) { return std::to_string(value); });
}

std::string serialised(const QJsonValue &value)
{
    const QByteArray inArray = QJsonDocument(QJsonArray() << value).toJson(QJsonDocument::Compact);
    return inArray.sliced(1, inArray.size() - 2).toStdString();
}

std::string moveList(const Puzzle &puzzle, std::span<const Move> moves)
{
    return array(moves, [&puzzle, layout = puzzle.layout()](Move move) {
        const std::vector<int> place = numbersOf(layout.nameOf(move));
        return place.empty() ? serialised(moveToJson(puzzle, move)) : numbers(place);
    });
}

/// With two states every weight is 1, and is left out.
std::string weightList(const Board &weights, int states)
{
    return array(weights.litCells(), [&](Cell cell) {
        return states == 2 ? numbers({cell.row + 1, cell.column + 1})
                           : numbers({cell.row + 1, cell.column + 1, weights.state(cell)});
    });
}

std::string stepObject(const Puzzle &puzzle, const ReasonStep &step, const std::string &trial = {})
{
    std::string text = R"({"why":)" + string(keyword(step.why));
    if (!step.cells.empty())
        text += member("cells",
                       array(step.cells, [](Cell cell) { return numbers({cell.row + 1, cell.column + 1}); }));
    return text + trial + member(step.plays ? "play" : "skip", moveList(puzzle, step.moves)) + '}';
}

std::string_view reasonOf(const MethodFailure &failure)
{
    const auto *const search = std::get_if<GaveUp>(&failure);
    if (search == nullptr)
        return std::holds_alternative<RoundsCycle>(failure) ? "cycle" : "too-long";
    if (search->cause == GaveUp::Cause::Stopped)
        return "stopped";
    return search->cause == GaveUp::Cause::Time ? "time" : "memory";
}

} // namespace

std::string member(std::string_view key, const std::string &value)
{
    return ',' + string(key) + ':' + value;
}

std::string line(const Puzzle &puzzle, const std::string &members, const QString &title)
{
    QJsonObject object = puzzleToJson(puzzle);
    if (!title.isEmpty())
        object[u"title"] = title;
    std::string text;
    for (const char *key : {"title", "rule", "tiles", "shape", "taps", "switches", "states", "wrap", "goal",
                            "board", "locked"}) {
        if (const QJsonValue value = object.value(QLatin1String(key)); !value.isUndefined())
            text += member(key, serialised(value));
    }
    text.front() = '{';
    return text + members + "}\n";
}

std::string solved(const Puzzle &puzzle, std::span<const Move> moves, int lowerBound)
{
    return member("status", string(std::ssize(moves) == lowerBound ? "optimal" : "solved"))
           + member("count", std::to_string(moves.size())) + member("lower_bound", std::to_string(lowerBound))
           + member("moves", moveList(puzzle, moves));
}

std::string steps(const Puzzle &puzzle, const std::vector<ReasonStep> &reasoning)
{
    const auto forced = [&puzzle](const ReasonStep &step) { return stepObject(puzzle, step); };
    const auto withTrial = [&](const ReasonStep &step) {
        return stepObject(puzzle, step, step.after.empty() ? "" : member("after", array(step.after, forced)));
    };
    return member("steps", array(reasoning, withTrial));
}

std::string unsolvable(const Puzzle &puzzle, const Witness &witness)
{
    const auto write = [&puzzle](const Board &weights) { return weightList(weights, puzzle.states()); };
    return member("status", string("unsolvable"))
           + (puzzle.goal == Goal::Same ? member("witnesses", array(witness.weights, write))
                                        : member("witness", write(witness.weights.front())));
}

std::string gaveUp(const MethodFailure &failure)
{
    return member("status", string("gave-up")) + member("reason", string(reasonOf(failure)));
}

} // namespace flipwise::cli::json
