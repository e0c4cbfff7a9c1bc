#include "app/cli/plain_report.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "app/wording/step_wording.h"

namespace flipwise::cli {

using namespace Qt::StringLiterals;

namespace {

int digitCount(qsizetype number)
{
    return static_cast<int>(QString::number(number).size());
}

QString lines(const QStringList &parts)
{
    return parts.join(u'\n') + u'\n';
}

/// A dot for each cell, with row and column numbers around them. A column's number reads downwards.
class DotGrid
{
public:
    explicit DotGrid(const Puzzle &puzzle)
        : m_size(puzzle.size()), m_slants(puzzle.rules.tiles == Tiles::Hex), m_marks(m_size.cellCount(), u' ')
    {
        for (const Cell cell : puzzle.board.cells())
            mark(cell, u'.');
    }

    void mark(Cell cell, QChar symbol) { m_marks[m_size.indexOf(cell)] = symbol; }

    QString text() const
    {
        QStringList rows;
        const int depth = digitCount(m_size.columns);
        for (int digit = 0; digit < depth; ++digit)
            rows << line({}, 0, [&](int column) {
                return QString::number(column + 1).rightJustified(depth).at(digit);
            });
        for (int row = 0; row < m_size.rows; ++row)
            rows << line(QString::number(row + 1), m_slants ? row : 0,
                         [&](int column) { return m_marks[m_size.indexOf({row, column})]; });
        return rows.join(u'\n');
    }

private:
    QString line(const QString &label, int indent, const auto &symbolAt) const
    {
        QString result = label.rightJustified(digitCount(m_size.rows)) + QString(indent + 1, u' ');
        for (int column = 0; column < m_size.columns; ++column)
            result.append(u' ').append(symbolAt(column));
        return result;
    }

    Size m_size;
    /// Each row lies half a cell to the right of the one above.
    bool m_slants;
    QString m_marks;
};

QString numbered(qsizetype number, qsizetype last, const QString &text)
{
    return QString::number(number).rightJustified(digitCount(last)) + u". "_s + text;
}

/// With two states, X and o. With more, the number of times or the weight.
QString drawn(const Puzzle &puzzle, const Board &numbers, auto isX)
{
    DotGrid grid(puzzle);
    for (const Cell cell : numbers.litCells())
        grid.mark(cell,
                  puzzle.states() > 2 ? QChar(u'0' + numbers.state(cell)) : QChar(isX(cell) ? u'X' : u'o'));
    return grid.text();
}

} // namespace

QString PlainReport::solved(const Puzzle &puzzle, const Solution &solution)
{
    if (solution.plan.empty())
        return lines({tr("Already solved"), PuzzleWording::summary(puzzle)});

    QStringList report{
        PuzzleWording::verdict(solution.count(), solution.lowerBound), PuzzleWording::summary(puzzle), {}};
    const Layout layout = puzzle.layout();
    switch (layout.handle()) {
    case Layout::Handle::Cell: {
        Board taps(puzzle.size());
        for (const Move move : solution.plan) {
            const Cell cell = layout.spotOf(move).cell;
            taps.setState(cell, taps.state(cell) + 1);
        }
        report << (puzzle.states() > 2 ? tr("Tap each cell as often as it says, in any order:")
                                       : tr("Tap each X, in any order:"));
        return lines(report << drawn(puzzle, taps, [](Cell) { return true; }));
    }
    case Layout::Handle::Quarter:
        report << tr("Flip each three cells (row,column), in any order:");
        break;
    case Layout::Handle::Switch:
        report << tr("Press these switches, in any order:");
        break;
    }
    for (int number = 0; const Move move : solution.plan)
        report << numbered(++number, solution.count(), PuzzleWording::shortMove(puzzle, move));
    return lines(report);
}

QString PlainReport::explained(const Puzzle &puzzle, const Solution &solution,
                               const std::vector<ReasonStep> &steps)
{
    if (steps.empty())
        return solved(puzzle, solution);
    QStringList report{
        PuzzleWording::verdict(solution.count(), solution.lowerBound), PuzzleWording::summary(puzzle), {}};
    for (int number = 0; const ReasonStep &step : steps)
        report << numbered(++number, std::ssize(steps),
                           ReasonWording::reason(puzzle, step, ReasonWording::Form::Spoken));
    return lines(report);
}

QString PlainReport::unsolvable(const Puzzle &puzzle, const Witness &witness)
{
    // Under plain Plus a witness has an even number of cells, so it refutes the other goal as well.
    const bool refutesBoth = puzzle.isPlain() && (puzzle.goal == Goal::On || puzzle.goal == Goal::Off);
    QStringList report{refutesBoth ? tr("Unsolvable, for either goal") : tr("Unsolvable"),
                       PuzzleWording::summary(puzzle)};
    const std::vector<Board> targets = puzzle.targets();
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Puzzle aimed = puzzle.aimedAt(targets[index]);
        const Board &weights = witness.weights.at(index);
        report << QString();
        if (targets.size() > 1)
            report << tr("If every cell is to end as “%1”:")
                          .arg(PuzzleWording::stateName(static_cast<int>(index), puzzle.states()));
        report << (puzzle.states() > 2 ? tr("These weights show why:")
                                       : tr("The marked cells show why. X is wrong now, and o is right:"))
               << drawn(puzzle, weights, [&aimed](Cell cell) { return aimed.isWrong(cell); }) << QString()
               << PuzzleWording::whyUnreachable(aimed, weights);
    }
    return lines(report);
}

QString PlainReport::gaveUp(const Puzzle &puzzle, Method method, const MethodFailure &failure)
{
    return lines({tr("Gave up"),
                  PuzzleWording::summary(puzzle),
                  {},
                  StepWording::failure(puzzle, method, failure),
                  tr("The board can be solved: leave out --method for a plan.")});
}

} // namespace flipwise::cli
