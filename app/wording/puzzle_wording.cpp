#include "app/wording/puzzle_wording.h"

#include <algorithm>

namespace flipwise {

QString PuzzleWording::ruleName(Rule rule)
{
    return rule == Rule::Plus ? tr("Plus") : tr("Trio");
}

QStringList PuzzleWording::ruleNames()
{
    QStringList names;
    for (const Rule rule : mainRules)
        names << ruleName(rule);
    return names;
}

QString PuzzleWording::ruleSummary(Rule rule)
{
    return rule == Rule::Plus ? tr("A tap flips a cell and its edge neighbours.")
                              : tr("A move flips three cells of one 2 × 2 square.");
}

QString PuzzleWording::goalName(Goal goal)
{
    return goal == Goal::On ? tr("light them all") : tr("turn them all off");
}

QString PuzzleWording::sizeName(Size size)
{
    return QStringLiteral("%1 × %2").arg(size.rows).arg(size.columns);
}

QString PuzzleWording::summary(const Puzzle &puzzle)
{
    return QStringLiteral("%1 · %2 · %3")
        .arg(ruleName(puzzle.rule()), sizeName(puzzle.size()), goalName(puzzle.goal));
}

QString PuzzleWording::shortCell(Cell cell)
{
    return QStringLiteral("%1,%2").arg(cell.row + 1).arg(cell.column + 1);
}

QString PuzzleWording::shortMove(Rule rule, Size size, Move move)
{
    if (rule == Rule::Plus)
        return shortCell(move.cell);
    QStringList cells;
    for (const Cell cell : Puzzle{{rule}, Goal::Off, Board(size)}.changedBy(move))
        cells << shortCell(cell);
    return cells.join(QStringLiteral(" · "));
}

QString PuzzleWording::instruction(Rule rule, Move move)
{
    const auto trioText = [turn = move.turn] {
        if (rowStep(turn) > 0) {
            return columnStep(turn) > 0 ? tr("Tap row %1, column %2, lower right")
                                        : tr("Tap row %1, column %2, lower left");
        }
        return columnStep(turn) > 0 ? tr("Tap row %1, column %2, upper right")
                                    : tr("Tap row %1, column %2, upper left");
    };
    const QString text = rule == Rule::Plus ? tr("Tap row %1, column %2") : trioText();
    return text.arg(move.cell.row + 1).arg(move.cell.column + 1);
}

QString PuzzleWording::verdict(int count, int lowerBound)
{
    return count == lowerBound ? tr("%n moves, proved shortest", nullptr, count)
                               : tr("Best found: %1, at least %2").arg(count).arg(lowerBound);
}

QString PuzzleWording::whyUnsolvable(const Puzzle &puzzle, const Witness &witness)
{
    const auto wrong =
        std::ranges::count_if(witness.cells(), [&](Cell cell) { return puzzle.isWrong(cell); });
    return tr("Every tap flips an even number of the marked cells, so the count of wrong ones among them "
              "stays "
              "odd. It is %1 now, and can never reach 0.")
        .arg(wrong);
}

QString PuzzleWording::tooSmall(Rule rule, Size size)
{
    return tr("%1 needs a board of at least %2, and this one is %3.")
        .arg(ruleName(rule), sizeName({Rules{rule}.minSide(), Rules{rule}.minSide()}), sizeName(size));
}

} // namespace flipwise
