#pragma once

#include "solver/model/board.h"
#include "solver/model/keyword.h"
#include "solver/model/links.h"

#include <set>

namespace flipwise {

enum class Rule {
    /// A tap changes a cell and its edge neighbours.
    Plus,
    /// A move changes three cells of a 2×2 square: an L.
    Trio,
    /// A tap changes its whole row and column.
    Lines,
    /// A tap changes what Rules::shape or Rules::links says.
    Custom
};

enum class Goal {
    /// Every cell in the last state.
    On,
    /// Every cell in state 0.
    Off,
    /// All cells alike, in whichever state.
    Same,
    /// As Puzzle::picture shows.
    Picture
};

inline constexpr std::array allRules{Rule::Plus, Rule::Trio, Rule::Lines, Rule::Custom};
/// The two that have tuned solvers, daily puzzles and methods of their own.
inline constexpr std::array mainRules{Rule::Plus, Rule::Trio};
/// The goals that a word states in full.
inline constexpr std::array namedGoals{Goal::On, Goal::Off, Goal::Same};
inline constexpr std::array plainGoals{Goal::On, Goal::Off};

constexpr std::string_view keyword(Rule rule)
{
    constexpr std::array<std::string_view, 4> words{"plus", "trio", "lines", "custom"};
    return words.at(static_cast<std::size_t>(rule));
}

constexpr std::string_view keyword(Goal goal)
{
    constexpr std::array<std::string_view, 4> words{"on", "off", "same", "picture"};
    return words.at(static_cast<std::size_t>(goal));
}

constexpr Goal usualGoal(Rule rule)
{
    return rule == Rule::Trio ? Goal::Off : Goal::On;
}

inline constexpr int maxStates = 9;
inline constexpr int maxShapeSide = 31;

/// What can be played. Its parts combine freely; holes belong to the board.
struct Rules
{
    Rule rule = Rule::Plus;
    /// A move advances each of its cells by one, and the last state is followed by 0.
    int states = 2;
    /// Opposite edges meet.
    bool wrap = false;
    /// Rule::Custom only: the lit cells are those that a tap on the middle one changes. Its sides are odd.
    Board shape;
    /// Rule::Custom without a shape only.
    Links links;
    /// These change like any other cell, but cannot be tapped or be an elbow.
    std::set<Cell> locked;

    bool hasShape() const { return rule == Rule::Custom && shape.rows() > 0; }
    bool hasLinks() const { return rule == Rule::Custom && !hasShape(); }

    int minSide() const
    {
        if (rule != Rule::Trio)
            return 1;
        return wrap ? 3 : 2;
    }

    /// Whether a board of this size is large enough.
    bool fits(Size size) const { return size.shorterSide() >= minSide(); }

    /// Whether a board of this size is one row whose ends meet.
    bool isRing(Size size) const { return wrap && size.rows == 1 && size.columns >= 3; }

    friend bool operator==(const Rules &, const Rules &) = default;
};

} // namespace flipwise
