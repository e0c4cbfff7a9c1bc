#pragma once

#include "solver/text/line.h"

#include <map>
#include <span>

namespace flipwise::text {

/// The width of most of these lines. Later lines win a tie, as headings come first.
int usualWidth(const auto &lines)
{
    std::map<int, int> counts;
    int usual = 0;
    for (const Line &line : lines) {
        if (++counts[line.width()] >= counts[usual])
            usual = line.width();
    }
    return usual;
}

/// What most rows of a board look like. It tells a title from a row with a typing error.
struct RowPattern
{
    Line typical;
    /// The one or two that most cells have, the more frequent first.
    std::u32string symbols;
    /// All that a cell may be.
    std::u32string alphabet;
    /// Whether cells are digits, each the state that it says.
    bool isDigits = false;

    /// From lines among which may be titles and sizes. Nothing if none looks like cells. Where the states are
    /// given, digits are always states. `lit` is a symbol that is known to be a cell.
    static std::optional<RowPattern> of(std::span<const Line> lines, std::optional<int> states = {},
                                        Span lit = {});

    int width() const { return typical.width(); }
    /// Whether each of several cells is a field of its own.
    bool isSpaced() const { return width() > 1 && typical.fieldCount == width(); }
    bool hasStray(const Line &line) const { return !consistsOf(line.cells, alphabet); }
    bool isRow(const Line &line) const { return line.width() == width() && !hasStray(line); }
    /// Whether it is laid out like a row, and a slip or two away from being one.
    bool isNearlyRow(const Line &line) const;
    /// Whether passing over the line might lose a row.
    bool mayBeRow(const Line &line) const;
};

} // namespace flipwise::text
