#include "app/cli/plain_report.h"

#include "app/wording/puzzle_wording.h"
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

/// Dots, with row and column numbers around them. A column's number reads downwards.
class Drawing
{
public:
    explicit Drawing(Size size) : m_size(size), m_marks(size.cellCount(), u'.') {}

    void mark(Cell cell, QChar symbol) { m_marks[m_size.indexOf(cell)] = symbol; }

    QString text() const
    {
        QStringList rows;
        const int depth = digitCount(m_size.columns);
        for (int digit = 0; digit < depth; ++digit)
            rows << line(
                {}, [&](int column) { return QString::number(column + 1).rightJustified(depth).at(digit); });
        for (int row = 0; row < m_size.rows; ++row)
            rows << line(QString::number(row + 1),
                         [&](int column) { return m_marks[m_size.indexOf({row, column})]; });
        return rows.join(u'\n');
    }

private:
    QString line(const QString &label, const auto &symbolAt) const
    {
        QString result = label.rightJustified(digitCount(m_size.rows)) + u' ';
        for (int column = 0; column < m_size.columns; ++column)
            result.append(u' ').append(symbolAt(column));
        return result;
    }

    Size m_size;
    QString m_marks;
};

QString numbered(qsizetype number, qsizetype last, const QString &text)
{
    return QString::number(number).rightJustified(digitCount(last)) + u". "_s + text;
}

} // namespace

QString PlainReport::solved(const Puzzle &puzzle, const Solution &solution)
{
    if (solution.plan.empty())
        return lines({tr("Already solved"), PuzzleWording::summary(puzzle)});

    QStringList report{
        PuzzleWording::verdict(solution.count(), solution.lowerBound), PuzzleWording::summary(puzzle), {}};
    if (puzzle.rule() == Rule::Plus) {
        Drawing taps(puzzle.size());
        for (const Move move : solution.plan)
            taps.mark(move.cell, u'X');
        return lines(report << tr("Tap each X, in any order:") << taps.text());
    }
    report << tr("Flip each three cells (row,column), in any order:");
    for (int number = 0; const Move move : solution.plan)
        report << numbered(++number, solution.count(), PuzzleWording::shortMove(puzzle, move));
    return lines(report);
}

QString PlainReport::unsolvable(const Puzzle &puzzle, const Witness &witness)
{
    Drawing marks(puzzle.size());
    for (const Cell cell : witness.cells())
        marks.mark(cell, puzzle.isWrong(cell) ? u'X' : u'o');
    // A witness has an even number of cells, so it refutes the other goal as well.
    return lines({tr("Unsolvable, for either goal"),
                  PuzzleWording::summary(puzzle),
                  {},
                  tr("The marked cells show why. X is wrong now, and o is right:"),
                  marks.text(),
                  {},
                  PuzzleWording::whyUnsolvable(puzzle, witness)});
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
