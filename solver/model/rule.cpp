#include "solver/model/rule.h"

namespace flipwise {

namespace {

template <typename Value>
std::optional<Value> withKeyword(const std::array<Value, 2> &values, std::string_view word)
{
    for (const Value value : values) {
        if (keyword(value) == word)
            return value;
    }
    return std::nullopt;
}

} // namespace

std::string_view keyword(Rule rule)
{
    return rule == Rule::Plus ? "plus" : "trio";
}

std::string_view keyword(Goal goal)
{
    return goal == Goal::On ? "on" : "off";
}

std::optional<Rule> ruleFromKeyword(std::string_view word)
{
    return withKeyword(allRules, word);
}

std::optional<Goal> goalFromKeyword(std::string_view word)
{
    return withKeyword(allGoals, word);
}

bool isLegal(Rule rule, Size size, Move move)
{
    return fits(rule, size) && size.contains(move.cell) && snapped(rule, size, move) == move;
}

FlippedCells flippedCells(Rule rule, Size size, Move move)
{
    const auto [row, column] = move.cell;
    const bool allArms = rule == Rule::Plus;
    FlippedCells cells;
    const auto addIf = [&](bool wanted, Cell cell) {
        if (wanted && size.contains(cell))
            cells.add(cell);
    };
    addIf(allArms || rowStep(move.turn) < 0, {row - 1, column});
    addIf(allArms || columnStep(move.turn) < 0, {row, column - 1});
    cells.add(move.cell);
    addIf(allArms || columnStep(move.turn) > 0, {row, column + 1});
    addIf(allArms || rowStep(move.turn) > 0, {row + 1, column});
    return cells;
}

std::vector<Move> allMoves(Rule rule, Size size)
{
    std::vector<Move> moves;
    for (int index = 0; index < size.cellCount(); ++index) {
        for (const Turn turn : {Turn::DownRight, Turn::DownLeft, Turn::UpLeft, Turn::UpRight}) {
            const Move move{size.cellAt(index), turn};
            if (isLegal(rule, size, move))
                moves.push_back(move);
        }
    }
    return moves;
}

Move snapped(Rule rule, Size size, Move move)
{
    if (rule == Rule::Plus)
        return {move.cell};
    const auto pointsForward = [](int position, int step, int side) {
        return position == 0 || (step > 0 && position < side - 1);
    };
    return {move.cell, turnTowards(pointsForward(move.cell.row, rowStep(move.turn), size.rows),
                                   pointsForward(move.cell.column, columnStep(move.turn), size.columns))};
}

} // namespace flipwise
