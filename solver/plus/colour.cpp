#include "solver/plus/colour.h"

#include "solver/model/geometry.h"
#include "solver/plus/echelon.h"

#include <algorithm>
#include <bit>
#include <span>

namespace flipwise::plus {

namespace {

/// One of four classes of cells, by the parity of row and column. Each colour of a chessboard is two classes:
/// side 0 in the even rows, and side 1 in the odd ones.
///
/// A quiet pattern is fixed by its taps on one colour, its taps on that colour's two sides are independent of
/// each other, and its taps on a class are fixed by those in the class's first row. docs/dev/solver-plus.md
/// says why.
struct CellClass
{
    int colour = 0;
    int side = 0;

    constexpr Cell firstCell() const { return {side, (colour + side) % 2}; }

    /// Calls visit(cell) in reading order.
    void forEachCell(Size size, const auto &visit) const
    {
        for (int row = firstCell().row; row < size.rows; row += 2)
            for (int column = firstCell().column; column < size.columns; column += 2)
                visit(Cell{row, column});
    }
};

/// Each bit of a pair stands for one pivot cell, and says whether its tap differs from the base solution's.
struct Basis
{
    std::array<int, 2> dimensions;
    LinearMap fromPatterns;
    /// From a cell's cover by quiet patterns to its cover by the bits of a pair.
    LinearMap coverInPair;
};

std::optional<Basis> basisOf(const SolutionSpace &space, int colour)
{
    using Bits = std::bitset<coverBits>;
    const Size size = space.base.size();
    Echelon<Bits> echelon;
    LinearMap::Images pivotCovers{};
    std::array<int, 2> dimensions{};
    for (const int side : {0, 1}) {
        int &dimension = dimensions[side];
        CellClass{colour, side}.forEachCell({std::min(size.rows, 2), size.columns}, [&](Cell cell) {
            const Cover cover = space.covers[size.indexOf(cell)];
            const int bit = side * choiceBits + dimension;
            if (dimension < choiceBits && echelon.add({cover, Bits().set(bit)}).value.any()) {
                pivotCovers[bit] = cover;
                ++dimension;
            }
        });
    }
    if (echelon.rank() < space.dimension)
        return std::nullopt;

    LinearMap::Images pivotsOfPattern{};
    for (int pattern = 0; pattern < space.dimension; ++pattern)
        pivotsOfPattern[pattern] = echelon.reduced({Bits().set(pattern), {}}).parts.to_ullong();
    return Basis{dimensions, LinearMap(pivotCovers).transposed(), LinearMap(pivotsOfPattern)};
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

LinearMap::LinearMap(const Images &images)
{
    for (std::size_t byte = 0; byte < m_tables.size(); ++byte) {
        auto &table = m_tables[byte];
        for (unsigned bit = 0; bit < 8; ++bit) {
            const std::span known = std::span(table).first(1U << bit);
            std::ranges::transform(
                known, table.begin() + std::ssize(known),
                [added = images[8 * byte + bit]](std::uint64_t image) { return image ^ added; });
        }
    }
}

LinearMap LinearMap::transposed() const
{
    Images images{};
    for (int from = 0; from < bits; ++from) {
        for (std::uint64_t image = (*this)(std::uint64_t{1} << from); image != 0; image &= image - 1)
            images[std::countr_zero(image)] |= std::uint64_t{1} << from;
    }
    return LinearMap(images);
}

LinearMap LinearMap::then(const LinearMap &next) const
{
    Images images{};
    for (int from = 0; from < bits; ++from)
        images[from] = next((*this)(std::uint64_t{1} << from));
    return LinearMap(images);
}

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
        colours.push_back({{}, toPatterns, toPatterns.then(bases[1 - colour]->fromPatterns)});
        for (const int side : {0, 1}) {
            if (budget.isSpent())
                return {};
            colours.back().sides[side] = countOf(space, {colour, side}, *bases[colour]);
        }
    }
    return colours;
}

} // namespace flipwise::plus
