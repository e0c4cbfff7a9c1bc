#include "app/wording/reason_wording.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"

namespace flipwise {

namespace {

QString namesOf(const auto &items, auto name)
{
    QStringList names;
    for (const auto &item : items)
        names << name(item);
    return names.join(QStringLiteral("; "));
}

QString moveNames(const Puzzle &puzzle, const ReasonStep &step)
{
    // Brackets keep the three cells of an L together.
    const QString form = puzzle.rule() == Rule::Trio ? QStringLiteral("(%1)") : QStringLiteral("%1");
    return namesOf(step.moves, [&](Move move) { return form.arg(PuzzleWording::shortMove(puzzle, move)); });
}

/// Whether the moves left just suffice if each fixes every cell that it flips.
bool hasNoneToSpare(const Puzzle &puzzle, const ReasonStep &step)
{
    const bool isWholeMove =
        (puzzle.rule() == Rule::Trio && step.most == 3) || (puzzle.rule() == Rule::Plus && step.most == 5);
    return isWholeMove && step.wrong == step.left * step.most;
}

} // namespace

QString ReasonWording::nudge(const ReasonStep &step, Form form)
{
    const auto question = [&] {
        if (step.why == ReasonStep::Why::Given)
            return tr("There is no short reason here, but a good move flips this cell.");
        if (step.isTrial)
            return tr("Try a move in your head, and watch what becomes of the marked cells.");
        if (step.why == ReasonStep::Why::Count) {
            return step.cells.empty() ? tr("You have %n moves to go. How many wrong cells must each one fix?",
                                           nullptr, step.left)
                                      : tr("Can any move reach two of these cells?");
        }
        if (step.cells.size() == 1)
            return tr("Which moves can still reach this cell?");
        return step.cells.size() == 2 ? tr("Which moves can still flip one of these cells without the other?")
                                      : tr("How many of these three cells does each move flip?");
    };
    const bool namesFocus = step.why == ReasonStep::Why::Given || step.isTrial;
    return joinedSentences({lookAt(namesFocus ? step.focus : step.cells, form), question()});
}

QStringList ReasonWording::lines(const Puzzle &puzzle, const ReasonStep &step, Form form)
{
    if (!step.isTrial)
        return {plainStep(puzzle, step, form, false)};

    QStringList story;
    if (form == Form::Drawn) {
        story << (step.plays ? tr("Suppose you did without the outlined move.")
                             : tr("Suppose you played the outlined move."));
    } else {
        //: %1 is a move, such as "2,3".
        const QString text = step.plays ? tr("Suppose you did without %1.") : tr("Suppose you played %1.");
        story << text.arg(moveNames(puzzle, step));
    }
    for (const ReasonStep &forced : step.after)
        story << plainStep(puzzle, forced, form, true);
    return story << joinedSentences(
               {lookAt(step.cells, form), deadEnd(step), conclusion(puzzle, step, form)});
}

QString ReasonWording::reason(const Puzzle &puzzle, const ReasonStep &step, Form form)
{
    return joinedSentences(lines(puzzle, step, form));
}

QString ReasonWording::wrongCross()
{
    return tr("You have crossed out a move that you need.");
}

QString ReasonWording::gradeName(int grade)
{
    if (grade == 1)
        return tr("Easy");
    return grade == 2 ? tr("Medium") : tr("Hard");
}

QString ReasonWording::plainStep(const Puzzle &puzzle, const ReasonStep &step, Form form, bool isSupposed)
{
    if (step.why == ReasonStep::Why::Given) {
        const QString text = step.isTie ? tr("Several ways are equally short here, and this move starts one.")
                                        : tr("There is no short reason here, so take this move on trust.");
        //: %1 is a move, such as "2,3".
        return form == Form::Drawn ? text
                                   : joinedSentences({text, tr("Play %1.").arg(moveNames(puzzle, step))});
    }
    const QString why = step.why == ReasonStep::Why::Parity ? parityReason(step) : countReason(puzzle, step);
    if (!isSupposed || !step.plays)
        return joinedSentences({lookAt(step.cells, form), why, conclusion(puzzle, step, form)});
    // Within a trial, it must not read as advice.
    const QString forced = form == Form::Drawn ? tr("Then you would need the outlined move.")
                                               : tr("Then you would need %1.").arg(moveNames(puzzle, step));
    return joinedSentences({lookAt(step.cells, form), why, forced});
}

QString ReasonWording::lookAt(const std::vector<Cell> &cells, Form form)
{
    if (form == Form::Drawn || cells.empty())
        return {};
    if (cells.size() == 1)
        return tr("Look at row %1, column %2.").arg(cells.front().row + 1).arg(cells.front().column + 1);
    //: %1 lists the row and column of each, such as "2,3; 2,4".
    return tr("Look at the cells %1.").arg(namesOf(cells, PuzzleWording::shortCell));
}

QString ReasonWording::parityReason(const ReasonStep &step)
{
    switch (step.cells.size()) {
    case 1:
        return step.plays ? tr("This cell is wrong, and only one move can still reach it.")
                          : tr("This cell is right, and the only move that can still reach it would spoil it "
                               "for good.");
    case 2:
        return step.plays ? tr("Just one of these two cells is wrong, and only one move can still flip one "
                               "without the other.")
                          : tr("One of the moves would leave just one of these two cells wrong for good, as "
                               "every other move flips both or neither.");
    default:
        return step.plays ? tr("Flipping these three cells two at a time always leaves one wrong, and only "
                               "one move flips just one of them, or all three.")
                          : tr("One of the moves would leave one or all three of these cells wrong for "
                               "good, as every other move flips two of them or none.");
    }
}

QString ReasonWording::countReason(const Puzzle &puzzle, const ReasonStep &step)
{
    if (!step.cells.empty()) {
        return tr("No move reaches two of these %n cells, so each needs its own. You have just that many "
                  "moves to go, and none to spend elsewhere.",
                  nullptr, step.left);
    }
    if (step.left == 1)
        return tr("You have one move to go, so it must flip just the wrong cells.");
    if (step.plays) {
        return tr("You have %n moves to fix %1 cells, so %2 at a time is too slow. Only one move fixes more.",
                  nullptr, step.left)
            .arg(step.wrong)
            .arg(step.most);
    }
    if (hasNoneToSpare(puzzle, step)) {
        return tr("You have %n moves to fix %1 cells, so every move must fix %2.", nullptr, step.left)
            .arg(step.wrong)
            .arg(step.most);
    }
    const QString text = step.moves.size() == 1 ? tr("One of the moves would leave %1 or more cells wrong, "
                                                     "and the %n moves after it could fix at most %2.",
                                                     nullptr, step.left - 1)
                                                : tr("Some moves would leave %1 or more cells wrong, and the "
                                                     "%n moves after that could fix at most %2.",
                                                     nullptr, step.left - 1);
    return text.arg(step.wrongThen).arg((step.left - 1) * step.most);
}

QString ReasonWording::deadEnd(const ReasonStep &step)
{
    if (step.why == ReasonStep::Why::Parity) {
        return step.cells.size() == 1
                   ? tr("Now you are stuck: this cell is wrong, and no move can reach it any more.")
                   : tr("Now you are stuck: just one of these two cells is wrong, and every move flips both "
                        "or neither.");
    }
    if (step.left <= 0)
        return tr("Now you are out of moves, and the board is not solved.");
    if (!step.cells.empty()) {
        return tr("Now you are stuck: these %1 wrong cells each need a move of their own, and you have only "
                  "%n moves to go.",
                  nullptr, step.left)
            .arg(step.wrong);
    }
    return tr("Now you are stuck: you have %n moves to fix %1 cells, and none fixes more than %2.", nullptr,
              step.left)
        .arg(step.wrong)
        .arg(step.most);
}

QString ReasonWording::conclusion(const Puzzle &puzzle, const ReasonStep &step, Form form)
{
    if (form == Form::Spoken) {
        //: %1 is a move, such as "2,3", or a list of moves that are ruled out.
        const QString text = step.plays ? tr("So you need %1.") : tr("That rules out %1.");
        return text.arg(moveNames(puzzle, step));
    }
    if (step.plays)
        return tr("So you need the outlined move.");
    return step.moves.size() == 1 ? tr("That rules out the outlined move.")
                                  : tr("That rules out the moves with a red cross.");
}

} // namespace flipwise
