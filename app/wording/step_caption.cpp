#include "app/wording/step_caption.h"

#include "app/wording/reason_wording.h"
#include "app/wording/sentences.h"

namespace flipwise {

QString StepCaption::operator()(reason::PlanMove reason) const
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

QString StepCaption::operator()(reason::Overview /*reason*/) const
{
    return tr("The marked moves solve the board, in any order. The next steps show how to find them.");
}

QString StepCaption::operator()(const reason::Argued &reason) const
{
    return ReasonWording::lines(m_walkthrough.aimed, *reason.step, ReasonWording::Form::Drawn)
        .at(reason.frame);
}

QString StepCaption::operator()(reason::TapBelow /*reason*/) const
{
    if (m_walkthrough.method == Method::Sweep)
        return tr("Play an L that has its elbow just below the wrong cell, and covers it.");
    if (m_walkthrough.phases[m_step.phase].kind == Phase::Kind::ChaseAgain)
        return tr(
            "Again tap just below each wrong cell, row by row. This time the last row comes out right too.");
    return tr("Go row by row from the top, and tap just below each wrong cell to fix it.");
}

QString StepCaption::operator()(reason::ReadLastRow /*reason*/) const
{
    if (m_step.cells.empty()) {
        return tr("The last row came out right, so you are done. When it doesn't, look it up in the table, "
                  "tap the top cells given there, and chase down again.");
    }
    return joinedSentences({tr("Only the last row has wrong cells now."),
                            m_walkthrough.chaseTable->isBasis
                                ? tr("Pick every line of the table whose first wrong cell is wrong here too.")
                                : tr("Find the line of the table that matches it.")});
}

QString StepCaption::operator()(reason::LookUp /*reason*/) const
{
    return m_walkthrough.chaseTable->isBasis
               ? tr("Put those lines' top taps together. Two taps on one cell cancel, which leaves the "
                    "marked cells.")
               : tr("That line gives the cells to tap in the top row: the marked ones.");
}

QString StepCaption::operator()(reason::TapTop /*reason*/) const
{
    return tr("Tap each top cell that the table gives, though it spoils the row. Then chase down again.");
}

QString StepCaption::operator()(reason::StartRows /*reason*/) const
{
    return tr("Finish the rows from the top, until two remain. Fix each wrong cell with an L that spoils "
              "only the row below.");
}

QString StepCaption::operator()(reason::PairInRow /*reason*/) const
{
    return tr("Here is a shortcut: one L fixes two wrong cells that lie side by side.");
}

QString StepCaption::operator()(reason::StartColumns /*reason*/) const
{
    return joinedSentences({tr("In the last two rows, finish the columns from the left, until two remain."),
                            tr("Fix each wrong cell with an L that spoils only the next column.")});
}

QString StepCaption::operator()(reason::TapBeside /*reason*/) const
{
    return tr("Fix each wrong cell with an L whose elbow lies next to it, in the following column.");
}

QString StepCaption::operator()(reason::PairInColumn /*reason*/) const
{
    return tr("Here is a shortcut: one L fixes both wrong cells of a column.");
}

QString StepCaption::operator()(reason::ReadLastSquare reason) const
{
    return joinedSentences(
        {reason.wrong > 0 ? tr("One square is left.")
                          : tr("The last square came out right, but often it won't."),
         tr("Each L leaves out one cell of the square. Leave out a correct cell when 1 or 3 are wrong, and a "
            "wrong cell when 2 or 4 are.")});
}

QString StepCaption::operator()(reason::LeaveOut reason) const
{
    return reason.wrong % 2 == 1
               ? tr("With %n cells wrong, play an L that leaves out a correct cell.", nullptr, reason.wrong)
               : tr("With %n cells wrong, play an L that leaves out a wrong cell.", nullptr, reason.wrong);
}

QString StepCaption::operator()(reason::NoteWrong /*reason*/) const
{
    return joinedSentences({tr("Note the %n wrong cells.", nullptr, static_cast<int>(m_step.cells.size())),
                            tr("A round taps every noted cell once.")});
}

QString StepCaption::operator()(reason::TapNoted reason) const
{
    return reason.stillWrong ? tr("This cell was wrong when the round began, so tap it.")
                             : tr("This cell has come right since it was noted. Tap it all the same.");
}

QString StepCaption::operator()(reason::BestBranch reason) const
{
    const int depth = static_cast<int>(&m_step - m_walkthrough.steps.data()) + 1;
    return joinedSentences(
        {joinedSentences(
             {tr("Some move must flip the marked cell."),
              reason.choices == 1
                  ? tr("This is the only one left to try.")
                  : tr("Of the %1 left to try, this one leads to a shortest solution.").arg(reason.choices)}),
         tr("For move %1, the search looked at %Ln boards.", nullptr, boardsAt(depth)).arg(depth)});
}

QString StepCaption::operator()(reason::NextLayer reason) const
{
    return joinedSentences(
        {tr("Move %1 can reach %Ln boards not seen before.", nullptr, reason.boards).arg(reason.distance),
         &m_step == &m_walkthrough.steps.back() ? tr("The goal is among them, so no solution is shorter.")
                                                : tr("This one lies on a shortest way to the goal.")});
}

} // namespace flipwise
