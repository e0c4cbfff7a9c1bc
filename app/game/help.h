#pragma once

#include <array>
#include <string_view>

namespace flipwise {

/// How much the player was told, from least to most.
enum class Help {
    None,
    /// Why a move is right. A win then earns two stars at most.
    Reason,
    /// A move, the coach's verdict or the solution. A win then earns one star.
    Move,
};
inline constexpr std::array allHelps{Help::None, Help::Reason, Help::Move};

constexpr std::string_view keyword(Help help)
{
    return std::array{"none", "reason", "move"}.at(static_cast<std::size_t>(help));
}

inline constexpr int maxStars = 3;

constexpr int mostStars(Help help)
{
    return maxStars - static_cast<int>(help);
}

} // namespace flipwise
