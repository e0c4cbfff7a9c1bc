#include "solver/text/reader.h"

#include <cmath>

namespace flipwise::text {

namespace {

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

/// The more frequent first, and holes last.
std::u32string symbolsOf(const auto &lines)
{
    std::map<char32_t, int> counts;
    for (const Line &line : lines) {
        for (const char32_t symbol : line.cells)
            ++counts[symbol];
    }
    std::u32string symbols;
    for (const auto &[symbol, count] : counts)
        symbols += symbol;
    std::ranges::sort(symbols, {},
                      [&](char32_t symbol) { return std::tuple(symbol == '_', -counts[symbol], symbol); });
    return symbols;
}

/// Of two rows with as many delimiters, neither may leave a field empty that the other fills. Nor may both
/// between two cells.
void checkEmptyFields(Span upper, Span lower)
{
    const auto marks = [](Span row) {
        return std::ranges::count_if(row, [](char32_t c) { return contains(delimiters, c); });
    };
    if (marks(upper) == 0 || marks(upper) != marks(lower))
        return;
    std::optional<Span> gap;
    for (bool hasCells = false; !upper.empty() || !lower.empty();) {
        const Span high = takeUntil(upper, delimiters);
        const Span low = takeUntil(lower, delimiters);
        if (isBlank(high) != isBlank(low) || (gap && !isBlank(high)))
            refuse(gap.value_or(isBlank(high) ? high : low), {Cause::EmptyCell});
        gap = hasCells && isBlank(high) ? gap.value_or(high) : gap;
        hasCells |= !isBlank(high);
    }
}

/// Spaces may hide a cell if they are over twice as many as between the closest two cells. So may uneven
/// margins that make up for missing cells, or fill out a rectangle.
void checkSpaces(const Lines &rows)
{
    Span widest;
    std::size_t narrowest = Span::npos;
    for (const Line &row : rows) {
        if (std::ranges::count_if(row.text, std::not_fn(isSeparator)) != row.width())
            return;
        Span rest = row.text;
        for (takeWhile(rest, isSeparator); !rest.empty();) {
            const Span between = takeWhile(rest = rest.substr(1), isSeparator);
            if (!rest.empty() && consistsOf(between, U" ")) {
                narrowest = std::min(narrowest, between.size());
                widest = between.size() > widest.size() ? between : widest;
            }
        }
    }
    if (!widest.empty() && widest.size() > 2 * narrowest)
        refuse(widest, {Cause::Spaces});

    const auto differIn = [&](auto measure) {
        return std::ranges::adjacent_find(rows, std::not_equal_to(), measure) != rows.end();
    };
    const auto margin = [](const Line &row) { return row.text.find_first_not_of(U' '); };
    const bool areCharacters = std::ranges::all_of(rows, [](const Line &row) {
        return row.role == Line::Role::Plain
               && std::ranges::count(row.text, U' ') + row.width() == std::ssize(row.text);
    });
    if (areCharacters && differIn(margin)
        && (differIn(&Line::width) || !differIn([](const Line &row) { return row.text.size(); })))
        refuse(std::ranges::max_element(rows, {}, margin)->text, {Cause::Spaces});
}

/// Pairs are positions if they stand in round brackets or under "row,col", or if most are too high for cells.
bool arePositions(const Block &block, const RowPattern &pattern)
{
    const Lines &rows = block.rows;
    const auto isPair = [](const Line &row) { return row.fieldCount == 2 && row.isDigits(); };
    const auto isHigh = [&](const Line &row) { return pattern.hasStray(row); };
    return std::ranges::all_of(rows, isPair)
           && (block.notes.board.namesPositions || rows.back().isTuple
               || std::ranges::count_if(rows, isHigh) * 2 > std::ssize(rows));
}

/// The board that a lone row or column may stand for: its equal groups, or the squarest that it would fill.
std::optional<Size> foldedSize(const Line &first, int cells)
{
    Span rest = first.text;
    const int group = Line(takeField(rest)).width();
    if (first.fieldCount > 1 && group > 1 && group * first.fieldCount == cells)
        return Size{first.fieldCount, group};
    int side = static_cast<int>(std::sqrt(cells));
    while (cells % side != 0)
        --side;
    return side >= 3 ? std::optional(Size{side, cells / side}) : std::nullopt;
}

/// That of the rows, unless they are flat text and a size is stated.
Size shapedSize(const Block &block, Size written)
{
    if (written.shorterSide() > 1)
        return written;
    const std::optional<Size> above = block.sizeLine ? sizeIn(block.sizeLine->text) : std::nullopt;
    Size stated = block.notes.options().size.value_or(above.value_or(block.notes.board.size));
    const int cells = written.longerSide();
    if (stated.rows == 0 && stated.columns > 0)
        stated.rows = cells / stated.columns;
    if (stated.rows > 0 && (stated.columns == 0 || stated.columns == cells / stated.rows))
        return cells % stated.rows == 0 ? Size{stated.rows, cells / stated.rows} : written;
    const PuzzleSettings settings = block.notes.settings();
    const bool isOneRow = settings.wrap || settings.rule == Rule::Switches;
    if (const auto folded = foldedSize(block.rows.front(), cells);
        folded && !isOneRow && stated.rows == 0 && (cells <= maxSide || folded->columns < 2 * folded->rows))
        refuse(block.rows.front().placeOf(0),
               {.cause = Cause::WhichSize, .statedSize = *folded, .actualSize = written});
    return written;
}

[[noreturn]] void refuseSymbol(const Line &row, std::size_t cell, const Block &block, Span symbols)
{
    Span place = row.placeOf(static_cast<int>(cell));
    // Where the other cells are fields of their own, the fault is a word such as "n/a", not its first letter.
    if (Span rest = row.text.substr(before(row.text, place).size()); row.fieldCount > 1)
        place = takeWhile(rest, [](char32_t c) { return c == '/' || !isSeparator(c); });
    ReadError error{.cause = Cause::StraySymbol, .text = excerpt(place), .symbols = std::u32string(symbols)};
    std::u32string used = symbolsOf(block.rows);
    std::erase(used, U'_');
    std::ranges::sort(used);
    if (block.notes.symbols() || block.notes.options().lit)
        refuse(place, error);
    if (consistsOf(used, digits) && (used.front() > '0' || used.back() < '9')
        && consistsOf(symbols, digits)) {
        error.cause = Cause::MoreStates;
        error.least = used.front() > '0' ? 1 : 0;
        error.found = static_cast<int>(used.back() - '0');
        error.expected = static_cast<int>(symbols.size());
    } else if (!containsAny(used, digits)) {
        error.cause = used.size() <= maxStates ? Cause::WhichSymbols : Cause::NoBoard;
        error.symbols = excerpt(used);
    }
    refuse(error.cause == Cause::NoBoard ? Span() : place, error);
}

/// The symbol of each state, from 0 up. Two that are not digits have yet to be ordered, and a space stands
/// for a state that no cell has.
std::u32string stateSymbols(const Block &block, const RowPattern &pattern)
{
    const int states = std::clamp(block.notes.settings().states.value_or(2), 2, maxStates);
    if (const std::optional<std::u32string> listed = block.notes.symbols()) {
        if (std::ssize(*listed) != states || std::ssize(std::set(listed->begin(), listed->end())) != states)
            refuse({}, {.cause = Cause::BadSymbols, .text = excerpt(*listed)});
        return *listed;
    }
    if (states > 2 || (pattern.isDigits && !block.notes.options().lit))
        return std::u32string(digits.substr(0, states));
    std::u32string used = pattern.isDigits ? symbolsOf(block.rows) : pattern.symbols;
    return consistsOf(used, U"01_") && pattern.isDigits ? U"01" : (used + U' ').substr(0, 2);
}

/// Puts the dark one of two symbols first.
void orderSymbols(std::u32string &pair, const std::optional<std::u32string> &lit)
{
    const std::u32string used = pair.substr(0, pair.find(' '));
    bool isFirstLit = contains(U".-", pair[1]);
    if (lit) {
        const std::u32string named = *lit == U"-1" ? U"−" : Line(plainText(*lit)).cells;
        if (named.size() > 1 || (used.size() > 1 && !containsAny(used, named)))
            refuse({}, {.cause = Cause::StraySymbol, .text = excerpt(plainText(*lit)), .symbols = used});
        isFirstLit = named.starts_with(pair[0]);
    } else if (isFirstLit == contains(U".-", pair[0])) {
        refuse({}, {.cause = Cause::WhichIsLit, .symbols = used});
    }
    if (isFirstLit)
        std::swap(pair[0], pair[1]);
}

} // namespace

RowPattern::RowPattern(std::span<const Line> lines, std::optional<int> states, Span told)
{
    std::vector<std::reference_wrapper<const Line>> rows;
    for (const Line &line : lines) {
        const bool isCells =
            told.empty() ? line.isEven() : consistsOf(line.cells, std::u32string(told) + U'_');
        const bool maySize = !consistsOf(line.cells, U"01") && sizeIn(line.text) && &line != &lines.back()
                             && (line.fieldCount == line.width() || !line.isDigits());
        if (line.role == Line::Role::Row || (line.role == Line::Role::Plain && isCells && !maySize))
            rows.emplace_back(line);
    }
    width = usualWidth(rows);
    std::erase_if(rows, [this](const Line &row) {
        return row.width() != width && (row.isDigits() || !row.looksLikeCells());
    });
    const std::u32string used = symbolsOf(rows);
    symbols = used.substr(0, 2);
    isSpaced = width > 1 && rows.back().get().fieldCount == width;
    // Beside one other symbol, '_' is the second one, unless the states are given.
    const bool hasBothBits = contains(used, '0') && contains(used, '1') && containsAny(symbols, U"01");
    isDigits = hasBothBits || states > 2
               || (consistsOf(used, U"0123456789_") && (states || !contains(symbols, '_')));
    alphabet = told.empty() ? symbols : std::u32string(told);
    if (isDigits && told.empty())
        alphabet = digits.substr(0, std::clamp(states.value_or(2), 2, maxStates));
    alphabet += '_';
}

bool RowPattern::mayBeRow(const Line &line) const
{
    std::u32string strays = line.cells;
    std::erase_if(strays, [this](char32_t symbol) { return contains(alphabet, symbol); });
    const bool isMostlyCells =
        strays.size() * 2 <= line.cells.size()
        && (strays.size() <= (line.width() > 2 ? 1 : 0) || std::abs(line.width() - width) <= 2);
    // "x.xx.", "lOIo1" and "1abc0" above rows of five digits; but not "Heart".
    const bool fillsRow =
        line.width() == width
        && (Line(strays).isEven() || consistsOf(strays, U"OoIil") || isDigit(line.cells.front()));
    // "first row: 10110", or "n/a,0,1,1,0"; but not "Level 1".
    int cells = 0;
    for (Span rest = line.text; !isBlank(rest);) {
        const Span text = takeField(rest);
        const Line field(text);
        if (!hasStray(field) && field.width() == (isSpaced ? 1 : width))
            cells += field.width();
        else if (isSpaced
                 && ((text.size() > 2 && isDigit(text[0]) && text[1] == '.')
                     || isAmong(text, U"yes no lit dark")))
            ++cells;
    }
    const bool hasCells =
        width > 2 ? cells * 2 > width : isSpaced && cells > 0 && containsAny(line.text, delimiters);
    return isMostlyCells || fillsRow || hasCells || line.looksLikeCells() || line.isDigits();
}

void checkSize(Size size, Span place, const Block &block)
{
    const ReadOptions &options = block.notes.options();
    const auto compare = [&](Size stated, Span where) {
        stated = {stated.rows > 0 ? stated.rows : size.rows,
                  stated.columns > 0 ? stated.columns : size.columns};
        if (const int limit = options.isForPlay ? longestPlayableSide(stated) : maxSide;
            stated.longerSide() > limit)
            refuse(where, {.cause = Cause::TooLarge, .expected = limit});
        if (stated != size)
            refuse(where, {.cause = Cause::SizeMismatch, .statedSize = stated, .actualSize = size});
    };
    compare(options.size.value_or(size), place);
    compare(block.notes.board.size, block.notes.board.sizePlace);
    if (block.sizeLine)
        compare(*sizeIn(block.sizeLine->text), block.sizeLine->placeOf(0));
}

Board readGrid(const Block &block, const RowPattern &pattern)
{
    const ReadOptions &options = block.notes.options();
    const Lines &rows = block.rows;
    const Size written{static_cast<int>(rows.size()), usualWidth(rows)};
    if (!options.size && arePositions(block, pattern))
        refuse(rows.front().placeOf(0), {.cause = Cause::Positions, .actualSize = written});

    std::u32string symbols = stateSymbols(block, pattern);
    const Span used = Span(symbols).substr(0, symbols.find(' '));
    for (const Line &row : rows) {
        if (const std::size_t stray = row.cells.find_first_not_of(symbols + U'_'); stray != Span::npos)
            refuseSymbol(row, stray, block, used);
    }
    for (std::size_t index = 1; index < rows.size(); ++index)
        checkEmptyFields(rows[index - 1].text, rows[index].text);
    const Size size = shapedSize(block, written);
    if (size == written)
        checkSpaces(rows);
    for (const Line &row : rows) {
        row.checkWidth(written.columns);
        // "10,1" is two cells, one of them too high.
        if (size == written && row.fieldCount > 1 && row.fieldCount < row.width()
            && containsAny(row.text, U",;"))
            refuse(row.placeOf(0),
                   {.cause = Cause::RowLength, .found = row.fieldCount, .expected = row.width()});
    }
    // A size that does not match may have been no size after all, but a row with a fault.
    if (const std::optional<Line> &line = block.sizeLine; line && sizeIn(line->text) != size
                                                          && line->isDigits() && !pattern.hasStray(*line)
                                                          && line->width() > 2)
        line->checkWidth(written.columns);
    checkSize(size, rows.front().placeOf(0), block);
    block.notes.checkTitleSizes(size);

    if (symbols.size() == 2 && !block.notes.symbols() && (options.lit || !pattern.isDigits))
        orderSymbols(symbols, options.lit);
    return drawBoard(size, [&](Cell cell) {
        const int index = size.indexOf(cell);
        const std::size_t state = symbols.find(rows[index / written.columns].cells[index % written.columns]);
        return state == Span::npos ? Board::hole : static_cast<int>(state);
    });
}

void checkBlankLines(Span text, std::span<const Line> lines, const RowPattern &pattern)
{
    const auto first = std::ranges::find_if(
        lines, [&](const Line &line) { return line.role == Line::Role::Plain && !pattern.hasStray(line); });
    if (first == lines.end() || pattern.symbols.size() > 1 || containsAny(pattern.symbols, U"0.-"))
        return;
    while (!text.empty()) {
        Span line = takeUntil(text, U"\n");
        const bool isAbove = text.data() <= first->text.data();
        if (!isAbove && line.data() < lines.back().text.data() && !line.empty() && consistsOf(line, U" "))
            refuse(line, {Cause::Spaces});
        if (!containsAny(line, U",;\t") || containsAny(line, brackets) || (isAbove && !isBlank(line)))
            continue;
        do {
            const Span field = takeWhile(line, [](char32_t c) { return !contains(U",;\t", c); });
            if (isBlank(field))
                refuse(field, {Cause::EmptyCell});
        } while (takeOneOf(line, U",;\t"));
    }
}

} // namespace flipwise::text
