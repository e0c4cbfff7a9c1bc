#include "solver/generate/presets.h"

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

} // namespace

Size usualSize(Preset preset)
{
    if (preset == Preset::Lines)
        return {4, 4};
    return fittedSize(preset, {5, preset == Preset::Ring ? 8 : 5});
}

Size fittedSize(Preset preset, Size size)
{
    if (preset == Preset::Merlin)
        return {3, 3};
    return preset == Preset::Ring ? Size{1, std::max(size.columns, 3)} : size;
}

Puzzle presetPuzzle(Preset preset, Size size, std::uint64_t seed)
{
    size = fittedSize(preset, size);
    Rules rules = presetRules(preset, size, seed);
    if (preset == Preset::Merlin) {
        const Board frame = Board::fromRows({"111", "101", "111"});
        return {std::move(rules), Goal::Picture, frame, frame};
    }
    Board board(size, rules.states - 1);
    return {std::move(rules), Goal::On, std::move(board)};
}

std::optional<Preset> presetOf(const Puzzle &puzzle)
{
    const Size size = puzzle.size();
    for (const Preset preset : allPresets) {
        if (preset != Preset::RandomShapes && fittedSize(preset, size) == size
            && presetRules(preset, size, 0) == puzzle.rules)
            return puzzle.layout().isRing() && preset == Preset::Wrap ? Preset::Ring : preset;
    }
    return std::nullopt;
}

} // namespace flipwise
