#pragma once

#include "solver/text/board_text.h"
#include "solver/text/row_pattern.h"

/// The steps from a text to its boards, in the order in which readBoards() takes them. Each may refuse().
namespace flipwise::text {

/// The lines of one board.
struct Block
{
    /// The words above it.
    std::vector<Line> heading;
    std::optional<Line> sizeLine;
    std::vector<Line> rows;
    /// Its one row is all the cells of a board of this size.
    std::optional<Size> flatSize;

    std::optional<Size> statedSize() const { return sizeLine ? sizeLine->asSize() : std::nullopt; }
};

struct Layout
{
    /// One at least.
    std::vector<Block> blocks;
    /// The words below the last board.
    std::vector<Line> closing;
};

/// The lines of the text, each with its role. Where literals, strings or fences of Markdown hold the boards,
/// the rows of a literal become lines, and all else is outside. Comments within a literal are blanked.
std::vector<Line> framedLines(std::u32string &text);

/// Adds what a line of words states to `settings`. Returns the role that this gives it, if it states any.
std::optional<Line::Role> scanSettings(Span line, PuzzleSettings &settings, const PuzzleSettings &chosen);

/// Refuses a "name=value" that may change the puzzle in a way that the reader does not know.
void checkNames(Span line);

/// Whether the line has a word such as "size" or "rows".
bool namesSize(Span line);

/// Turns lines such as "|---|:-:|" and "+--+--+" into gaps, unless they may be rows of dashes.
void dropRules(std::vector<Line> &lines);

/// Removes the labels of rows and columns. Labels are known by counting: "0, 1, 2", "V1, V2" or "A, B, C".
void dropLabels(std::vector<Line> &lines, int states);

/// Where no cell is dark, an empty field may be a dark cell, even in a row or column of its own.
void checkBlankFields(Span text, std::span<const Line> lines, const RowPattern &pattern);

/// Tells rows from words and sizes, and finds where each board ends.
Layout cutIntoBlocks(std::vector<Line> lines, const RowPattern &pattern, std::optional<Size> size);

/// Checks the rows of a block, and gives each cell its state.
Board readGrid(const Block &block, const RowPattern &pattern, const PuzzleSettings &settings,
               const ReadOptions &options);

/// One of readGrid()'s checks: passing over a blank that stands for a cell would shift the cells after it.
void checkBlanks(std::span<const Line> rows);

} // namespace flipwise::text
