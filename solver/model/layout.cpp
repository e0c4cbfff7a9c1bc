#include "solver/model/layout.h"

#include <algorithm>

namespace flipwise {

std::vector<int> numbersOf(const MoveName &name)
{
    if (const auto *cell = std::get_if<Cell>(&name))
        return {cell->row + 1, cell->column + 1};
    std::vector<int> numbers;
    if (const auto *cells = std::get_if<Triple>(&name)) {
        numbers.reserve(2 * cells->size());
        for (const Cell cell : *cells)
            numbers.insert(numbers.end(), {cell.row + 1, cell.column + 1});
    }
    return numbers;
}

std::optional<MoveName> nameFromNumbers(std::span<const int> numbers)
{
    const auto cellAt = [&](int at) { return Cell{numbers[at] - 1, numbers[at + 1] - 1}; };
    if ((numbers.size() != 2 && numbers.size() != 6) || std::ranges::min(numbers) < 1)
        return std::nullopt;
    return numbers.size() == 2 ? MoveName(cellAt(0)) : Triple{cellAt(0), cellAt(2), cellAt(4)};
}

Layout::Layout(const Rules &rules, Size size)
    : m_size(size),
      m_tiles(rules.tiles),
      m_wraps(rules.wrap),
      m_isWired(rules.hasLinks() || rules.rule == Rule::Switches),
      m_switches(rules.switches)
{
    if (rules.rule == Rule::Trio) {
        m_handle = Handle::Quarter;
    } else if (rules.rule == Rule::Switches) {
        m_handle = Handle::Switch;
        arrangeSwitches();
    }
}

Size Layout::places() const
{
    if (m_handle != Handle::Switch)
        return m_size;
    return {m_size.rows + (moveCount() + m_switchesInRow - 1) / m_switchesInRow,
            std::max(m_size.columns, m_switchesInRow)};
}

int Layout::moveCount() const
{
    return static_cast<int>(m_handle == Handle::Switch ? m_switches->size()
                                                       : m_size.cellCount() * turns().size());
}

Spot Layout::spotOf(Move move) const
{
    const int index = indexOf(move);
    if (m_handle == Handle::Switch)
        return {{m_size.rows + index / m_switchesInRow, index % m_switchesInRow}};
    if (m_handle == Handle::Quarter)
        return {m_size.cellAt(index / 4), static_cast<Turn>(index % 4)};
    return {m_size.cellAt(index)};
}

bool Layout::isHandle(Cell place) const
{
    if (m_handle != Handle::Switch)
        return m_size.contains(place);
    return place.row >= m_size.rows && places().contains(place) && place.column < m_switchesInRow
           && indexOf(moveAt({place})) < moveCount();
}

Cell Layout::shifted(Cell cell, Cell offset) const
{
    const Cell moved{cell.row + offset.row, cell.column + offset.column};
    return m_wraps ? m_size.wrapped(moved) : moved;
}

std::span<const Cell> Layout::neighbourOffsets() const
{
    static constexpr std::array<Cell, 5> square{{{-1, 0}, {0, -1}, {0, 0}, {0, 1}, {1, 0}}};
    static constexpr std::array<Cell, 7> hex{{{-1, 0}, {-1, 1}, {0, -1}, {0, 0}, {0, 1}, {1, -1}, {1, 0}}};
    return m_tiles == Tiles::Hex ? std::span<const Cell>(hex) : square;
}

Triple Layout::cellsOfL(Spot spot) const
{
    Triple cells{spot.cell, shifted(spot.cell, {0, columnStep(spot.turn)}),
                 shifted(spot.cell, {rowStep(spot.turn), 0})};
    std::ranges::sort(cells);
    return cells;
}

MoveName Layout::nameOf(Move move) const
{
    if (m_handle == Handle::Switch)
        return m_switches->at(indexOf(move)).name;
    if (m_handle == Handle::Quarter)
        return cellsOfL(spotOf(move));
    return spotOf(move).cell;
}

std::optional<Move> Layout::moveNamed(const MoveName &name) const
{
    if (const auto *cell = std::get_if<Cell>(&name); cell && m_handle == Handle::Cell && isHandle(*cell))
        return moveAt({*cell});
    if (const auto *text = std::get_if<std::string>(&name)) {
        const auto found = std::ranges::find(*m_switches, *text, &Switch::name);
        if (found != m_switches->end())
            return Move{static_cast<int>(found - m_switches->begin())};
    }
    if (const auto *named = std::get_if<Triple>(&name); named && m_handle == Handle::Quarter) {
        Triple cells = *named;
        std::ranges::sort(cells);
        for (const Cell elbow : cells) {
            for (const Turn turn : allTurns) {
                if (isHandle(elbow) && cellsOfL({elbow, turn}) == cells)
                    return moveAt({elbow, turn});
            }
        }
    }
    return std::nullopt;
}

} // namespace flipwise
