// How each rule fills the table of moves.

#include "solver/model/puzzle.h"

#include <algorithm>

namespace flipwise {

namespace {

/// The lights at these offsets from `centre`. An offset may reach over a hole, or around the edge.
std::vector<Flip> flipsAround(const Puzzle &puzzle, Cell centre, std::span<const Cell> offsets)
{
    const Layout layout = puzzle.layout();
    std::vector<Flip> flips;
    flips.reserve(offsets.size());
    for (const Cell offset : offsets) {
        if (const Cell cell = layout.shifted(centre, offset); puzzle.board.hasCell(cell))
            flips.push_back({cell});
    }
    if (!std::ranges::is_sorted(flips))
        std::ranges::sort(flips);
    flips.erase(std::ranges::unique(flips).begin(), flips.end());
    return flips;
}

std::vector<Cell> offsetsOf(const Board &shape)
{
    std::vector<Cell> offsets = shape.litCells();
    for (Cell &offset : offsets)
        offset = {offset.row - shape.rows() / 2, offset.column - shape.columns() / 2};
    return offsets;
}

std::vector<Flip> flipsOfL(const Board &board, const Triple &cells)
{
    if (!std::ranges::all_of(cells, [&](Cell cell) { return board.hasCell(cell); }))
        return {};
    return {{cells[0]}, {cells[1]}, {cells[2]}};
}

std::vector<Flip> flipsInLines(const Board &board, Cell centre)
{
    std::vector<Flip> flips;
    for (int row = 0; row < board.rows(); ++row) {
        const int first = row == centre.row ? 0 : centre.column;
        const int last = row == centre.row ? board.columns() - 1 : centre.column;
        for (int column = first; column <= last; ++column) {
            if (!board.isHole({row, column}))
                flips.push_back({{row, column}});
        }
    }
    return flips;
}

std::vector<Flip> withForwardSteps(std::vector<Flip> wiring, int states)
{
    for (Flip &flip : wiring)
        flip.step = (flip.step % states + states) % states;
    std::erase_if(wiring, [](Flip flip) { return flip.step == 0; });
    return wiring;
}

} // namespace

std::vector<Flip> Puzzle::flipsOf(Move move) const
{
    const Layout places = layout();
    if (indexOf(move) < 0 || indexOf(move) >= places.moveCount())
        return {};
    const Spot spot = places.spotOf(move);
    if (size().contains(spot.cell) && (board.isHole(spot.cell) || rules.locked.contains(spot.cell)))
        return {};

    switch (rule()) {
    case Rule::Plus:
        return flipsAround(*this, spot.cell, places.neighbourOffsets());
    case Rule::Trio:
        return flipsOfL(board, places.cellsOfL(spot));
    case Rule::Lines:
        return flipsInLines(board, spot.cell);
    case Rule::Switches:
        return withForwardSteps(rules.switches->at(indexOf(move)).flips, states());
    case Rule::Custom:
        if (rules.hasShape())
            return flipsAround(*this, spot.cell, offsetsOf(rules.shape));
        if (const auto link = rules.links->find(spot.cell); link != rules.links->end())
            return withForwardSteps(link->second, states());
    }
    return {};
}

std::vector<Cell> Puzzle::changedBy(Move move) const
{
    const std::vector<Flip> flips = flipsOf(move);
    std::vector<Cell> cells(flips.size());
    std::ranges::transform(flips, cells.begin(), &Flip::cell);
    return cells;
}

std::vector<Move> Puzzle::moves() const
{
    std::vector<Move> found;
    for (int index = 0, count = layout().moveCount(); index < count; ++index) {
        if (isLegal(Move{index}))
            found.push_back(Move{index});
    }
    return found;
}

std::vector<Move> Puzzle::movesAt(Cell place) const
{
    const Layout places = layout();
    std::vector<Move> found;
    for (const Turn turn : places.turns()) {
        if (places.isHandle(place) && isLegal(places.moveAt({place, turn})))
            found.push_back(places.moveAt({place, turn}));
    }
    return found;
}

std::optional<Move> Puzzle::moveNear(Spot spot) const
{
    const std::vector<Move> candidates = movesAt(spot.cell);
    if (candidates.empty())
        return std::nullopt;
    return std::ranges::min(candidates, {}, [spot, places = layout()](Move other) {
        const Turn turn = places.spotOf(other).turn;
        return int{rowStep(turn) != rowStep(spot.turn)} + int{columnStep(turn) != columnStep(spot.turn)};
    });
}

std::optional<Move> Puzzle::moveNamed(const MoveName &name) const
{
    const std::optional<Move> move = layout().moveNamed(name);
    return move && isLegal(*move) ? move : std::nullopt;
}

} // namespace flipwise
