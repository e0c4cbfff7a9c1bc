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

std::optional<Flaw> flawInRules(const Rules &rules, const Board &board)
{
    if ((rules.shape.rows() > 0 && !rules.hasShape()) || (!rules.links.empty() && !rules.hasLinks()))
        return Flaw{Flaw::Cause::NotCustom};
    if (rules.hasShape() && !isShape(rules.shape))
        return Flaw{Flaw::Cause::BadShape};

    std::vector<Cell> named(rules.locked.begin(), rules.locked.end());
    for (const auto &[tapped, changed] : rules.links) {
        named.push_back(tapped);
        named.insert(named.end(), changed.begin(), changed.end());
    }
    const auto absent = std::ranges::find_if(named, [&](Cell cell) { return !board.hasCell(cell); });
    return absent == named.end() ? std::nullopt : std::optional(Flaw{Flaw::Cause::NoSuchCell, *absent});
}

} // namespace

int longestSide(const Puzzle &puzzle)
{
    return puzzle.isPlain() ? maxSide : maxPlayableSide;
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
