#include "app/screens/walkthrough_view.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "app/wording/sentences.h"
#include "app/wording/step_wording.h"

namespace flipwise {

namespace {

constexpr int mostFigures = 120;
constexpr int longestFigureSide = 16;

} // namespace

std::vector<Sheet::Figure> WalkthroughView::stepFigures() const
{
    std::vector<Sheet::Figure> figures;
    Puzzle puzzle = m_walkthrough.puzzle;
    for (int step = 0; step < stepCount(); ++step) {
        // A trial has one picture, of its dead end. Its words name the cells that came before.
        const reason::Argued *argued = arguedAt(step);
        if (argued && !argued->isLast)
            continue;
        const QString caption =
            argued && argued->step->isTrial
                ? ReasonWording::reason(m_walkthrough.aimed, *argued->step, ReasonWording::Form::Spoken)
                : captionAt(step);
        const auto &move = m_walkthrough.steps[step].move;
        figures.push_back({puzzle.after(supposedAt(step)), ownMarks(step),
                           move ? QStringLiteral("%1. %2").arg(m_numbers[step]).arg(caption) : caption});
        if (move)
            puzzle.apply(*move);
    }
    figures.push_back({puzzle, {}, captionAt(stepCount())});
    return figures;
}

Sheet WalkthroughView::sheet() const
{
    const Puzzle &puzzle = m_walkthrough.puzzle;
    Sheet sheet{StepWording::methodName(m_walkthrough.method)};
    int count = moveCount();
    if (std::ssize(rows()) <= mostFigures
        && std::max(puzzle.size().rows, puzzle.size().columns) <= longestFigureSide) {
        sheet.figures = stepFigures();
    } else {
        count = static_cast<int>(m_plan.size());
        Marks marks = moveMarks(m_plan, Mark::Kind::Spot);
        const bool showsTimes = puzzle.states() > 2;
        for (int place = 0; Mark & mark : marks)
            mark.number = showsTimes ? std::max(mark.number, 1) : ++place;
        sheet.figures.push_back(
            {puzzle, marks,
             showsTimes ? StepWording::timesNote() : tr("Make each numbered move once, in any order.")});
    }

    sheet.subtitle = PuzzleWording::summary(puzzle) + QStringLiteral(" · ")
                     + StepWording::outcome(m_walkthrough.method, count, m_walkthrough.lowerBound);
    if (m_walkthrough.chaseTable) {
        sheet.table = tableAt(stepCount());
        sheet.footnote = StepWording::tableHelp(*m_walkthrough.chaseTable);
        if (!sheet.table.empty()) {
            sheet.footnote = joinedSentences(
                {tr("The chase table: find the last row on the left, and tap the top row at the large dots."),
                 sheet.footnote});
        }
    }
    return sheet;
}

} // namespace flipwise
