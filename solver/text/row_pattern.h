#pragma once

#include "solver/text/line.h"

#include <span>

namespace flipwise::text {

/// The size in a line such as "5", "4 5" or "4x5".
std::optional<Size> statedSize(const Line &line);

/// Whether the line would pass for a row of some board. A ruler such as "=====" does not.
bool looksLikeCells(const Line &line);

/// Whether the line has a name, and is an assignment, a call or a key of JSON.
bool isCode(const Line &line);

/// What most rows of a board look like. It tells a title from a row with a typing error.
class RowPattern
{
public:
    /// From lines among which may be titles and sizes. Nothing if none looks like cells. Where the states are
    /// given, digits are always states.
    static std::optional<RowPattern> of(std::span<const Line> lines, std::optional<int> states = {});

    /// The one or two that most cells have, the more frequent first.
    const std::u32string &symbols() const { return m_symbols; }
    /// Whether cells are digits, each the state that it says.
    bool isDigits() const { return m_isDigits; }
    int width() const { return m_typical.width(); }
    /// Whether each of several cells is a field of its own.
    bool isSpaced() const { return width() > 1 && m_typical.fieldCount == width(); }

    /// The index of the first cell that is neither a state nor a hole.
    std::optional<int> firstStray(const Line &line) const;
    bool isRow(const Line &line) const { return line.width() == width() && !firstStray(line); }
    /// Whether it is laid out like a row, and a slip or two away from being one.
    bool isNearlyRow(const Line &line) const;
    /// Whether the rows are rather "(0, 1), (1, 1)", or other pairs of which most are too high to be cells.
    bool arePositions(const Source &source, std::span<const Line> rows) const;
    /// Whether passing over the line might lose a row.
    bool mayBeRow(const Line &line) const;

private:
    explicit RowPattern(Line typical) : m_typical(std::move(typical)) {}

    std::u32string straysOf(const Line &line) const;
    bool isRowAmongWords(const Line &line) const;

    Line m_typical;
    std::u32string m_symbols;
    /// All that a cell may be.
    std::u32string m_alphabet;
    bool m_isDigits = false;
};

} // namespace flipwise::text
