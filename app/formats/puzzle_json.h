#pragma once

#include "solver/text/board_text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <tl/expected.hpp>

/// Puzzles and moves as JSON, for game files, levels and the command line alike. Positions count from 1.
namespace flipwise {

/// Why an object is no puzzle.
struct JsonFault
{
    /// The key at fault, such as "board".
    const char *field = "";
};

/// "rule", "goal" and "board", and whichever other keys the puzzle needs.
QJsonObject puzzleToJson(const Puzzle &puzzle);
/// Gives only puzzles that can be played. Keys that are not a puzzle's are passed over.
tl::expected<Puzzle, JsonFault> puzzleFromJson(const QJsonObject &object);
/// The part of that which needs no board, so flawOf() has yet to judge it.
tl::expected<Rules, JsonFault> rulesFromJson(const QJsonObject &object);

/// Rows of digits, with '_' for a hole.
QJsonArray rowsToJson(const Board &board);
std::optional<Board> rowsFromJson(const QJsonValue &value);

/// [row, column]. Reading does not know the board, so the cell may lie outside it.
QJsonArray cellToJson(Cell cell);
std::optional<Cell> cellFromJson(const QJsonValue &value);

/// A move is the array of its numbersOf(), or the name of its switch. Reading gives only legal moves.
QJsonValue moveToJson(const Puzzle &puzzle, Move move);
std::optional<Move> moveFromJson(const Puzzle &puzzle, const QJsonValue &value);
QJsonArray movesToJson(const Puzzle &puzzle, std::span<const Move> moves);
std::optional<std::vector<Move>> movesFromJson(const Puzzle &puzzle, const QJsonValue &value);

} // namespace flipwise
