#include "app/lessons/lessons.h"

namespace flipwise {

std::vector<Lesson> Lessons::all()
{
    return {
        {QStringLiteral("chase"), tr("Chasing the lights"), tr("Push the lights down the board, row by row."),
         chase},
        {tableId.toString(), tr("Your own table"), tr("Find the seven lines that solve every 5 × 5 board."),
         table},
        {QStringLiteral("sweep"), tr("Sweeping with Ls"), tr("A sure way through any Trio board."), sweep},
        {QStringLiteral("count"), tr("Counting lights"), tr("Let par tell you which Ls can be right."),
         count},
        {QStringLiteral("quiet"), tr("From a chase to par"),
         tr("Shorten a solution with taps that change nothing."), quiet},
    };
}

Lesson Lessons::named(const QString &id)
{
    const std::vector<Lesson> lessons = all();
    return *std::ranges::find(lessons, id, &Lesson::id);
}

Puzzle Lessons::toTurnOff(Rule rule, const std::vector<std::string> &rows)
{
    return {{rule}, Goal::Off, Board::fromRows(rows)};
}

} // namespace flipwise
