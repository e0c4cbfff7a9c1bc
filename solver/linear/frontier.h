#pragma once

#include "solver/linear/system.h"

#include <array>
#include <functional>
#include <optional>

namespace flipwise::linear {

/// Some moves in an order that crosses the board. At any moment, the frontier is the cells that some
/// earlier move and some later move both change. Each has a slot of a few bits in a Key while it is there.
struct Frontier
{
    using Key = std::array<std::uint64_t, 2>;

    struct Slot
    {
        int word = 0;
        int shift = 0;
        /// How far the cell has to advance.
        int need = 0;
        /// How far the move advances it.
        int step = 1;
        /// No later move changes the cell.
        bool isLast = false;
        /// It may then still miss some advances.
        bool isOpen = false;
    };

    struct Decision
    {
        int move = 0;
        std::vector<Slot> cells;
        /// By how many the cells that must soon be right outnumber the moves until then. Each one lets only a
        /// share of the states through.
        int squeeze = 0;
    };

    /// The task of supplying the missing advances of all cells that these moves change. Cells for which
    /// isOpen() holds may be left short. Nothing if the frontier does not fit a Key. The equations must have
    /// no helpers.
    static std::optional<Frontier> over(const Equations &equations, std::span<const int> moves,
                                        const Digits &missing, const std::function<bool(int)> &isOpen = {});

    int states = 2;
    int largestMove = 1;
    std::uint64_t slotMask = 1;
    /// The most cells that it ever holds.
    int width = 0;
    /// Of all cells.
    int totalNeed = 0;
    std::vector<Decision> decisions;
};

/// Looks for the fewest moves, and at most `limit`, that do a frontier's task. It decides one move after
/// another, and keeps the cheapest way to each state of the frontier, for no more than `beam` states. If it
/// finds such moves, it writes them into `counts`.
///
/// Returns a number of moves that the task needs at least. If no state had to be left out, that is the exact
/// number, or limit + 1. With open cells it means nothing.
int searchFrontier(const Frontier &frontier, int limit, std::size_t beam, const Budget &budget,
                   Digits &counts);

// Where the whole board is too wide, the next two search one window of it at a time, and prove nothing.

/// A solution from scratch, strip by strip from the top. The missing advances must be solvable. It is of no
/// use once the budget is spent.
Digits planByStrips(const System &system, Digits missing, std::size_t beam, const Budget &budget);

/// Leaves `counts` a solution that is no longer. Each round cuts the board in another way.
void polishWindows(const Equations &equations, std::size_t beam, int round, const Budget &budget,
                   Digits &counts);

} // namespace flipwise::linear
