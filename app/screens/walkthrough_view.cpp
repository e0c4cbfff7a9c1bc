#include "app/screens/walkthrough_view.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/step_wording.h"
#include "solver/model/solution.h"

#include <QTextStream>

namespace flipwise {

namespace {

constexpr int mostFigures = 32;
constexpr int longestFigureSide = 16;

} // namespace

WalkthroughView::WalkthroughView(Walkthrough walkthrough) : m_walkthrough(std::move(walkthrough))
{
    for (const Step &step : m_walkthrough.steps)
        m_numbers.push_back(moveCount() + (step.move ? 1 : 0));
}

Marks WalkthroughView::stepMarks(int step) const
{
    const Step &current = m_walkthrough.steps[step];
    const Puzzle &puzzle = m_walkthrough.puzzle;
    // The move's outline already marks the cells that it flips.
    const bool areOutlined =
        current.move && std::ranges::is_permutation(current.cells, puzzle.changedBy(*current.move));
    Marks marks = areOutlined ? Marks() : cellMarks(current.cells);
    if (current.move)
        marks.push_back({Mark::Kind::Next, *current.move, m_numbers[step]});
    return marks;
}

Marks WalkthroughView::marksAt(int step) const
{
    if (step >= stepCount())
        return {};
    const auto &steps = m_walkthrough.steps;
    const Size size = m_walkthrough.puzzle.size();
    // A move that comes up again shows only its next number.
    std::vector<bool> seen(4 * size.cellCount());
    Marks marks;
    for (int later = step; later < stepCount() && steps[later].phase == steps[step].phase; ++later) {
        const auto &move = steps[later].move;
        if (!move)
            continue;
        const int slot = 4 * size.indexOf(move->cell) + static_cast<int>(move->turn);
        if (!seen[slot] && later > step)
            marks.push_back({Mark::Kind::Spot, *move, m_numbers[later]});
        seen[slot] = true;
    }
    // Frames go under the numbers, and the step's own move over them.
    const Marks own = stepMarks(step);
    const auto ownMove = std::ranges::find(own, Mark::Kind::Next, &Mark::kind);
    marks.insert(marks.begin(), own.begin(), ownMove);
    marks.insert(marks.end(), ownMove, own.end());
    return marks;
}

QString WalkthroughView::captionAt(int step) const
{
    if (step >= stepCount())
        return tr("Solved in %n moves.", nullptr, moveCount());
    return StepWording::caption(m_walkthrough, m_walkthrough.steps[step]);
}

QString WalkthroughView::longestCaption() const
{
    QString longest;
    for (int step = 0; step < std::min(stepCount(), 200); ++step)
        longest = std::ranges::max(longest, captionAt(step), {}, &QString::size);
    return longest;
}

std::vector<StepList::Row> WalkthroughView::rows() const
{
    const auto &steps = m_walkthrough.steps;
    std::vector<StepList::Row> rows;
    for (int step = 0; step < stepCount(); ++step) {
        if (m_walkthrough.phases.size() > 1 && (step == 0 || steps[step].phase != steps[step - 1].phase))
            rows.push_back({step, true});
        rows.push_back({step, false, steps[step].move ? m_numbers[step] : 0});
    }
    return rows;
}

QString WalkthroughView::rowText(const StepList::Row &row) const
{
    const Step &step = m_walkthrough.steps[row.step];
    const Puzzle &puzzle = m_walkthrough.puzzle;
    if (row.isHeading)
        return StepWording::phaseName(m_walkthrough.phases[step.phase]);
    if (!step.move)
        return captionAt(row.step);
    return puzzle.rule() == Rule::Trio ? PuzzleWording::shortMove(puzzle, *step.move)
                                       : StepWording::action(m_walkthrough, step);
}

std::vector<LookupTable::Line> WalkthroughView::tableAt(int step) const
{
    if (!m_walkthrough.chaseTable)
        return {};
    const Puzzle &puzzle = m_walkthrough.puzzle;
    const bool lookedUp =
        step >= stepCount()
        || m_walkthrough.phases[m_walkthrough.steps[step].phase].kind != Phase::Kind::ChaseDown;
    std::vector<LookupTable::Line> lines =
        linesOf(*m_walkthrough.chaseTable, puzzle.size().columns, puzzle.goal);
    for (LookupTable::Line &line : lines)
        line.stressed = line.stressed && lookedUp;
    return lines;
}

std::vector<LookupTable::Line> WalkthroughView::linesOf(const ChaseTable &table, int columns, Goal goal)
{
    std::vector<LookupTable::Line> lines;
    for (const ChaseTable::Entry &entry : table.entries) {
        Board lastRow({1, columns}, goal == Goal::On);
        for (const int column : entry.lastRow)
            lastRow.flip({0, column});
        lines.push_back({lastRow, entry.topTaps, entry.used});
    }
    return lines;
}

Sheet WalkthroughView::sheet() const
{
    Puzzle puzzle = m_walkthrough.puzzle;
    Sheet sheet{StepWording::methodName(m_walkthrough.method), PuzzleWording::summary(puzzle)};
    int count = moveCount();

    if (stepCount() > mostFigures
        || std::max(puzzle.size().rows, puzzle.size().columns) > longestFigureSide) {
        // One board has room for a move only once, and two of the same cancel anyway.
        Plan left = netPlan(m_walkthrough.moves(), 2);
        count = static_cast<int>(left.size());
        Marks marks;
        for (const Move move : m_walkthrough.moves()) {
            if (const auto found = std::ranges::lower_bound(left, move);
                found != left.end() && *found == move) {
                left.erase(found);
                marks.push_back({Mark::Kind::Spot, move, static_cast<int>(marks.size()) + 1});
            }
        }
        sheet.figures.push_back({puzzle, marks, tr("Tap each number once, in any order.")});
    } else {
        for (int step = 0; step < stepCount(); ++step) {
            const auto &move = m_walkthrough.steps[step].move;
            const QString caption = captionAt(step);
            sheet.figures.push_back(
                {puzzle, stepMarks(step),
                 move ? QStringLiteral("%1. %2").arg(m_numbers[step]).arg(caption) : caption});
            if (move)
                puzzle.apply(*move);
        }
        sheet.figures.push_back({puzzle, {}, captionAt(stepCount())});
        if (m_walkthrough.chaseTable) {
            QTextStream note(&sheet.footnote);
            StepWording::writeTable(note, *m_walkthrough.chaseTable, puzzle.goal);
        }
    }
    sheet.subtitle += QStringLiteral(" · ")
                      + (count == m_walkthrough.lowerBound ? PuzzleWording::verdict(count, count)
                                                           : tr("%n moves", nullptr, count));
    return sheet;
}

} // namespace flipwise
