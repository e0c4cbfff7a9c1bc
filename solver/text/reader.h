#pragma once

#include "solver/text/board_text.h"

#include <algorithm>
#include <functional>

/// What the files of the reader share. The first fault calls refuse(), which throws, and readText() catches.
namespace flipwise::text {

/// A stretch of the text being read, which therefore knows its own position.
using Span = std::u32string_view;
using Cause = ReadError::Cause;

inline constexpr Span digits = U"0123456789";
inline constexpr Span quotes = U"\"'`‘’‚“”„";
inline constexpr Span delimiters = U",;\t|";
inline constexpr Span brackets = U"([{)]}";
/// Stands for what takes no room on a screen: a terminal's colour code, or a mark of the writing direction.
inline constexpr char32_t invisible = U'\u200C';
/// Starts the line that writeRows() writes.
inline constexpr Span ownHeader = U"Flipwise rule=";

constexpr bool isDigit(char32_t c)
{
    return c >= '0' && c <= '9';
}

/// Of Latin-1.
constexpr char32_t toLower(char32_t c)
{
    return (c >= 'A' && c <= 'Z') || (c >= U'À' && c <= U'Þ' && c != U'×') ? c + ('a' - 'A') : c;
}

/// Of ASCII.
constexpr bool isLetter(char32_t c)
{
    return toLower(c) >= 'a' && toLower(c) <= 'z';
}

constexpr bool contains(Span text, char32_t c)
{
    return text.find(c) != Span::npos;
}

constexpr bool containsAny(Span text, Span characters)
{
    return text.find_first_of(characters) != Span::npos;
}

constexpr bool consistsOf(Span text, Span characters)
{
    return text.find_first_not_of(characters) == Span::npos;
}

/// Removes the leading characters that pass the test, and returns them.
Span takeWhile(Span &text, auto test)
{
    const Span taken = text.substr(0, std::ranges::find_if_not(text, test) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

// line.cpp: characters and lines.

/// Whether the character parts cells, and so never is one.
bool isSeparator(char32_t c);
bool isBlank(Span text);
/// Whether the word is one of these, which are in lower case and have spaces between them.
bool isAmong(Span word, Span words);
/// What comes before and after a part of the whole.
Span before(Span whole, Span part);
Span after(Span whole, Span part);
/// Removes the text up to and with the first of these characters, and returns what stood before that.
Span takeUntil(Span &text, Span ends);
bool takeOneOf(Span &text, Span characters);
/// Removes the leading digits and returns their value, or a billion if it is more.
std::optional<int> takeNumber(Span &text);
/// Removes the next run of characters between separators, and returns it. Empty at the end.
Span takeField(Span &text, bool keepsCommas = false);
/// The size in a text such as "5", "4 5" or "4x5".
std::optional<Size> sizeIn(Span text);
/// The start of the text, short enough for a message or a title.
std::u32string excerpt(Span text);
/// With one element for each character. Every kind of line end is '\n', every kind of space is ' ' or a tab,
/// and full-width forms are ASCII.
std::u32string plainText(Span text);

struct Refusal
{
    /// Span() stands for the text as a whole.
    Span place;
    ReadError error;

    ReadError placedIn(Span text) const;
};

[[noreturn]] void refuse(Span place, ReadError error);

/// What read() makes of the plain form of the text, or why it refuses.
template <typename Value>
ReadResult<Value> readText(Span text, auto read)
{
    const std::u32string plain = plainText(text);
    try {
        return read(plain);
    } catch (const Refusal &refusal) {
        return tl::unexpected(refusal.placedIn(plain));
    }
}

/// A line of text, or one row of a literal, seen as if it were cells.
struct Line
{
    enum class Role : std::uint8_t {
        Plain,   ///< a row or words, as its look decides
        Row,     ///< in a literal
        Outside, ///< code or prose around the literals
        Words,
        Switch,
    };
    /// What parts it from the line before.
    enum class Break : std::uint8_t { None, Gap, Board };

    Span text;
    /// One symbol for each cell. "true", "on" and "1.0" are the one symbol '1', and "-1" is '−'.
    std::u32string cells;
    int fieldCount = 0;
    Role role;
    Break follows = Break::None;
    /// It stands in round brackets.
    bool isTuple = false;

    explicit Line(Span span, Role as = Role::Plain);

    int width() const { return static_cast<int>(cells.size()); }
    bool isDigits() const { return consistsOf(cells, U"0123456789_"); }
    /// Whether it is digits, or has two symbols at most beside holes.
    bool isEven() const;
    /// Whether it would pass for a row of some board. A ruler such as "=====" does not.
    bool looksLikeCells() const;
    /// Where the cell stands. Past the last cell, the place just after it.
    Span placeOf(int cell) const;
    /// Refuses any other width.
    void checkWidth(int expected) const;
};

using Lines = std::vector<Line>;

/// The pieces between any of these characters that hold cells.
Lines splitAt(Span text, Span cuts, Line::Role role = Line::Role::Plain);
/// The rows that brackets or quotes mark out, or else these characters. None unless there are two or more.
Lines markedRows(Span text, Span cuts);

// notes.cpp: the words around the rows.

/// What the words so far have said. Each statement is understood, known to be harmless, or refused.
class Notes
{
public:
    explicit Notes(const ReadOptions &options) : m_options(&options) {}

    /// Whether the line states something, and so is no row.
    static bool hasStatement(Span line);
    static bool isSettingName(Span name);

    /// Returns whether the line has a setting.
    bool takeLine(const Line &line);
    void takeSetting(Span name, Span value);
    /// Refuses a title that may be a setting which nothing else settles.
    void checkTitles() const;
    /// Refuses a title that names sizes, but not this one. It may give the width first.
    void checkTitleSizes(Size size) const;
    /// Settings hold for the boards below, and all else for one.
    void nextBoard() { board = {}; }

    /// These have the user's choices in them.
    PuzzleSettings settings() const;
    std::optional<std::u32string> symbols() const;
    const ReadOptions &options() const { return *m_options; }
    bool isUnderOwnHeader() const { return m_isUnderOwnHeader; }

    enum class Key { Rule, Goal, States, Wrap, Shape, Tiles, Symbols, Size, Rows, Columns, Wiring };

    struct OfOneBoard
    {
        std::u32string title;
        /// Each "5x5" among the words.
        std::vector<Span> titleSizes;
        /// A side is 0 unless it is stated.
        Size size;
        Span sizePlace;
        /// The name, as in "Goal:", that makes the rows under it a picture.
        Span pictureName;
        /// A line such as "row,col" stands above the rows.
        bool namesPositions = false;
        std::set<Key> stated;
        std::map<Key, Span> doubts;
    } board;

private:
    struct Statement;
    static std::vector<Statement> statementsOf(Span line);
    bool take(const Statement &statement, bool isCode);
    bool set(Key key, Span name, Span value);
    void takeProse(Span prose);
    bool isSettled(Key key, const PuzzleSettings &by) const;

    const ReadOptions *m_options;
    PuzzleSettings m_stated;
    std::optional<std::u32string> m_symbols;
    bool m_isUnderOwnHeader = false;
};

// tables.cpp: what programs write around the cells.

/// The lines of the text. If it has literals, their rows are lines, and all else is outside.
Lines framedLines(Span text);
/// Turns lines such as "|---|:-:|" and "-----" into breaks, unless they may be rows of dashes.
void dropRulers(Lines &lines);
/// Removes the labels of rows and columns, where they cannot be cells.
void dropLabels(Lines &lines, std::optional<int> states, Span symbols);

// grid.cpp: from rows to a board.

/// What most rows of a text look like. It tells a title from a row with a typing error.
struct RowPattern
{
    /// The one or two that most cells have, the more frequent first.
    std::u32string symbols;
    /// All that a cell may be.
    std::u32string alphabet;
    /// Whether cells are digits, each the state that it says.
    bool isDigits = true;
    int width = 0;
    /// Whether each cell is a field of its own.
    bool isSpaced = false;

    /// From lines among which may be titles and sizes. `told` are the symbols, if they are known.
    explicit RowPattern(std::span<const Line> lines, std::optional<int> states = {}, Span told = {});

    bool hasStray(const Line &line) const { return !consistsOf(line.cells, alphabet); }
    /// Whether passing over the line might lose a row.
    bool mayBeRow(const Line &line) const;
};

/// The lines of one board, and what the words above it say.
struct Block
{
    Notes notes;
    std::optional<Line> sizeLine;
    Lines rows;
    Lines switches;
};

/// Checks the rows, and gives each cell its state.
Board readGrid(const Block &block, const RowPattern &pattern);
/// Refuses a size that is beyond the limit, or is not what the text and the options say.
void checkSize(Size size, Span place, const Block &block);
/// Where no cell is dark, a blank line or an empty field may be dark cells.
void checkBlankLines(Span text, std::span<const Line> lines, const RowPattern &pattern);

// blocks.cpp

/// Tells rows from words and sizes, and finds where each board ends. There is one at least.
std::vector<Block> cutIntoBlocks(Lines lines, const RowPattern &pattern, const ReadOptions &options);

// share_code.cpp and flip_game.cpp. Each reader takes the code alone. Its puzzle may have a flaw.

bool startsShareCode(Span text);
ReadResult<Puzzle> readShareCode(Span code);
bool startsFlipId(Span text);
ReadResult<Puzzle> readFlipId(Span id);
/// The position that the game has reached.
ReadResult<Puzzle> readFlipSave(Span save);

} // namespace flipwise::text
