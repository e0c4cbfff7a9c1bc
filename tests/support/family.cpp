#include "tests/support/family.h"

#include <algorithm>
#include <utility>

namespace flipwise::test {

namespace {

Rule randomTappedRule(Random &random)
{
    // Switches are those of randomWiredPuzzle().
    std::vector<Rule> rules(allRules.begin(), allRules.end());
    std::erase(rules, Rule::Switches);
    return rules.at(random.below(static_cast<int>(rules.size())));
}

Board randomStates(const Board &outline, int states, Random &random)
{
    return drawBoard(outline.size(),
                     [&](Cell cell) { return outline.isHole(cell) ? Board::hole : random.below(states); });
}

std::vector<Cell> someCells(const Board &board, int percent, Random &random)
{
    return cellsWhere(board.size(),
                      [&](Cell cell) { return board.hasCell(cell) && random.below(100) < percent; });
}

Rules randomRules(const Board &board, int states, Random &random)
{
    Rules rules{.rule = randomTappedRule(random), .states = states, .wrap = random.below(3) == 0};
    rules.wrap = rules.wrap && rules.fits(board.size());
    if (rules.rule == Rule::Custom && random.below(2) == 0) {
        rules.shape = randomStates(Board({1 + 2 * random.below(2), 1 + 2 * random.below(3)}), 2, random);
    } else if (rules.rule == Rule::Custom) {
        LinkMap links;
        for (const Cell cell : someCells(board, 85, random))
            links[cell] = wiringOf(someCells(board, std::max(5, 300 / board.size().cellCount()), random));
        rules.links = std::move(links);
    }
    if (random.below(3) == 0)
        std::ranges::copy(someCells(board, 20, random), std::inserter(rules.locked, rules.locked.end()));
    return rules;
}

} // namespace

Puzzle randomFamilyPuzzle(Size size, int states, Random &random)
{
    Board outline(size);
    if (random.below(3) == 0) {
        for (const Cell cell : someCells(outline, 20, random))
            outline.setState(cell, Board::hole);
        outline.setState(size.cellAt(random.below(size.cellCount())), 0);
    }
    Puzzle puzzle{randomRules(outline, states, random), static_cast<Goal>(random.below(4)),
                  randomStates(outline, states, random)};
    if (puzzle.goal == Goal::Picture)
        puzzle.picture = randomStates(outline, states, random);
    return puzzle;
}

Puzzle randomWiredPuzzle(Size size, int states, Random &random)
{
    Puzzle puzzle = randomFamilyPuzzle(size, states, random);
    const auto someFlips = [&] {
        Wiring wiring = wiringOf(someCells(puzzle.board, std::max(5, 300 / size.cellCount()), random));
        for (Flip &flip : wiring)
            flip.step = random.below(2) == 0 ? 1 : (1 + random.below(states - 1)) * (2 * random.below(2) - 1);
        return wiring;
    };
    Rules &rules = puzzle.rules;
    if (rules.hasLinks()) {
        LinkMap links = *rules.links;
        for (auto &[cell, wiring] : links)
            wiring = someFlips();
        rules.links = std::move(links);
    } else if (rules.needsSquares()) {
        std::vector<Switch> switches(1 + random.below(std::min(2 * size.cellCount(), maxSwitches)));
        for (int index = 0; Switch & each : switches)
            each = {usualSwitchName(index++), someFlips()};
        rules = {.rule = Rule::Switches, .states = states, .switches = std::move(switches)};
    } else {
        rules.tiles = Tiles::Hex;
    }
    return puzzle;
}

Puzzle madeSolvable(Puzzle puzzle, Random &random, int percentPlayed)
{
    const std::vector<Board> targets = puzzle.targets();
    puzzle.board = targets[random.below(static_cast<int>(targets.size()))];
    for (const Move move : puzzle.moves()) {
        if (random.below(100) < percentPlayed)
            puzzle.apply(move, 1 + random.below(puzzle.states() - 1));
    }
    return puzzle;
}

std::optional<int> bruteForceMinimum(const Puzzle &puzzle)
{
    // A board is a number whose digits are its cells' states.
    const int states = puzzle.states();
    std::map<Cell, int> placeValue;
    int boardCount = 1;
    for (const Cell cell : puzzle.board.cells())
        placeValue[cell] = std::exchange(boardCount, boardCount * states);
    const auto numberOf = [&](const Board &board) {
        int number = 0;
        for (const auto &[cell, value] : placeValue)
            number += board.state(cell) * value;
        return number;
    };
    std::vector<std::vector<std::pair<int, int>>> moves;
    for (const Move move : puzzle.moves()) {
        std::ranges::transform(puzzle.flipsOf(move), std::back_inserter(moves.emplace_back()),
                               [&](Flip flip) { return std::pair(placeValue[flip.cell], flip.step); });
    }
    std::vector<int> goals;
    std::ranges::transform(puzzle.targets(), std::back_inserter(goals), numberOf);

    std::vector<int> queue{numberOf(puzzle.board)};
    std::vector<std::int8_t> distance(boardCount, -1);
    distance[queue.front()] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int board = queue[head];
        if (std::ranges::count(goals, board) > 0)
            return distance[board];
        for (const auto &move : moves) {
            int next = board;
            for (const auto &[value, step] : move)
                next += ((board / value + step) % states - board / value % states) * value;
            if (distance[next] < 0) {
                distance[next] = static_cast<std::int8_t>(distance[board] + 1);
                queue.push_back(next);
            }
        }
    }
    return std::nullopt;
}

} // namespace flipwise::test
