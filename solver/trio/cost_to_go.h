#pragma once

#include "solver/budget.h"
#include "solver/trio/estimate.h"
#include "solver/trio/strip.h"
#include "solver/trio/tables.h"

namespace flipwise::trio {

/// The profile programme of each priced strip, run from the bottom up: its tables then say what is still to
/// pay.
class CostToGo
{
public:
    /// From all of a board's strips, left to right. Nothing if the budget runs out.
    static std::optional<CostToGo> build(std::span<const PricedStrip> strips, const Budget &budget);
    static std::size_t bytesFor(std::span<const PricedStrip> strips);

    /// Once this square is played. It holds until the next call.
    Estimate after(Cell square);

private:
    /// Keeps the table between each two rows, and remakes those within a row when it is reached.
    class StripTables
    {
    public:
        explicit StripTables(const PricedStrip &strip);

        int width() const { return m_size.columns; }
        /// Fills the tables within this row of squares and the one above it, from the one below it.
        void fillRow(int row);
        /// Adds the term for when squares up to this one are played. Its column may lie outside the strip.
        void addTerm(Estimate &estimate, Cell played, int boardWidth);

    private:
        Size m_size;
        bool m_sharesLeft;
        bool m_sharesRight;
        std::vector<Step<PricedCost>> m_steps;
        std::vector<int> m_surcharges;
        /// Before each row of squares, and then before each square of the filled row.
        Tables<PricedCost> m_tables;
        /// What to add to each table's costs.
        std::vector<int> m_offsets;
        int m_filledRow = -1;
    };

    std::vector<StripTables> m_strips;
    int m_width = 1;
};

} // namespace flipwise::trio
