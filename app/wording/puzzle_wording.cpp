#include "app/wording/puzzle_wording.h"

#include "app/wording/sentences.h"
#include "solver/model/overloaded.h"

#include <algorithm>

namespace flipwise {

QString PuzzleWording::ruleName(Rule rule)
{
    switch (rule) {
    case Rule::Plus:
        return tr("Plus");
    case Rule::Trio:
        return tr("Trio");
    case Rule::Lines:
        //: On a button that has room for about 15 letters.
        return tr("Row and column");
    case Rule::Custom:
        return tr("Other shape");
    case Rule::Switches:
        return tr("Switches");
    }
    Q_UNREACHABLE();
}

QString PuzzleWording::ruleSummary(Rule rule)
{
    switch (rule) {
    case Rule::Plus:
        return tr("A tap flips a cell and its edge neighbours.");
    case Rule::Trio:
        return tr("A move flips an L of three cells.");
    case Rule::Lines:
        return tr("A tap flips its whole row and column.");
    case Rule::Custom:
        return tr("A tap flips the cells of the shape shown.");
    case Rule::Switches:
        return tr("Each switch flips its own set of lamps.");
    }
    Q_UNREACHABLE();
}

QStringList PuzzleWording::ruleSentences(const Puzzle &puzzle)
{
    const bool hasLs = puzzle.layout().handle() == Layout::Handle::Quarter;
    QStringList sentences{puzzle.rules.hasLinks() ? tr("Each cell flips its own set of cells.")
                                                  : ruleSummary(puzzle.rule())};
    if (puzzle.states() > 2)
        sentences << tr("A flip adds a dot, and a cell with %n dots goes dark again.", nullptr,
                        puzzle.states() - 1);
    if (puzzle.rules.wrap)
        sentences << (puzzle.layout().isRing() ? tr("The cells form a ring.") : tr("Opposite edges meet."));
    // Holes give a board of hexagons its outline, and nobody sees them as holes.
    if (puzzle.board.hasHoles() && puzzle.rules.tiles == Tiles::Square)
        sentences << (hasLs ? tr("An L cannot cover a hole.") : tr("A hole never changes."));
    if (!puzzle.rules.locked.empty()) {
        sentences << (hasLs ? tr("A locked cell can flip, but cannot be the elbow of an L.")
                            : tr("A locked cell can flip, but cannot be tapped."));
    }
    return sentences;
}

QString PuzzleWording::goalName(Goal goal, int states)
{
    switch (goal) {
    case Goal::On:
        return states == 2 ? tr("light them all") : tr("bring them all to %1").arg(states - 1);
    case Goal::Off:
        return tr("turn them all off");
    case Goal::Same:
        return tr("make them all alike");
    case Goal::Picture:
        return tr("match the picture");
    }
    Q_UNREACHABLE();
}

QString PuzzleWording::stateName(int state, int states)
{
    if (states > 2)
        return tr("state %1").arg(state);
    return state == 0 ? tr("dark") : tr("lit");
}

QString PuzzleWording::sizeName(Size size)
{
    return QStringLiteral("%1 × %2").arg(size.rows).arg(size.columns);
}

QString PuzzleWording::summary(const Puzzle &puzzle)
{
    QStringList parts{ruleName(puzzle.rule())};
    if (puzzle.rules.hasLinks())
        parts = {tr("Linked cells")};
    if (puzzle.rules.tiles == Tiles::Hex && puzzle.rule() == Rule::Plus)
        parts = {tr("Hexagons")};
    else if (puzzle.rules.tiles == Tiles::Hex)
        parts << tr("hexagons");
    if (puzzle.layout().isRing())
        parts << tr("ring of %1").arg(puzzle.size().columns);
    else if (puzzle.rules.wrap)
        parts << sizeName(puzzle.size()) << tr("wrap-around");
    else
        parts << sizeName(puzzle.size());
    if (puzzle.states() > 2)
        parts << tr("%n states", nullptr, puzzle.states());
    return (parts << goalName(puzzle.goal, puzzle.states())).join(QStringLiteral(" · "));
}

QString PuzzleWording::shortCell(Cell cell)
{
    return QStringLiteral("%1,%2").arg(cell.row + 1).arg(cell.column + 1);
}

QString PuzzleWording::shortMove(const Puzzle &puzzle, Move move)
{
    const Layout layout = puzzle.layout();
    return std::visit(
        Overloaded{
            [&](Cell cell) { return layout.isRing() ? QString::number(cell.column + 1) : shortCell(cell); },
            [](const Triple &cells) {
                return QStringLiteral("%1 · %2 · %3")
                    .arg(shortCell(cells[0]), shortCell(cells[1]), shortCell(cells[2]));
            },
            [](const std::string &name) { return withoutControls(QString::fromStdString(name)); }},
        layout.nameOf(move));
}

QString PuzzleWording::instruction(const Puzzle &puzzle, Move move)
{
    const Layout layout = puzzle.layout();
    const Cell cell = layout.spotOf(move).cell;
    switch (layout.handle()) {
    case Layout::Handle::Quarter:
        //: %1 is the row and column of each of its three cells, such as "2,3 · 2,4 · 3,3".
        return tr("Play the L %1").arg(shortMove(puzzle, move));
    case Layout::Handle::Switch:
        //: %1 is the name of a switch.
        return tr("Press %1").arg(shortMove(puzzle, move));
    case Layout::Handle::Cell:
        break;
    }
    return layout.isRing() ? tr("Tap cell %1").arg(cell.column + 1)
                           : tr("Tap row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString PuzzleWording::verdict(int count, int lowerBound)
{
    return count == lowerBound ? tr("%n moves, proved shortest", nullptr, count)
                               : tr("Best found: %1, at least %2").arg(count).arg(lowerBound);
}

QString PuzzleWording::whyUnsolvable(const Puzzle &puzzle, const Witness &witness)
{
    if (puzzle.goal != Goal::Same)
        return whyUnreachable(puzzle, witness.weights.front());
    //: %1 is one or two sentences on why the cells cannot all be dark.
    return tr("Suppose that all cells are to end dark. %1 Every other ending fails in the same way.")
        .arg(whyUnreachable(puzzle.aimedAt(puzzle.board.filled(0)), witness.weights.front()));
}

QString PuzzleWording::whyUnreachable(const Puzzle &puzzle, const Board &weights)
{
    const std::vector<Cell> cells = weights.litCells();
    if (cells.size() == 1)
        return tr("The marked cell is wrong, and no move reaches it.");
    int sum = 0;
    for (const Cell cell : cells)
        sum += weights.state(cell) * puzzle.missing(cell);
    if (puzzle.states() == 2) {
        return tr("Every move flips an even number of the marked cells, so the count of wrong ones among "
                  "them "
                  "stays odd. It is %1 now, and can never reach 0.")
            .arg(sum);
    }
    const bool weighted = std::ranges::any_of(cells, [&](Cell cell) { return weights.state(cell) > 1; });
    return (weighted
                ? tr("Count the flips that each marked cell still needs, multiply by its number, and add up: "
                     "that makes %1. Every move changes this sum by a multiple of %2, so it can never reach "
                     "0.")
                : tr("Add up the flips that the marked cells still need: that makes %1. Every move changes "
                     "this sum by a multiple of %2, so it can never reach 0."))
        .arg(sum)
        .arg(puzzle.states());
}

QString PuzzleWording::tooSmall(const Rules &rules, Size size)
{
    return (rules.wrap ? tr("With wrap-around, %1 needs a board of at least %2, and this one is %3.")
                       : tr("%1 needs a board of at least %2, and this one is %3."))
        .arg(ruleName(rules.rule), sizeName({rules.minSide(), rules.minSide()}), sizeName(size));
}

QString PuzzleWording::flaw(const Puzzle &puzzle, const Flaw &flaw)
{
    const auto atCell = [&](const QString &sentence) {
        return sentence.arg(flaw.cell->row + 1).arg(flaw.cell->column + 1);
    };
    switch (flaw.cause) {
    case Flaw::Cause::StateCount:
        return tr("A puzzle has from 2 to %1 states, not %2.").arg(maxStates).arg(puzzle.states());
    case Flaw::Cause::TooSmall:
        return tooSmall(puzzle.rules, puzzle.size());
    case Flaw::Cause::TooLarge:
        return tr("A puzzle of this kind may be at most %1, and this one is %2.")
            .arg(sizeName({longestSide(puzzle), longestSide(puzzle)}), sizeName(puzzle.size()));
    case Flaw::Cause::NoCells:
        return tr("The board has only holes.");
    case Flaw::Cause::StateTooHigh:
        return atCell(tr("Row %1, column %2 has a state above %3, the highest of this puzzle."))
            .arg(puzzle.states() - 1);
    case Flaw::Cause::PictureMismatch:
        if (flaw.cell)
            return atCell(tr("The board and the goal disagree about a hole at row %1, column %2."));
        return tr("The goal is %1, but the board is %2.")
            .arg(sizeName(puzzle.picture.size()), sizeName(puzzle.size()));
    case Flaw::Cause::BadShape:
        return tr("A shape is made of 0 and 1, and each of its sides is an odd number up to %1.")
            .arg(maxShapeSide);
    case Flaw::Cause::NotCustom:
        return tr("A puzzle has a shape, a list of taps or a list of switches only under the rule for them, "
                  "and never two of these.");
    case Flaw::Cause::NeedsSquares:
        return tr("The rule %1 needs square cells, and cannot be played on hexagons.")
            .arg(ruleName(puzzle.rule()));
    case Flaw::Cause::SwitchCount:
        return tr("A puzzle of switches needs from 1 to %1 of them, and this one has %2.")
            .arg(maxSwitches)
            .arg(puzzle.rules.switches->size());
    case Flaw::Cause::SwitchName:
        return tr("Each switch needs a name of its own.");
    case Flaw::Cause::NamedTwice:
        return atCell(tr("One move lists row %1, column %2 twice. To advance it by two, list it once and "
                         "give it a step."));
    case Flaw::Cause::NoSuchCell:
        return atCell(tr("A lock, a tap or a switch names row %1, column %2, where the board has no cell."));
    }
    Q_UNREACHABLE();
}

} // namespace flipwise
