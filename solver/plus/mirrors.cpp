#include "solver/plus/mirrors.h"

namespace flipwise::plus {

namespace {

struct Mirror
{
    bool flipsRows = false;
    bool flipsColumns = false;

    Cell imageOf(Cell cell, Size size) const
    {
        return {flipsRows ? size.rows - 1 - cell.row : cell.row,
                flipsColumns ? size.columns - 1 - cell.column : cell.column};
    }

    /// Only an odd side leaves each cell in its class.
    bool keeps(const Board &board) const
    {
        const Size size = board.size();
        return (!flipsRows || size.rows % 2 != 0) && (!flipsColumns || size.columns % 2 != 0)
               && board == drawBoard(size, [&](Cell cell) { return board.state(imageOf(cell, size)); });
    }
};

/// What a mirror does to the choices of side 0.
struct ChoiceMirror
{
    LinearMap map;
    Choice ofZero = 0;
};

ChoiceMirror onChoices(Mirror mirror, const SolutionSpace &space, const Colour &colour)
{
    const Size size = space.base.size();
    const LinearMap toCoverInPair = colour.toPatterns.transposed();
    LinearMap::Images covers{};
    Choice ofZero = 0;
    for (std::size_t bit = 0; bit < colour.pivots.size(); ++bit) {
        const Cell image = mirror.imageOf(colour.pivots[bit], size);
        covers[bit] = toCoverInPair(space.covers[size.indexOf(image)]);
        ofZero |= static_cast<Choice>(space.base.isLit(image) != space.base.isLit(colour.pivots[bit])) << bit;
    }
    return {LinearMap(covers).transposed(), ofZero};
}

} // namespace

void dropMirrorImages(const Board &wrong, const SolutionSpace &space, ListedColour &listed,
                      const Budget &budget)
{
    for (const Mirror mirror : {Mirror{true, false}, Mirror{false, true}, Mirror{true, true}}) {
        if (budget.isSpent() || !mirror.keeps(wrong))
            continue;
        const ChoiceMirror images = onChoices(mirror, space, listed.colour);
        listed.lists[0].thin(
            [&](Choice choice) { return (images.map.ofHalf(0, choice) ^ images.ofZero) < choice; }, budget);
    }
}

} // namespace flipwise::plus
