#include "app/dialogs/puzzle_kind.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"
#include "ui/board/board_picture.h"

namespace flipwise {

PuzzleKind PuzzleKind::trio()
{
    PuzzleKind kind;
    kind.m_preset.reset();
    return kind;
}

const std::vector<PuzzleKind> &PuzzleKind::all()
{
    static const std::vector<PuzzleKind> kinds = [] {
        std::vector<PuzzleKind> list(allPresets.begin(), allPresets.end());
        list.insert(list.begin() + 1, trio());
        return list;
    }();
    return kinds;
}

std::optional<PuzzleKind> PuzzleKind::of(const Puzzle &puzzle)
{
    if (puzzle.rule() == Rule::Trio)
        return trio();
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

int PuzzleKind::index() const
{
    return static_cast<int>(std::ranges::find(all(), *this) - all().begin());
}

QString PuzzleKind::name() const
{
    if (!m_preset)
        return PuzzleWording::ruleName(Rule::Trio);
    switch (*m_preset) {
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
    }
    sample.board = sample.board.filled(0);
    sample.apply(sample.layout().moveAt({tap}));
    if (m_preset == Preset::ThreeStates)
        sample.apply(sample.layout().moveAt({{2, 2}}));
    else if (m_preset == Preset::Merlin)
        sample.board = sample.picture;
    else if (m_preset == Preset::RandomShapes)
        sample.board = Board::fromRows({"110", "011", "010"});
    return boardIcon(sample);
}

Puzzle PuzzleKind::blank(Size size, std::uint64_t seed) const
{
    if (m_preset)
        return presetPuzzle(*m_preset, size, seed);
    const Rules rules{Rule::Trio};
    return blankPuzzle(rules,
                       {std::max(size.rows, rules.minSide()), std::max(size.columns, rules.minSide())});
}

Recipe PuzzleKind::recipe(Difficulty difficulty) const
{
    if (!m_preset || m_preset == Preset::Classic)
        return recipeFor(m_preset ? Rule::Plus : Rule::Trio, difficulty, 0);
    // A side and a par for each difficulty. Sizes that are left out have so many solutions that every par is
    // low.
    static const std::map<Preset, std::array<std::pair<int, int>, allDifficulties.size()>> steps{
        {Preset::ThreeStates, {{{3, 3}, {4, 6}, {5, 10}, {6, 20}}}},
        {Preset::Wrap, {{{4, 3}, {4, 5}, {7, 12}, {8, 22}}}},
        {Preset::Diagonals, {{{5, 3}, {5, 5}, {6, 10}, {7, 18}}}},
        {Preset::Block, {{{4, 3}, {4, 5}, {6, 10}, {7, 18}}}},
        {Preset::Lines, {{{4, 2}, {4, 4}, {4, 7}, {6, 14}}}},
        {Preset::Merlin, {{{3, 2}, {3, 3}, {3, 5}, {3, 7}}}},
        {Preset::Ring, {{{7, 2}, {8, 4}, {11, 6}, {16, 9}}}},
        {Preset::RandomShapes, {{{4, 3}, {5, 6}, {6, 10}, {7, 14}}}},
    };
    const auto [side, par] = steps.at(*m_preset).at(static_cast<std::size_t>(difficulty));
    return {blank({side, side}), par};
}

} // namespace flipwise
