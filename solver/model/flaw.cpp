#include "solver/model/flaw.h"

#include <algorithm>

namespace flipwise {

namespace {

std::optional<Flaw> flawAtFirst(Flaw::Cause cause, Size size, auto isFlawed)
{
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            if (isFlawed(Cell{row, column}))
                return Flaw{cause, Cell{row, column}};
        }
    }
    return std::nullopt;
}

std::optional<Flaw> flawInStates(const Board &board, int states)
{
    return flawAtFirst(Flaw::Cause::StateTooHigh, board.size(),
                       [&](Cell cell) { return board.state(cell) >= states; });
}

std::optional<Flaw> flawInPicture(const Puzzle &puzzle)
{
    if (puzzle.goal != Goal::Picture)
        return std::nullopt;
    if (puzzle.picture.size() != puzzle.size())
        return Flaw{Flaw::Cause::PictureMismatch};
    const auto flaw = flawAtFirst(Flaw::Cause::PictureMismatch, puzzle.size(), [&](Cell cell) {
        return puzzle.picture.isHole(cell) != puzzle.board.isHole(cell);
    });
    return flaw ? flaw : flawInStates(puzzle.picture, puzzle.states());
}

bool isShape(const Board &shape)
{
    return shape.rows() % 2 == 1 && shape.columns() % 2 == 1 && shape.size().longerSide() <= maxShapeSide
           && !shape.hasHoles() && !flawInStates(shape, 2);
}

std::optional<Flaw> flawInSwitches(const std::vector<Switch> &switches)
{
    if (switches.empty() || std::ssize(switches) > maxSwitches)
        return Flaw{Flaw::Cause::SwitchCount};
    std::set<std::string_view> names{""};
    if (!std::ranges::all_of(switches, [&](const Switch &each) { return names.insert(each.name).second; }))
        return Flaw{Flaw::Cause::SwitchName};
    return std::nullopt;
}

std::optional<Flaw> flawInCellsNamed(const Rules &rules, const Board &board)
{
    std::vector<Cell> named(rules.locked.begin(), rules.locked.end());
    std::vector<const Wiring *> wirings;
    for (const auto &[tapped, wiring] : *rules.links) {
        named.push_back(tapped);
        wirings.push_back(&wiring);
    }
    for (const Switch &each : *rules.switches)
        wirings.push_back(&each.flips);
    for (const Wiring *wiring : wirings) {
        if (const auto twice = std::ranges::adjacent_find(*wiring, {}, &Flip::cell); twice != wiring->end())
            return Flaw{Flaw::Cause::NamedTwice, twice->cell};
        std::ranges::transform(*wiring, std::back_inserter(named), &Flip::cell);
    }
    const auto absent = std::ranges::find_if(named, [&](Cell cell) { return !board.hasCell(cell); });
    return absent == named.end() ? std::nullopt : std::optional(Flaw{Flaw::Cause::NoSuchCell, *absent});
}

std::optional<Flaw> flawInRules(const Rules &rules, const Board &board)
{
    const bool isSwitched = rules.rule == Rule::Switches;
    if ((rules.shape.rows() > 0 && !rules.hasShape()) || (!rules.links->empty() && !rules.hasLinks())
        || (!rules.switches->empty() && !isSwitched))
        return Flaw{Flaw::Cause::NotCustom};
    if (rules.tiles == Tiles::Hex && rules.needsSquares())
        return Flaw{Flaw::Cause::NeedsSquares};
    if (rules.hasShape() && !isShape(rules.shape))
        return Flaw{Flaw::Cause::BadShape};
    if (const auto flaw = isSwitched ? flawInSwitches(*rules.switches) : std::nullopt)
        return flaw;
    return flawInCellsNamed(rules, board);
}

} // namespace

int longestSide(const Puzzle &puzzle)
{
    return puzzle.isPlain() ? maxSide : longestPlayableSide(puzzle.size());
}

std::optional<Flaw> flawOf(const Puzzle &puzzle)
{
    const Size size = puzzle.size();
    if (puzzle.states() < 2 || puzzle.states() > maxStates)
        return Flaw{Flaw::Cause::StateCount};
    if (!puzzle.rules.fits(size))
        return Flaw{Flaw::Cause::TooSmall};
    if (size.longerSide() > longestSide(puzzle))
        return Flaw{Flaw::Cause::TooLarge};
    if (puzzle.board == Board(size, Board::hole))
        return Flaw{Flaw::Cause::NoCells};
    if (const auto flaw = flawInStates(puzzle.board, puzzle.states()))
        return flaw;
    if (const auto flaw = flawInPicture(puzzle))
        return flaw;
    return flawInRules(puzzle.rules, puzzle.board);
}

} // namespace flipwise
