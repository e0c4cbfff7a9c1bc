#pragma once

#include "solver/linear/coset.h"
#include "solver/linear/equations.h"

#include <array>
#include <functional>
#include <optional>

namespace flipwise::linear {

/// Some moves in an order that sweeps over the board. At any moment, the frontier is the cells that some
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

    struct Step
    {
        int move = 0;
        std::vector<Slot> slots;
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
    std::vector<Step> steps;
};

} // namespace flipwise::linear
