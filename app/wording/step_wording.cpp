#include "app/wording/step_wording.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "app/wording/sentences.h"
#include "solver/model/overloaded.h"

#include <QTextStream>

#include <algorithm>
#include <utility>

namespace flipwise {

namespace {

QString columnList(const std::vector<int> &columns)
{
    QStringList numbers;
    for (const int column : columns)
        numbers << QString::number(column + 1);
    return numbers.join(u' ');
}

QString cellList(const std::vector<Cell> &cells)
{
    QStringList names;
    for (const Cell cell : cells)
        names << PuzzleWording::shortCell(cell);
    return names.join(QStringLiteral(" · "));
}

/// Words one step's reason. A cell is "wrong" while it differs from the goal, so each
/// sentence holds for every goal. Those of the chase and the sweep state the general rule.
class StepCaption
{
    Q_DECLARE_TR_FUNCTIONS(StepCaption)

public:
    StepCaption(const Walkthrough &walkthrough, const Step &step) : m_walkthrough(walkthrough), m_step(step)
    {}

    QString operator()(reason::PlanMove reason) const
    {
        const QString gain = joinedSentences(
            {reason.fixed > 0 ? tr("This fixes %n cells.", nullptr, reason.fixed) : QString(),
             reason.advanced > 0 ? tr("It brings %n cells a step closer.", nullptr, reason.advanced)
                                 : QString()});
        return joinedSentences({gain.isEmpty() ? tr("This only prepares the way.") : gain,
                                reason.spoiled == 0 ? tr("Nothing is spoiled.")
                                                    : tr("It spoils the %n marked cells, until a later step.",
                                                         nullptr, reason.spoiled)});
    }

    QString operator()(reason::Overview /*reason*/) const
    {
        return tr("The marked moves solve the board, in any order. The next steps show how to find them.");
    }

    QString operator()(const reason::Argued &reason) const
    {
        return ReasonWording::lines(m_walkthrough.aimed, *reason.step, ReasonWording::Form::Drawn)
            .at(reason.frame);
    }

    QString operator()(reason::TapBelow /*reason*/) const
    {
        if (m_walkthrough.method == Method::Sweep)
            return tr("Play an L that has its elbow just below the wrong cell, and covers it.");
        if (m_walkthrough.phases[m_step.phase].kind == Phase::Kind::ChaseAgain)
            return tr("Again tap just below each wrong cell, row by row. This time the last row comes out "
                      "right too.");
        return tr("Go row by row from the top, and tap just below each wrong cell to fix it.");
    }

    QString operator()(reason::ReadLastRow /*reason*/) const
    {
        if (m_step.cells.empty()) {
            return tr(
                "The last row came out right, so you are done. When it doesn't, look it up in the table, "
                "tap the top cells given there, and chase down again.");
        }
        return joinedSentences(
            {tr("Only the last row has wrong cells now."),
             m_walkthrough.chaseTable->isBasis
                 ? tr("Pick every line of the table whose first wrong cell is wrong here too.")
                 : tr("Find the line of the table that matches it.")});
    }

    QString operator()(reason::LookUp /*reason*/) const
    {
        return m_walkthrough.chaseTable->isBasis
                   ? tr("Put those lines' top taps together. Two taps on one cell cancel, which leaves the "
                        "marked cells.")
                   : tr("That line gives the cells to tap in the top row: the marked ones.");
    }

    QString operator()(reason::TapTop /*reason*/) const
    {
        return tr("Tap each top cell that the table gives, though it spoils the row. Then chase down again.");
    }

    QString operator()(reason::StartRows /*reason*/) const
    {
        return tr("Finish the rows from the top, until two remain. Fix each wrong cell with an L that spoils "
                  "only the row below.");
    }

    QString operator()(reason::PairInRow /*reason*/) const
    {
        return tr("Here is a shortcut: one L fixes two wrong cells that lie side by side.");
    }

    QString operator()(reason::StartColumns /*reason*/) const
    {
        return joinedSentences(
            {tr("In the last two rows, finish the columns from the left, until two remain."),
             tr("Fix each wrong cell with an L that spoils only the next column.")});
    }

    QString operator()(reason::TapBeside /*reason*/) const
    {
        return tr("Fix each wrong cell with an L whose elbow lies next to it, in the following column.");
    }

