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

/// The board as "101/010", or the refusal.
inline QString reading(std::string_view utf8, const ReadOptions &options = {})
{
    const ReadResult<BoardText> text = readBoard(utf8, options);
    if (!text)
        return refusal(text.error());
    std::string rows;
    for (const std::string &row : text->board.toRows())
        rows += (rows.empty() ? "" : "/") + row;
    return QString::fromStdString(rows);
}

} // namespace flipwise::test
