#include "app/dialogs/puzzle_kind.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"
#include "ui/board/board_picture.h"

namespace flipwise {

const std::vector<PuzzleKind> &PuzzleKind::all()
{
    static const std::vector<PuzzleKind> kinds(allPresets.begin(), allPresets.end());
    return kinds;
}

std::optional<PuzzleKind> PuzzleKind::of(const Puzzle &puzzle)
{
    if (puzzle.rules.hasLinks() && puzzle.size() != usualSize(Preset::Merlin))
        return std::nullopt;
    Puzzle bare = puzzle;
    bare.rules.locked.clear();
    std::optional<Preset> preset = presetOf(bare);
    bare.rules.states = 2;
    preset = preset ? preset : presetOf(bare);
    bare.rules.wrap = false;
    return preset ? preset : presetOf(bare);
}

QString PuzzleKind::name() const
{
    switch (m_preset) {
    case Preset::Trio:
        return PuzzleWording::ruleName(Rule::Trio);
    case Preset::Hexagons:
        return tr("Hexagons");
    case Preset::Switchboard:
        return PuzzleWording::ruleName(Rule::Switches);
    case Preset::Classic:
        return PuzzleWording::ruleName(Rule::Plus);
    case Preset::ThreeStates:
        //: On a button that has room for about 15 letters.
        return tr("Three states");
    case Preset::Wrap:
        //: On a button that has room for about 15 letters.
        return tr("Wrap-around");
    case Preset::Diagonals:
        return tr("Diagonals");
    case Preset::Block:
        return tr("3 × 3 block");
    case Preset::Lines:
        return PuzzleWording::ruleName(Rule::Lines);
    case Preset::Merlin:
        //: On a button that has room for about 15 letters.
        return tr("Magic square");
    case Preset::Ring:
        return tr("Ring");
    case Preset::RandomShapes:
        //: On a button that has room for about 15 letters.
        return tr("Random shapes");
    }
    Q_UNREACHABLE();
}

QString PuzzleKind::description() const
{
    if (m_preset == Preset::Classic)
        return tr("The classic Lights Out: a tap flips a cell and its edge neighbours.");
    if (m_preset == Preset::Hexagons)
        return tr("A tap flips a hexagon and all that touch it.");
    if (m_preset == Preset::Merlin)
        return tr("The magic square of the Merlin toy: light all but the middle.");
    if (m_preset == Preset::Diagonals)
        return tr("A tap flips a cell and the four that touch its corners.");
    if (m_preset == Preset::Block)
        return tr("A tap flips a cell and the eight around it.");
    return joinedSentences(PuzzleWording::ruleSentences(blank({3, 3})));
}

QIcon PuzzleKind::icon() const
{
    // A dark board after one telling move.
    Puzzle sample = blank({3, 3});
    Cell tap{1, 1};
    if (m_preset == Preset::Ring || m_preset == Preset::Lines || m_preset == Preset::Wrap) {
        sample = blank({4, m_preset == Preset::Ring ? 7 : 4});
        tap = {int{m_preset != Preset::Ring}, int{m_preset == Preset::Lines}};
    } else if (m_preset == Preset::Switchboard) {
        sample = blank({1, 3});
    }
    sample.board = sample.board.filled(0);
    sample.apply(sample.movesAt(tap).front());
    if (m_preset == Preset::ThreeStates)
        sample.apply(sample.movesAt({2, 2}).front());
    else if (m_preset == Preset::Merlin)
        sample.board = sample.picture;
    else if (m_preset == Preset::RandomShapes)
        sample.board = Board::fromRows({"110", "011", "010"});
    return boardIcon(sample);
}

} // namespace flipwise