    QString operator()(reason::PairInColumn /*reason*/) const
    {
        return tr("Here is a shortcut: one L fixes both wrong cells of a column.");
    }

    QString operator()(reason::ReadLastSquare reason) const
    {
        return joinedSentences({reason.wrong > 0 ? tr("One square is left.")
                                                 : tr("The last square came out right, but often it won't."),
                                tr("Each L leaves out one cell of the square. Leave out a correct cell when "
                                   "1 or 3 are wrong, and a "
                                   "wrong cell when 2 or 4 are.")});
    }

    QString operator()(reason::LeaveOut reason) const
    {
        return reason.wrong % 2 == 1 ? tr("With %n cells wrong, play an L that leaves out a correct cell.",
                                          nullptr, reason.wrong)
                                     : tr("With %n cells wrong, play an L that leaves out a wrong cell.",
                                          nullptr, reason.wrong);
    }

    QString operator()(reason::NoteWrong /*reason*/) const
    {
        return joinedSentences(
            {tr("Note the %n wrong cells.", nullptr, static_cast<int>(m_step.cells.size())),
             tr("A round taps every noted cell once.")});
    }

    QString operator()(reason::TapNoted reason) const
    {
        return reason.stillWrong ? tr("This cell was wrong when the round began, so tap it.")
                                 : tr("This cell has come right since it was noted. Tap it all the same.");
    }

    QString operator()(reason::BestBranch reason) const
    {
        const int depth = static_cast<int>(&m_step - m_walkthrough.steps.data()) + 1;
        return joinedSentences(
            {joinedSentences({tr("Some move must flip the marked cell."),
                              reason.choices == 1
                                  ? tr("This is the only one left to try.")
                                  : tr("Of the %1 left to try, this one leads to a shortest solution.")
                                        .arg(reason.choices)}),
             tr("For move %1, the search looked at %Ln boards.", nullptr, boardsAt(depth)).arg(depth)});
    }

    QString operator()(reason::NextLayer reason) const
    {
        return joinedSentences(
            {tr("Move %1 can reach %Ln boards not seen before.", nullptr, reason.boards).arg(reason.distance),
             &m_step == &m_walkthrough.steps.back() ? tr("The goal is among them, so no solution is shorter.")
                                                    : tr("This one lies on a shortest way to the goal.")});
    }

private:
    /// How many boards the search looked at that lie so many moves from the start.
    int boardsAt(int depth) const { return m_walkthrough.boardsByDepth.at(depth); }

