#pragma once

#include "solver/model/move.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace flipwise {

enum class Rule { Plus, Trio };
enum class Goal { On, Off };

inline constexpr std::array allRules{Rule::Plus, Rule::Trio};
inline constexpr std::array allGoals{Goal::On, Goal::Off};

/// The fixed words of files and the command line: "plus", "trio", "on" and "off".
std::string_view keyword(Rule rule);
std::string_view keyword(Goal goal);
std::optional<Rule> ruleFromKeyword(std::string_view word);
std::optional<Goal> goalFromKeyword(std::string_view word);

constexpr Goal usualGoal(Rule rule)
{
    return rule == Rule::Plus ? Goal::On : Goal::Off;
}

constexpr Goal otherGoal(Goal goal)
{
    return goal == Goal::On ? Goal::Off : Goal::On;
}

constexpr int minSide(Rule rule)
{
    return rule == Rule::Plus ? 1 : 2;
}

/// Whether a board of this size is large enough for the rule.
constexpr bool fits(Rule rule, Size size)
{
    return size.rows >= minSide(rule) && size.columns >= minSide(rule);
}

/// The few cells that one move flips, without a heap allocation.
class FlippedCells
{
public:
    void add(Cell cell) { m_cells.at(m_count++) = cell; }
    const Cell *begin() const { return m_cells.data(); }
    const Cell *end() const { return m_cells.data() + m_count; }

private:
    std::array<Cell, 5> m_cells;
    std::size_t m_count = 0;
};

bool isLegal(Rule rule, Size size, Move move);

/// In reading order. The move must be legal.
FlippedCells flippedCells(Rule rule, Size size, Move move);

/// Every legal move, sorted.
std::vector<Move> allMoves(Rule rule, Size size);

/// The legal move on the same cell whose turn is closest to the one asked for.
Move snapped(Rule rule, Size size, Move move);

} // namespace flipwise
