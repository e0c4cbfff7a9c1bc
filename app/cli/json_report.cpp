// Every value here is a number, a keyword or a row of digits, so nothing needs escaping. QJsonDocument would
// sort the keys, and build a tree of half a million arrays for the largest boards.

#include "app/cli/json_report.h"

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

std::string position(Cell cell)
{
    return std::to_string(cell.row + 1) + ',' + std::to_string(cell.column + 1);
}

std::string cellArray(Cell cell)
{
    return array(std::array{cell}, position);
}

std::string member(std::string_view key, const std::string &value)
{
    return ',' + string(key) + ':' + value;
}

std::string report(const Puzzle &puzzle, std::string_view status, const std::string &members)
{
    return R"({"rule":)" + string(keyword(puzzle.rule())) + member("goal", string(keyword(puzzle.goal)))
           + member("board", array(puzzle.board.toRows(), string)) + member("status", string(status))
           + members + "}\n";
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

std::string solved(const Puzzle &puzzle, std::span<const Move> moves, int lowerBound)
{
    const auto moveArray = [&puzzle](Move move) {
        return puzzle.rule() == Rule::Plus ? cellArray(move.cell) : array(puzzle.changedBy(move), position);
    };
    return report(puzzle, std::ssize(moves) == lowerBound ? "optimal" : "solved",
                  member("count", std::to_string(moves.size()))
                      + member("lower_bound", std::to_string(lowerBound))
                      + member("moves", array(moves, moveArray)));
}

std::string unsolvable(const Puzzle &puzzle, const Witness &witness)
{
    return report(puzzle, "unsolvable", member("witness", array(witness.cells(), cellArray)));
}

std::string gaveUp(const Puzzle &puzzle, const MethodFailure &failure)
{
    return report(puzzle, "gave-up", member("reason", string(reasonOf(failure))));
}

} // namespace flipwise::cli::json