    const Walkthrough &m_walkthrough;
    const Step &m_step;
};

} // namespace

QString StepWording::methodName(Method method)
{
    switch (method) {
    case Method::Optimal:
        return tr("Fewest moves");
    case Method::Reasoning:
        return tr("Reasoning");
    case Method::Chase:
        return tr("Chase");
    case Method::Sweep:
        return tr("Sweep");
    case Method::Rounds:
        return tr("Rounds");
    case Method::AStar:
        return tr("A* search");
    case Method::Bfs:
        return tr("Breadth-first search");
    }
    Q_UNREACHABLE();
}

QString StepWording::methodSummary(Method method)
{
    switch (method) {
    case Method::Optimal:
        return tr("The shortest plan that the solver finds. Its moves work in any order.");
    case Method::Reasoning:
        return tr("Settle one move after another, each for a reason that you can check.");
    case Method::Chase:
        return tr("Push the wrong cells down, look up the last row, tap the top row, and push again.");
    case Method::Sweep:
        return tr("Finish rows, then columns, then the last 2 × 2 square.");
    case Method::Rounds:
        return tr("In each round, note the wrong cells and tap them all. Repeat until the board is solved.");
    case Method::AStar:
        return tr("A* goes on from the most promising board so far, and tries only the moves that flip its "
                  "first wrong cell. So it can leave most boards unexplored.");
    case Method::Bfs:
        return tr("Breadth-first search tries every board one move away, then two, and so on.");
    }
    Q_UNREACHABLE();
}

QString StepWording::phaseName(Phase phase)
{
    switch (phase.kind) {
    case Phase::Kind::WholePlan:
        return tr("The plan");
    case Phase::Kind::Reasoning:
        return tr("The reasons");
    case Phase::Kind::ChaseDown:
        return tr("Chase down");
    case Phase::Kind::ReadLastRow:
        return tr("Read the last row");
    case Phase::Kind::FixTopRow:
        return tr("Fix the top row");
    case Phase::Kind::ChaseAgain:
        return tr("Chase down again");
    case Phase::Kind::ClearRows:
        return tr("The rows");
    case Phase::Kind::ClearColumns:
        return tr("The columns");
    case Phase::Kind::LastSquare:
        return tr("The last square");
    case Phase::Kind::Round:
        return tr("Round %1").arg(phase.number);
    case Phase::Kind::FoundPath:
        return tr("The path found");
    }
    Q_UNREACHABLE();
}

QString StepWording::title(const Walkthrough &walkthrough, const Step &step)
{
    const Puzzle &puzzle = walkthrough.puzzle;
    const auto *const argued = std::get_if<reason::Argued>(&step.reason);
    if (argued && !argued->step->plays) {
        const std::vector<Move> &moves = argued->step->moves;
        //: %1 is a move, such as "2,3".
        return moves.size() == 1 ? tr("Rule out %1").arg(PuzzleWording::shortMove(puzzle, moves.front()))
                                 : tr("Rule out %n moves", nullptr, static_cast<int>(moves.size()));
    }
    if (std::holds_alternative<reason::Overview>(step.reason))
        return tr("The answer");
    if (!argued && !step.move) {
        //: A step of a solution that makes no move.
        return tr("Look");
    }
    const Move played = argued ? argued->step->moves.front() : *step.move;
    if (puzzle.layout().isRing())
        return PuzzleWording::instruction(puzzle, played);
    const QString move = PuzzleWording::shortMove(puzzle, played);
    //: %1 is a row and a column, such as "2,3".
    return puzzle.layout().handle() == Layout::Handle::Cell ? tr("Tap %1").arg(move) : move;
}

QString StepWording::caption(const Walkthrough &walkthrough, const Step &step)
{
    return std::visit(StepCaption(walkthrough, step), step.reason);
}

QString StepWording::spoken(const Walkthrough &walkthrough, const Step &step)
{
    if (const auto *const argued = std::get_if<reason::Argued>(&step.reason)) {
        return ReasonWording::lines(walkthrough.aimed, *argued->step, ReasonWording::Form::Spoken)
            .at(argued->frame);
    }
    QString text = caption(walkthrough, step);
    if (!step.cells.empty()) {
        //: A step's sentences, and then the cells that they speak of.
        text = tr("%1 (Marked: %2)").arg(text, cellList(step.cells));
    }
    if (!step.move)
        return text;
    //: A step of a solution as text: what to do, and then why, in whole sentences.
    return tr("%1. %2").arg(PuzzleWording::instruction(walkthrough.puzzle, *step.move), text);
}

QString StepWording::tableHelp(const ChaseTable &table)
{
    if (table.entries.empty())
        return tr("This size needs no table: one chase finishes every board that can be solved.");
    if (!table.isBasis)
        return tr("The table holds for every board of this size. With any other wrong cells, there is no "
                  "solution.");
    return tr(
        "Use every line whose first wrong cell is wrong in your last row. Two taps on one cell cancel.");
}

QString StepWording::wholeAnswer()
{
    return tr("The green moves solve the board, in any order.");
}

QString StepWording::outcome(Method method, int count, int lowerBound)
{
    // Only these look for the best; the other methods just take as long as they take.
    const bool hasVerdict = method == Method::Optimal || method == Method::Reasoning || count == lowerBound;
    return hasVerdict ? PuzzleWording::verdict(count, lowerBound) : tr("%n moves", nullptr, count);
}

QString StepWording::explored(int boards)
{
    return tr("%Ln boards explored", nullptr, boards);
}

QString StepWording::failure(const Puzzle &puzzle, Method method, const MethodFailure &failure)
{
    const QString name = methodName(method);
    const auto mismatch = [&](Mismatch why) {
        if (why == Mismatch::TooManyCells) {
            return tr("%1 takes boards of up to %2 cells, and this one has %L3. Each further cell doubles "
                      "the boards to try.")
                .arg(name)
                .arg(maxBfsCells)
                .arg(puzzle.board.cells().size());
        }
        if (why == Mismatch::NeedsPlayableSize)
            return tr("%1 takes boards of up to %2 rows and %2 columns.").arg(name).arg(maxPlayableSide);
        if (why == Mismatch::NeedsTwoStates)
            return tr("%1 is a method for cells with two states.").arg(name);
        if (why == Mismatch::NeedsPlainBoard)
            return tr("%1 is a method for boards of squares without holes, locks or wrap-around.").arg(name);
        return why == Mismatch::NeedsPlus ? tr("%1 is a method for Plus only.").arg(name)
                                          : tr("%1 is a method for Trio only.").arg(name);
    };
    const auto gaveUp = [&](const GaveUp &why) {
        QString sentence = tr("%1 was stopped before it finished.");
        if (why.cause == GaveUp::Cause::Time)
            sentence = tr("%1 ran out of time.");
        else if (why.cause == GaveUp::Cause::Memory)
            sentence = tr("%1 ran out of memory.");
        sentence = sentence.arg(name);
        //: %1 is a whole sentence, such as "A* search ran out of time."
        return why.boardsExplored
                   ? tr("%1 It had explored %Ln boards.", nullptr, *why.boardsExplored).arg(sentence)
                   : sentence;
    };
    return std::visit(
        Overloaded{mismatch, gaveUp,
                   [&](const Witness &witness) { return PuzzleWording::whyUnsolvable(puzzle, witness); },
                   [](RoundsCycle cycle) {
                       return tr("The rounds go in a circle here: round %1 would begin on the same board as "
                                 "round %2.")
                           .arg(cycle.round)
                           .arg(cycle.earlierRound);
                   },
                   [](RoundsTooLong tooLong) {
                       return tr("The rounds take too long here: round %1 would bring them to over %L2 taps.")
                           .arg(tooLong.rounds + 1)
                           .arg(maxRoundsTaps);
                   }},
        failure);
}

QString StepWording::shortFailure(const MethodFailure &failure)
{
    const auto gaveUp = [](const GaveUp &why) {
        if (why.cause == GaveUp::Cause::Stopped)
            return tr("Stopped");
        return why.cause == GaveUp::Cause::Time ? tr("Out of time") : tr("Out of memory");
    };
    return std::visit(Overloaded{[](Mismatch) { return tr("Does not apply"); }, gaveUp,
                                 [](const Witness &) { return tr("Unsolvable"); },
                                 [](RoundsCycle) { return tr("Goes in a circle"); },
                                 [](RoundsTooLong) { return tr("Too long"); }},
                      failure);
}

QString StepWording::text(const Walkthrough &walkthrough)
{
    QString text;
    QTextStream out(&text);
    write(out, walkthrough);
    return text;
}

void StepWording::write(QTextStream &out, const Walkthrough &walkthrough)
{
    const int count = walkthrough.moveCount();
    QStringList facts{methodName(walkthrough.method),
                      outcome(walkthrough.method, count, walkthrough.lowerBound)};
    if (walkthrough.boardsExplored)
        facts << explored(*walkthrough.boardsExplored);
    out << PuzzleWording::summary(walkthrough.puzzle) << '\n' << facts.join(QStringLiteral(" · ")) << '\n';
    if (walkthrough.chaseTable)
        writeTable(out, *walkthrough.chaseTable);

    const auto digits = QString::number(count).size();
    const QString indent(digits + 2, u' ');
    int phase = -1;
    int moveNumber = 0;
    for (const Step &step : walkthrough.steps) {
        if (std::exchange(phase, step.phase) != step.phase)
            out << '\n' << phaseName(walkthrough.phases[phase]) << '\n';
        // It speaks of a picture.
        if (std::holds_alternative<reason::Overview>(step.reason))
            continue;
        out << (step.move ? QString::number(++moveNumber).rightJustified(digits) + QStringLiteral(". ")
                          : indent)
            << spoken(walkthrough, step) << '\n';
    }
}

void StepWording::writeTable(QTextStream &out, const ChaseTable &table)
{
    const QString arrow = QStringLiteral(" → ");
    out << '\n' << tableHelp(table) << '\n';
    if (!table.entries.empty())
        out << "  " << tr("Wrong in the last row") << arrow << tr("Tap in the top row") << '\n';
    for (const ChaseTable::Entry &entry : table.entries)
        out << (entry.used ? "* " : "  ") << columnList(entry.lastRow) << arrow << columnList(entry.topTaps)
            << '\n';
    if (std::ranges::any_of(table.entries, &ChaseTable::Entry::used))
        out << tr("Numbers are columns. This board uses each line with a star.") << '\n';
}

} // namespace flipwise
