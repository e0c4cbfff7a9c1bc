#include "app/screens/walkthrough_view.h"

#include "app/hints/slides.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "app/wording/sentences.h"
#include "app/wording/step_wording.h"

namespace flipwise {

std::vector<TableLine> tableLines(const ChaseTable &table, const Board &target)
{
    const Board solvedRow = drawBoard(
        {1, target.columns()}, [&](Cell cell) { return target.state({target.rows() - 1, cell.column}); });
    std::vector<TableLine> lines;
    for (const ChaseTable::Entry &entry : table.entries) {
        lines.push_back({solvedRow, entry.topTaps, entry.used});
        for (const int column : entry.lastRow)
            lines.back().pattern.flip({0, column});
    }
    return lines;
}

WalkthroughView::WalkthroughView(Walkthrough walkthrough)
    : m_walkthrough(std::move(walkthrough)),
      m_plan(netPlan(m_walkthrough.moves(), m_walkthrough.puzzle.states()))
{
    Playback::Steps moves;
    for (const Step &step : m_walkthrough.steps) {
        m_numbers.push_back(moveCount() + (step.move ? 1 : 0));
        moves.push_back(step.move);
    }
    m_script = std::make_shared<Playback::Script>(m_walkthrough.puzzle, std::move(moves));
    for (int step = 0; step <= std::min(stepCount(), 300); ++step)
        m_longestCaption = std::ranges::max(m_longestCaption, captionAt(step), {}, &QString::size);
}

std::chrono::milliseconds WalkthroughView::pace() const
{
    using namespace std::chrono_literals;
    // A reason has to be checked against the board, however often its words have come before.
    if (m_walkthrough.method == Method::Reasoning)
        return 4s;
    // A long plan speeds up, to last about two minutes.
    return std::clamp(120'000ms / std::max(1, stepCount()), 80ms,
                      m_walkthrough.method == Method::Optimal ? 1500ms : 2200ms);
}

const reason::Argued *WalkthroughView::arguedAt(int step) const
{
    return step < stepCount() ? std::get_if<reason::Argued>(&m_walkthrough.steps[step].reason) : nullptr;
}

Marks WalkthroughView::ownMarks(int step) const
{
    const Step &current = m_walkthrough.steps[step];
    if (std::holds_alternative<reason::Overview>(current.reason))
        return comingMoves(step);
    if (const reason::Argued *argued = arguedAt(step))
        return withSlide(settledMoves(step),
                         slidesOf(m_walkthrough.aimed, *argued->step).at(argued->frame).marks);

    // The move's outline already marks the cells that it flips.
    const bool areOutlined =
        current.move
        && std::ranges::is_permutation(current.cells, m_walkthrough.puzzle.changedBy(*current.move));
    // A spotlight would dim the rest of a plan, which is all that there is to see.
    const bool isOfPlan = std::holds_alternative<reason::PlanMove>(current.reason);
    Marks marks = areOutlined || isOfPlan ? Marks() : cellMarks(current.cells);
    if (current.move)
        marks.push_back({Mark::Kind::Next, *current.move});
    return marks;
}

Marks WalkthroughView::comingMoves(int step) const
{
    const auto &steps = m_walkthrough.steps;
    std::vector<Move> moves;
    for (int later = step; later < stepCount() && steps[later].phase == steps[step].phase; ++later) {
        if (steps[later].move)
            moves.push_back(*steps[later].move);
    }
    // With two states, only a method that wastes moves comes back to one.
    Marks marks = moveMarks(moves, Mark::Kind::Planned);
    for (Mark &mark : marks)
        mark.number = m_walkthrough.puzzle.states() > 2 ? mark.number : 0;
    return marks;
}

Marks WalkthroughView::settledMoves(int step) const
{
    Marks marks;
    for (int earlier = 0; earlier < step; ++earlier) {
        if (const reason::Argued *argued = arguedAt(earlier); argued && argued->isLast) {
            for (const Move move : argued->step->moves)
                marks.push_back({argued->step->plays ? Mark::Kind::Played : Mark::Kind::Cross, move});
        }
    }
    return marks;
}

Marks WalkthroughView::marksAt(int step) const
{
    if (step >= stepCount())
        return moveMarks(m_plan, Mark::Kind::Planned);
    Marks marks = ownMarks(step);
    if (m_walkthrough.method == Method::Reasoning)
        return marks;

    Marks coming = comingMoves(step);
    if (m_walkthrough.steps[step].move) {
        const auto same = std::ranges::find(coming, marks.back().on, &Mark::on);
        marks.back().number = same->number;
        coming.erase(same);
    }
    return coming += marks;
}

std::vector<Move> WalkthroughView::supposedAt(int step) const
{
    const reason::Argued *argued = arguedAt(step);
    return argued ? slidesOf(m_walkthrough.aimed, *argued->step).at(argued->frame).supposed
                  : std::vector<Move>();
}

QString WalkthroughView::captionAt(int step) const
{
    if (step == 0 && stepCount() > 0 && m_walkthrough.method == Method::Optimal)
        return StepWording::wholeAnswer();
    if (step < stepCount())
        return StepWording::caption(m_walkthrough, m_walkthrough.steps[step]);
    const QString solved = tr("Solved in %n moves.", nullptr, moveCount());
    // A path does not show how the search found it.
    return m_walkthrough.boardsExplored
               ? joinedSentences({solved, StepWording::methodSummary(m_walkthrough.method)})
               : solved;
}

QString WalkthroughView::spokenAt(int step) const
{
    return step < stepCount() ? StepWording::spoken(m_walkthrough, m_walkthrough.steps[step])
                              : captionAt(step);
}

std::vector<StepList::Row> WalkthroughView::rows() const
{
    const auto &steps = m_walkthrough.steps;
    std::vector<StepList::Row> rows;
    rows.reserve(steps.size() + m_walkthrough.phases.size());
    for (int step = 0; step < stepCount(); ++step) {
        if (m_walkthrough.phases.size() > 1 && (step == 0 || steps[step].phase != steps[step - 1].phase))
            rows.push_back({step, true});
        if (const reason::Argued *argued = arguedAt(step); !argued || argued->frame == 0)
            rows.push_back({step});
        rows.back().number = steps[step].move ? m_numbers[step] : 0;
    }
    return rows;
}

QString WalkthroughView::rowText(const StepList::Row &row) const
{
    const Step &step = m_walkthrough.steps[row.step];
    return row.isHeading ? StepWording::phaseName(m_walkthrough.phases[step.phase])
                         : StepWording::title(m_walkthrough, step);
}

std::vector<TableLine> WalkthroughView::tableAt(int step) const
{
    if (!m_walkthrough.chaseTable)
        return {};
    const bool lookedUp =
        step >= stepCount()
        || m_walkthrough.phases[m_walkthrough.steps[step].phase].kind != Phase::Kind::ChaseDown;
    std::vector<TableLine> lines =
        tableLines(*m_walkthrough.chaseTable, m_walkthrough.aimed.targets().front());
    for (TableLine &line : lines)
        line.stressed = line.stressed && lookedUp;
    return lines;
}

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
    constexpr int mostFigures = 120;
    constexpr int longestFigureSide = 16;
    const bool hasSteps =
        std::ssize(rows()) <= mostFigures && puzzle.size().longerSide() <= longestFigureSide;
    const int count = hasSteps ? moveCount() : static_cast<int>(m_plan.size());
    if (hasSteps)
        sheet.figures = stepFigures();
    // Reasoning begins with the whole answer by itself.
    if (!hasSteps || m_walkthrough.method != Method::Reasoning)
        sheet.figures.insert(sheet.figures.begin(),
                             {puzzle, moveMarks(m_plan, Mark::Kind::Planned), StepWording::wholeAnswer()});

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
