#include "tests/bench/family_boards.h"

#include "solver/generate/presets.h"
#include "tests/bench/measures.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"

namespace flipwise::bench {

namespace {

Rules shaped(const Board &shape, int states = 2)
{
    return {.rule = Rule::Custom, .states = states, .shape = shape};
}

/// Each tap changes its own cell and three others, anywhere.
Rules farLinks(Size size, Random &random)
{
    LinkMap links;
    for (const Cell tap : Board(size).cells()) {
        std::set<Cell> cells{tap};
        while (cells.size() < 4)
            cells.insert(size.cellAt(random.below(size.cellCount())));
        links[tap] = wiringOf(cells);
    }
    return {.rule = Rule::Custom, .links = std::move(links)};
}

Rules namedRules(const std::string &name, Size size, Random &random)
{
    const Board knight = Board::fromRows({"01010", "10001", "00100", "10001", "01010"});
    if (name == "far-links")
        return farLinks(size, random);
    if (name == "random-shapes")
        return presetPuzzle(Preset::RandomShapes, size, 1).rules;
    if (name.ends_with("-states"))
        return {.states = std::stoi(name)};
    const std::map<std::string, Rules> table{
        {"plain", {}},
        {"holes", {}},
        {"wrap", {.wrap = true}},
        {"3-states-wrap", {.states = 3, .wrap = true}},
        {"5-states-wrap", {.states = 5, .wrap = true}},
        {"block", shaped(Board({3, 3}, 1))},
        {"knight", shaped(knight)},
        {"knight-9", shaped(knight, 9)},
        {"largest-shape", shaped(test::randomBoard({maxShapeSide, maxShapeSide}, random))},
        {"lines", {Rule::Lines}},
        {"trio-wrap", {.rule = Rule::Trio, .wrap = true}},
        {"trio-3", {.rule = Rule::Trio, .states = 3}},
        {"trio-9", {.rule = Rule::Trio, .states = 9}}};
    return table.at(name);
}

} // namespace

Puzzle familyBoard(const std::string &rules, int side, std::optional<int> percentPlayed)
{
    Random random(1);
    Puzzle puzzle{namedRules(rules, {side, side}, random), Goal::Off, Board({side, side})};
    if (rules == "holes") {
        for (const Cell cell : test::randomBoard(puzzle.size(), random, 10).litCells())
            puzzle.board.setState(cell, Board::hole);
    }
    return test::madeSolvable(puzzle, random, percentPlayed.value_or(100 - 100 / puzzle.states()));
}

std::string familyName(const std::string &rules, int side)
{
    return "Family/" + rules + "/" + nameOf({side, side});
}

} // namespace flipwise::bench
