#include "solver/generate/presets.h"

#include "solver/generate/reach.h"
#include "solver/search/random.h"

#include <algorithm>

namespace flipwise {

namespace {

int stepsBetween(Cell first, Cell second)
{
    return std::abs(first.row - second.row) + std::abs(first.column - second.column);
}

/// A corner changes its 2×2 square, the middle of a side that whole side, and the centre a plus.
Links merlinLinks()
{
    constexpr Cell centre{1, 1};
    LinkMap links;
    for (const Cell tap : Board({3, 3}).cells()) {
        links[tap] = wiringOf(cellsWhere({3, 3}, [&](Cell cell) {
            if (cell == centre)
                return stepsBetween(tap, centre) != 1;
            return stepsBetween(tap, cell) <= 1;
        }));
    }
    return links;
}

/// The cell, and a few more that hang on to it by their edges, within the 3×3 block around it.
std::vector<Cell> grownShape(Cell tap, Size size, Random &random)
{
    std::vector<Cell> shape{tap};
    for (int more = 2 + random.below(3); more > 0; --more) {
        std::vector<Cell> candidates;
        for (int index = 0; index < 9; ++index) {
            const Cell cell{tap.row + index / 3 - 1, tap.column + index % 3 - 1};
            const auto steps = [&](Cell other) { return stepsBetween(cell, other); };
            if (size.contains(cell) && steps(std::ranges::min(shape, {}, steps)) == 1)
                candidates.push_back(cell);
        }
        if (!candidates.empty())
            shape.push_back(candidates[random.below(static_cast<int>(candidates.size()))]);
    }
    return shape;
}

Links randomLinks(Size size, std::uint64_t seed)
{
    // Two taps that do the same are dull. A very narrow board may leave no choice.
    constexpr int attempts = 16;
    Random random(seed);
    LinkMap links;
    std::set<Wiring> shapes;
    for (const Cell tap : Board(size).cells()) {
        for (int attempt = 0; attempt < attempts; ++attempt) {
            links[tap] = wiringOf(grownShape(tap, size, random));
            if (shapes.insert(links[tap]).second)
                break;
        }
    }
    return links;
}

Rules presetRules(Preset preset, Size size, std::uint64_t seed)
{
    switch (preset) {
    case Preset::Classic:
        break;
    case Preset::Trio:
        return {.rule = Rule::Trio};
    case Preset::Hexagons:
        return {.tiles = Tiles::Hex};
    case Preset::Switchboard:
        return {.rule = Rule::Switches, .switches = randomSwitches(Board(size), seed)};
    case Preset::ThreeStates:
        return {.states = 3};
    case Preset::Wrap:
    case Preset::Ring:
        return {.wrap = true};
    case Preset::Diagonals:
        return {.rule = Rule::Custom, .shape = Board::fromRows({"101", "010", "101"})};
    case Preset::Block:
        return {.rule = Rule::Custom, .shape = Board({3, 3}, 1)};
    case Preset::Lines:
        return {.rule = Rule::Lines};
    case Preset::Merlin:
        return {.rule = Rule::Custom, .links = merlinLinks()};
    case Preset::RandomShapes:
        return {.rule = Rule::Custom, .links = randomLinks(size, seed)};
    }
    return {};
}

Size fittedSize(Preset preset, Size size)
{
    if (preset == Preset::Merlin)
        return {3, 3};
    if (preset == Preset::Trio)
        return {std::max(size.rows, 2), std::max(size.columns, 2)};
    return preset == Preset::Ring ? Size{1, std::max(size.columns, 3)} : size;
}

/// From Easy to Hard.
std::array<Size, 3> gradedSizes(Preset preset)
{
    switch (preset) {
    case Preset::Classic:
    case Preset::Diagonals:
        break;
    case Preset::Trio:
        return {{{5, 5}, {5, 6}, {6, 6}}};
    case Preset::Hexagons:
        return {{{5, 5}, {5, 6}, {7, 7}}};
    case Preset::Switchboard:
        return {{{2, 3}, {2, 4}, {2, 5}}};
    case Preset::ThreeStates:
    case Preset::Lines:
    case Preset::Merlin:
        return {{{3, 3}, {4, 4}, {5, 5}}};
    case Preset::Wrap:
    case Preset::Block:
    case Preset::RandomShapes:
        return {{{4, 4}, {5, 5}, {6, 6}}};
    case Preset::Ring:
        return {{{1, 8}, {1, 11}, {1, 16}}};
    }
    return {{{5, 5}, {6, 6}, {7, 7}}};
}

} // namespace

Size usualSize(Preset preset)
{
    if (preset == Preset::Lines || preset == Preset::Switchboard)
        return gradedSizes(preset)[1];
    return fittedSize(preset, {5, preset == Preset::Ring ? 8 : 5});
}

Puzzle presetPuzzle(Preset preset, Size size, std::uint64_t seed)
{
    size = fittedSize(preset, size);
    Puzzle puzzle = blankPuzzle(presetRules(preset, size, seed), size);
    if (preset == Preset::Merlin) {
        puzzle.goal = Goal::Picture;
        puzzle.picture = Board::fromRows({"111", "101", "111"});
    } else if (preset == Preset::Hexagons) {
        puzzle.board = drawBoard(size, [size](Cell cell) {
            const int steps =
                std::min(stepsBetween(cell, {0, 0}), stepsBetween(cell, {size.rows - 1, size.columns - 1}));
            return steps < (size.shorterSide() - 1) / 2 ? Board::hole : 0;
        });
    }
    puzzle.board = puzzle.targets().front();
    return puzzle;
}

Recipe presetRecipe(Preset preset, int grade, std::uint64_t seed, std::optional<Size> size)
{
    Puzzle blank = presetPuzzle(preset, size.value_or(gradedSizes(preset).at(grade - 1)), seed);
    // As in the levels, where a lit cell is a wrong one.
    if (blank.goal == Goal::On)
        blank.goal = Goal::Off;
    // No ring of grade 3 is found, so a hard one is only longer.
    if (blank.states() == 2)
        return {.blank = blank, .seed = seed, .grade = preset == Preset::Ring ? std::min(grade, 2) : grade};
    const std::optional<ParRange> pars = reachOf(blank).pars;
    return {blank, pars ? std::max(1, pars->usual * (grade + 2) / 5) : 0, seed};
}

Switches randomSwitches(const Board &lamps, std::uint64_t seed)
{
    Random random(seed);
    std::vector<Cell> order = lamps.cells();
    random.shuffle(order);
    // Each flips a lamp that none before it does, so they are independent.
    std::vector<std::vector<Cell>> flipped(std::min<std::size_t>(order.size(), maxSwitches));
    for (int index = 0; index < std::ssize(order); ++index) {
        std::vector<Cell> &cells = flipped[index % flipped.size()];
        cells.push_back(order[index]);
        if (index > 0 && cells.size() == 1)
            cells.insert(cells.end(), {order[random.below(index)], order[random.below(index)]});
    }
    random.shuffle(flipped);
    std::vector<Switch> switches;
    switches.reserve(flipped.size());
    for (const std::vector<Cell> &cells : flipped)
        switches.push_back({usualSwitchName(static_cast<int>(switches.size())), wiringOf(cells)});
    return switches;
}

std::optional<Preset> presetOf(const Puzzle &puzzle)
{
    if (puzzle.rule() == Rule::Switches)
        return Preset::Switchboard;
    const Size size = puzzle.size();
    for (const Preset preset : allPresets) {
        if (preset != Preset::RandomShapes && preset != Preset::Switchboard
            && fittedSize(preset, size) == size && presetRules(preset, size, 0) == puzzle.rules)
            return puzzle.layout().isRing() && preset == Preset::Wrap ? Preset::Ring : preset;
    }
    return std::nullopt;
}

} // namespace flipwise
