#include "solver/plus/colour.h"

#include "solver/linear/byte_transform.h"
#include "solver/plus/cell_class.h"
#include "solver/plus/echelon.h"
#include "solver/search/random.h"

namespace flipwise::plus {

namespace {

/// Each bit of a pair stands for one pivot cell, and says whether its tap differs from the base solution's.
struct Basis
{
    std::array<int, 2> dimensions;
    std::vector<Cell> pivotsOfFirstSide;
    LinearMap fromPatterns;
    /// From a cell's cover by quiet patterns to its cover by the bits of a pair.
    LinearMap coverInPair;
};

/// The first row alone spans a class, but leaves the covers lopsided. Long transforms run faster on even
/// ones, which pivots from all over the board give.
std::vector<Cell> pivotCandidates(const SolutionSpace &space, CellClass cells)
{
    const Size size = space.base.size();
    const Cell first = cells.firstCell();
    std::vector<Cell> candidates;
    if (space.dimension >= 2 * linear::ByteTransform::leastDimension) {
        Random random(0);
        const auto anyFrom = [&](int start, int end) {
            return start + 2 * random.below((end - start + 1) / 2);
        };
        std::generate_n(std::back_inserter(candidates), space.dimension, [&] {
            return Cell{anyFrom(first.row, size.rows), anyFrom(first.column, size.columns)};
        });
    }
    cells.forEachCellOfFirstRow(size, [&](Cell cell) { candidates.push_back(cell); });
    return candidates;
}

std::optional<Basis> basisOf(const SolutionSpace &space, int colour)
{
    using Bits = std::bitset<coverBits>;
    const Size size = space.base.size();
    Echelon<Bits> echelon;
    LinearMap::Images pivotCovers{};
    std::array<int, 2> dimensions{};
    std::vector<Cell> pivots;
    for (const int side : {0, 1}) {
        int &dimension = dimensions[side];
        for (const Cell cell : pivotCandidates(space, {colour, side})) {
            const Cover cover = space.covers[size.indexOf(cell)];
            const int bit = side * choiceBits + dimension;
            if (dimension < choiceBits && echelon.add({cover, Bits().set(bit)}).value.any()) {
                pivotCovers[bit] = cover;
                pivots.push_back(cell);
                ++dimension;
            }
        }
    }
    if (echelon.rank() < space.dimension)
        return std::nullopt;

    LinearMap::Images pivotsOfPattern{};
    for (int pattern = 0; pattern < space.dimension; ++pattern)
        pivotsOfPattern[pattern] = echelon.reduced({Bits().set(pattern), {}}).parts.to_ullong();
    pivots.resize(dimensions[0]);
    return Basis{dimensions, std::move(pivots), LinearMap(pivotCovers).transposed(),
                 LinearMap(pivotsOfPattern)};
}

TapCount countOf(const SolutionSpace &space, CellClass cells, const Basis &basis)
{
    const Size size = space.base.size();
    TapCount count{.dimension = basis.dimensions[cells.side]};
    cells.forEachCell(size, [&](Cell cell) {
        const ChoicePair cover = basis.coverInPair(space.covers[size.indexOf(cell)]);
        count.addCell(sideOf(cover, cells.side), space.base.isLit(cell));
    });
    count.mergeTerms();
    return count;
}

} // namespace

TapCount Colour::wholeBoardWith(int side, Choice choice, const Colour &other) const
{
    TapCount whole{.dimension = sides[1 - side].dimension};
    const auto addClass = [&](const TapCount &count, const auto &coverInPair) {
        whole.cells += count.cells;
        for (std::size_t term = 0; term < count.covers.size(); ++term) {
            const ChoicePair cover = coverInPair(count.covers[term]);
            whole.covers.push_back(sideOf(cover, 1 - side));
            whole.weights.push_back(count.weights[term] * (isOdd(sideOf(cover, side) & choice) ? -1 : 1));
        }
    };
    const LinearMap fromOtherCover = toOther.transposed();
    for (const int each : {0, 1}) {
        addClass(sides[each], [&](Choice cover) { return onSide(each, cover); });
        addClass(other.sides[each], [&](Choice cover) { return fromOtherCover(onSide(each, cover)); });
    }
    whole.mergeTerms();
    return whole;
}

std::vector<Colour> splitByColour(const SolutionSpace &space, const Budget &budget)
{
    const std::array bases{basisOf(space, 0), basisOf(space, 1)};
    if (!bases[0] || !bases[1])
        return {};

    std::vector<Colour> colours;
    colours.reserve(bases.size());
    for (const int colour : {0, 1}) {
        const LinearMap toPatterns = bases[colour]->coverInPair.transposed();
        colours.push_back({{},
                           toPatterns,
                           toPatterns.then(bases[1 - colour]->fromPatterns),
                           bases[colour]->pivotsOfFirstSide});
        for (const int side : {0, 1}) {
            if (budget.isSpent())
                return {};
            colours.back().sides[side] = countOf(space, {colour, side}, *bases[colour]);
        }
    }
    return colours;
}

} // namespace flipwise::plus
