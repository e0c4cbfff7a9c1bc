#pragma once

#include "solver/model/flaw.h"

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
    /// Nothing if the key is missing, or its value has the wrong form.
    std::optional<Flaw> flaw;
    /// What has that flaw. Nothing if it is only larger than the caller allows.
    std::optional<Puzzle> puzzle;
};

/// "rule", "goal" and "board", and those of "states", "wrap", "shape", "taps" and "locked" that are not
/// plain.
QJsonObject puzzleToJson(const Puzzle &puzzle);
/// Gives only puzzles that flawOf() accepts. Keys that are not a puzzle's are passed over.
tl::expected<Puzzle, JsonFault> puzzleFromJson(const QJsonObject &object, int sideLimit = maxPlayableSide);

/// Rows of digits, with '_' for a hole.
QJsonArray rowsToJson(const Board &board);
std::optional<Board> rowsFromJson(const QJsonValue &value);

/// [row, column]. Reading does not know the board, so the cell may lie outside it.
QJsonArray cellToJson(Cell cell);
std::optional<Cell> cellFromJson(const QJsonValue &value);

/// A move is the array of its numbersOf(). Reading gives only legal moves.
QJsonArray moveToJson(const Puzzle &puzzle, Move move);
std::optional<Move> moveFromJson(const Puzzle &puzzle, const QJsonValue &value);
QJsonArray movesToJson(const Puzzle &puzzle, std::span<const Move> moves);
std::optional<std::vector<Move>> movesFromJson(const Puzzle &puzzle, const QJsonValue &value);

} // namespace flipwise
