#pragma once

#include "solver/model/board.h"
#include "solver/model/keyword.h"
#include "solver/model/move.h"

#include <map>
#include <memory>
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
    Custom,
    /// The cells are lamps that cannot be tapped, and a move is one of Rules::switches.
    Switches
};

enum class Tiles {
    Square,
    /// Each row lies half a cell to the right of the one above, so a cell has six neighbours.
    Hex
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

inline constexpr std::array allRules{Rule::Plus, Rule::Trio, Rule::Lines, Rule::Custom, Rule::Switches};
inline constexpr std::array allTiles{Tiles::Square, Tiles::Hex};
/// The two that have tuned solvers, daily puzzles and methods of their own.
inline constexpr std::array mainRules{Rule::Plus, Rule::Trio};
/// The goals that a word states in full.
inline constexpr std::array namedGoals{Goal::On, Goal::Off, Goal::Same};
inline constexpr std::array plainGoals{Goal::On, Goal::Off};

constexpr std::string_view keyword(Rule rule)
{
    constexpr std::array<std::string_view, 5> words{"plus", "trio", "lines", "custom", "switches"};
    return words.at(static_cast<std::size_t>(rule));
}

constexpr std::string_view keyword(Tiles tiles)
{
    return tiles == Tiles::Hex ? "hex" : "square";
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
inline constexpr int maxSwitches = 200;

/// A value that never changes, so that copies share it on any thread, and cost nothing to make or to compare.
template <typename Value>
class Frozen
{
public:
    Frozen() = default;
    Frozen(Value value) : m_value(std::make_shared<const Value>(std::move(value))) {}
    Frozen(std::initializer_list<typename Value::value_type> items) : Frozen(Value(items)) {}

    const Value &operator*() const
    {
        static const Value none;
        return m_value ? *m_value : none;
    }
    const Value *operator->() const { return &**this; }

    friend bool operator==(const Frozen &first, const Frozen &second)
    {
        return first.m_value == second.m_value || *first == *second;
    }

private:
    std::shared_ptr<const Value> m_value;
};

/// What one tap or switch changes: cells in reading order, each once, with their steps as they were written.
using Wiring = std::vector<Flip>;

/// One step for each of these cells, in whatever order they come.
Wiring wiringOf(const auto &cells)
{
    Wiring wiring;
    for (const Cell cell : std::set<Cell>(cells.begin(), cells.end()))
        wiring.push_back({cell});
    return wiring;
}

struct Switch
{
    /// In UTF-8. It is the user's text.
    std::string name;
    Wiring flips;

    friend bool operator==(const Switch &, const Switch &) = default;
};

/// The name of a switch that was given none: A to Z, then AA, AB and so on.
inline std::string usualSwitchName(int index)
{
    const auto letter = [](int place) { return std::string(1, static_cast<char>('A' + place)); };
    return (index < 26 ? "" : letter(index / 26 - 1)) + letter(index % 26);
}

/// For each cell that can be tapped, what it changes.
using LinkMap = std::map<Cell, Wiring>;
using Links = Frozen<LinkMap>;
using Switches = Frozen<std::vector<Switch>>;

/// What can be played. Its parts combine freely; holes belong to the board.
struct Rules
{
    Rule rule = Rule::Plus;
    /// The last state is followed by 0.
    int states = 2;
    /// Opposite edges meet.
    bool wrap = false;
    /// Rule::Custom only: the lit cells are those that a tap on the middle one changes. Its sides are odd.
    Board shape;
    /// Rule::Custom without a shape only.
    Links links;
    /// These change like any other cell, but cannot be tapped or be an elbow.
    std::set<Cell> locked;
    /// Trio and Rule::Lines need squares.
    Tiles tiles = Tiles::Square;
    /// Rule::Switches only.
    Switches switches;

    bool hasShape() const { return rule == Rule::Custom && shape.rows() > 0; }
    bool hasLinks() const { return rule == Rule::Custom && !hasShape(); }

    bool needsSquares() const { return rule == Rule::Trio || rule == Rule::Lines; }

    int minSide() const
    {
        if (rule != Rule::Trio)
            return 1;
        return wrap ? 3 : 2;
    }

    /// Whether a board of this size is large enough.
    bool fits(Size size) const { return size.shorterSide() >= minSide(); }

    friend bool operator==(const Rules &, const Rules &) = default;
};

} // namespace flipwise
