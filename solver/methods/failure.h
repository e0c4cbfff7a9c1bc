#pragma once

#include "solver/methods/method.h"
#include "solver/model/solution.h"

#include <variant>

namespace flipwise {

/// Round `round` would begin on the same board as `earlierRound` did. Both count from 1.
struct RoundsCycle
{
    int earlierRound = 0;
    int round = 0;
};

/// Enough for every board on which rounds is sure to finish, up to 63×63.
inline constexpr int maxRoundsTaps = 300'000;

/// After this many rounds the board is unsolved, and the next would pass maxRoundsTaps.
struct RoundsTooLong
{
    int rounds = 0;
};

struct GaveUp
{
    enum class Cause { Time, Memory, Stopped };

    Cause cause = Cause::Time;
    /// Only the searches have this.
    std::optional<int> boardsExplored;
    /// As in a Walkthrough.
    std::vector<int> boardsByDepth;
};

/// Why a method gave no walkthrough. A Witness says that no method can.
using MethodFailure = std::variant<Witness, Mismatch, RoundsCycle, RoundsTooLong, GaveUp>;

} // namespace flipwise
