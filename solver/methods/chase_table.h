#pragma once

#include "solver/model/geometry.h"

#include <span>
#include <vector>

namespace flipwise {

/// For one size of Plus board: which top cells to tap, once a chase has left wrong cells in the last row.
/// Columns count from 0, and rise within each list.
struct ChaseTable
{
    struct Entry
    {
        /// The wrong columns of the last row. Never empty.
        std::vector<int> lastRow;
        std::vector<int> topTaps;
        /// Whether the last row that was looked up calls for this entry.
        bool used = false;
    };

    std::vector<Entry> entries;
    /// False: every last row that can be solved has its own entry. True: there are over eight, and entries
    /// combine. Each one's first column is in no other, and it is used when that column is wrong.
    bool isBasis = false;

    static ChaseTable forSize(Size size);

    /// Marks the entries that these wrong columns call for, and returns the columns that an odd number of
    /// them tap. The last row must be that of a solvable board.
    std::vector<int> lookUp(std::span<const int> lastRow);
};

} // namespace flipwise
