#pragma once

#include "solver/text/board_text.h"

#include <QString>

namespace flipwise::test {

using Cause = ReadError::Cause;

/// A refusal in a form that QCOMPARE can print.
inline QString refusal(Cause cause, int line = 0, int column = 0)
{
    return QStringLiteral("cause %1 at %2:%3").arg(static_cast<int>(cause)).arg(line).arg(column);
}

inline QString refusal(const ReadError &error)
{
    return refusal(error.cause, error.position.line, error.position.column);
}

inline std::u32string fromUtf8(std::string_view utf8)
{
    return QString::fromUtf8(utf8).toStdU32String();
}

inline Boards boardsIn(std::string_view utf8, const ReadOptions &options = {})
{
    return readBoards(fromUtf8(utf8), options);
}

/// That of the first board, or an empty one if the text is refused.
inline Puzzle puzzleIn(std::string_view utf8, const ReadOptions &options = {})
{
    const Boards boards = boardsIn(utf8, options);
    return boards ? boards->front().puzzle : Puzzle();
}

/// The boards as "101/010 11/00", or the refusal.
inline QString reading(std::string_view utf8, const ReadOptions &options = {})
{
    const Boards boards = boardsIn(utf8, options);
    if (!boards)
        return refusal(boards.error());
    std::string rows;
    for (const BoardText &board : *boards) {
        for (const std::string &row : board.puzzle.board.toRows())
            rows += row + '/';
        rows.back() = ' ';
    }
    return QString::fromStdString(rows).trimmed();
}

} // namespace flipwise::test
