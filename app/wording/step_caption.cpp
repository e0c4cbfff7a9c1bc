#include "app/wording/step_caption.h"

namespace flipwise {

QString StepCaption::both(const QString &first, const QString &second)
{
    //: Two whole sentences, one after the other.
    return tr("%1 %2").arg(first, second);
}

QString StepCaption::operator()(reason::PlanMove reason) const
{
    const QString gain = darkIsWrong() ? tr("This lights %n cells.", nullptr, reason.fixed)
                                       : tr("This turns off %n cells.", nullptr, reason.fixed);
    if (reason.spoiled == 0)
        return both(gain, tr("Nothing is spoiled."));
    const QString loss =
        darkIsWrong() ? tr("The %n marked cells go dark, until a later step.", nullptr, reason.spoiled)
                      : tr("The %n marked cells light up, until a later step.", nullptr, reason.spoiled);
    return both(reason.fixed > 0 ? gain : tr("This only prepares the way."), loss);
}

QString StepCaption::operator()(reason::TapBelow /*reason*/) const
{
    if (m_walkthrough.method == Method::Sweep) {
        return darkIsWrong() ? tr("Tap just below the dark cell, in either upper quarter.")
                             : tr("Tap just below the lit cell, in either upper quarter.");
    }
    if (m_walkthrough.phases[m_step.phase].kind == Phase::Kind::ChaseAgain) {
        return darkIsWrong() ? tr("Again tap just below each dark cell, row by row. This time the last row "
                                  "ends up lit too.")
                             : tr("Again tap just below each lit cell, row by row. This time the last row "
                                  "ends up dark too.");
    }
    return darkIsWrong() ? tr("Go row by row from the top, and tap just below each dark cell to light it.")
                         : tr("Go row by row from the top, and tap just below each lit cell to turn it off.");
}

QString StepCaption::operator()(reason::ReadLastRow /*reason*/) const
{
    if (m_step.cells.empty()) {
        return tr("The last row came out right, so you are done. When it doesn't, look it up in the table, "
                  "tap the top cells given there, and chase down again.");
    }
    if (m_walkthrough.chaseTable->isBasis) {
        return darkIsWrong() ? tr("Only the last row has dark cells now. Pick every line of the table whose "
                                  "first dark cell is dark here too.")
                             : tr("Only the last row has lit cells now. Pick every line of the table whose "
                                  "first lit cell is lit here too.");
    }
    return darkIsWrong() ? tr("Only the last row has dark cells now. Find the line of the table with the "
                              "same dark cells.")
                         : tr("Only the last row has lit cells now. Find the line of the table with the same "
                              "lit cells.");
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
    return darkIsWrong() ? tr("Finish the rows from the top, until two remain. For each dark cell, tap just "
                              "below it, in either upper quarter.")
                         : tr("Finish the rows from the top, until two remain. For each lit cell, tap just "
                              "below it, in either upper quarter.");
}

QString StepCaption::operator()(reason::PairInRow /*reason*/) const
{
    return darkIsWrong() ? tr("A shortcut for two dark cells side by side: tap the left one in its lower "
                              "right quarter.")
                         : tr("A shortcut for two lit cells side by side: tap the left one in its lower "
                              "right quarter.");
}

QString StepCaption::operator()(reason::StartColumns /*reason*/) const
{
    return both(tr("In the last two rows, finish the columns from the left, until two remain."),
                (*this)(reason::TapBeside{}));
}

QString StepCaption::operator()(reason::TapBeside /*reason*/) const
{
    return darkIsWrong() ? tr("For a dark cell, tap its right neighbour: lower left in the upper row, upper "
                              "left in the lower row.")
                         : tr("For a lit cell, tap its right neighbour: lower left in the upper row, upper "
                              "left in the lower row.");
}

QString StepCaption::operator()(reason::PairInColumn /*reason*/) const
{
    return darkIsWrong() ? tr("A shortcut for two dark cells in one column: tap the upper one in its lower "
                              "right quarter.")
                         : tr("A shortcut for two lit cells in one column: tap the upper one in its lower "
                              "right quarter.");
}

QString StepCaption::operator()(reason::ReadLastSquare reason) const
{
    const QString rule = darkIsWrong() ? tr("Flip three of its cells until all are lit: leave out a lit cell "
                                            "when 1 or 3 are dark, and a dark one when 2 or 4 are.")
                                       : tr("Flip three of its cells until all are dark: leave out a dark "
                                            "cell when 1 or 3 are lit, and a lit one when 2 or 4 are.");
    return both(reason.wrong > 0 ? tr("One square is left.")
                                 : tr("The last square came out right, but often it won't."),
                rule);
}

QString StepCaption::operator()(reason::LeaveOut reason) const
{
    const auto count = [&] {
        if (reason.wrong % 2 == 1) {
            return darkIsWrong() ? tr("With %1 dark, leave out any lit cell.")
                                 : tr("With %1 lit, leave out any dark cell.");
        }
        return darkIsWrong() ? tr("With %1 dark, leave out any dark cell.")
                             : tr("With %1 lit, leave out any lit cell.");
    };
    return both(count().arg(reason.wrong),
                tr("Tap the cell diagonally opposite that one, in its quarter at the square's centre."));
}

QString StepCaption::operator()(reason::NoteWrong /*reason*/) const
{
    const auto count = static_cast<int>(m_step.cells.size());
    return both(darkIsWrong() ? tr("Note the %n dark cells.", nullptr, count)
                              : tr("Note the %n lit cells.", nullptr, count),
                tr("A round taps every noted cell once."));
}

QString StepCaption::operator()(reason::TapNoted reason) const
{
    if (!reason.stillWrong)
        return tr("This cell has come right since it was noted. Tap it all the same.");
    return darkIsWrong() ? tr("This cell was dark when the round began, so tap it.")
                         : tr("This cell was lit when the round began, so tap it.");
}

QString StepCaption::operator()(reason::BestBranch reason) const
{
    return both(
        darkIsWrong() ? tr("Some tap must flip the first dark cell.")
                      : tr("Some tap must flip the first lit cell."),
        reason.choices == 1
            ? tr("This is the only one left to try.")
            : tr("Of the %1 left to try, this one leads to a shortest solution.").arg(reason.choices));
}

QString StepCaption::operator()(reason::NextLayer reason) const
{
    return both(
        tr("Move %1 can reach %Ln boards not seen before.", nullptr, reason.boards).arg(reason.distance),
        &m_step == &m_walkthrough.steps.back() ? tr("The goal is among them, so no solution is shorter.")
                                               : tr("This one lies on a shortest way to the goal."));
}

} // namespace flipwise
