#include "solver/text/reader.h"

#include <utility>

namespace flipwise::text {

namespace {

/// The comment of Python, C, Java or MATLAB that the text starts with, if any. '#' and '%' may be cells as
/// well, so they open one only before a word.
Span leadingComment(Span text)
{
    if (text.starts_with(U"/* "))
        return text.substr(0, std::min(text.find(U"*/"), text.size()) + 2);
    if (!text.starts_with(U"//") && !text.starts_with(U"# ") && !text.starts_with(U"% "))
        return {};
    Span start = text.substr(0, 24);
    start = takeUntil(start, U"\n");
    const bool hasWord =
        !std::ranges::search_n(start, 3, true, {}, isLetter).empty() && !Line(start).isEven();
    return text.starts_with(U"//") || hasWord ? text.substr(0, text.find('\n')) : Span();
}

/// The outermost bracket groups that are data. One that follows a name, or has '=' or ':', is code.
std::vector<Span> literalsIn(Span text)
{
    constexpr std::size_t deepest = 64;
    std::vector<Span> literals;
    std::vector<std::size_t> open;
    for (std::size_t index = 0, lastSign = 0; index < text.size() && open.size() < deepest; ++index) {
        const std::size_t bracket = brackets.find(text[index]);
        if (const Span comment = leadingComment(text.substr(index)); !comment.empty()) {
            index += comment.size() - 1;
        } else if (contains(U"=:", text[index])) {
            lastSign = index;
        } else if (bracket < 3) {
            open.push_back(index);
        } else if (!open.empty() && bracket == brackets.find(text[open.back()]) + 3) {
            const Span group = text.substr(open.back(), index + 1 - open.back());
            const char32_t previous = open.back() > 0 && group[0] != '{' ? text[open.back() - 1] : U' ';
            if (lastSign <= open.back() && !isLetter(previous) && !isDigit(previous) && previous != ']') {
                while (!literals.empty() && literals.back().data() > group.data())
                    literals.pop_back();
                literals.push_back(group);
            }
            open.pop_back();
        }
    }
    // Round brackets don't count, as titles leave them open :(
    std::erase_if(open, [text](std::size_t start) { return text[start] == '('; });
    if (!open.empty())
        refuse(text.substr(open.front()), {.cause = Cause::UnclosedBracket, .text = {text[open.front()]}});
    return literals;
}

/// The comments of a literal, and then its rows. Two closing brackets end a board, as in a list of boards.
Lines linesOfLiteral(Span inside)
{
    Lines lines;
    std::u32string bare(inside);
    for (std::size_t at = 0; (at = inside.find_first_of(U"/#%", at)) != Span::npos; ++at) {
        if (const Span comment = leadingComment(inside.substr(at)); !comment.empty()) {
            lines.emplace_back(comment, Line::Role::Words);
            bare.replace(at, comment.size(), comment.size(), ' ');
            at += comment.size() - 1;
        }
    }
    Lines rows = splitAt(bare, brackets);
    if (rows.size() < 2)
        rows = markedRows(bare, U"\n;");
    // A list with one cell on each line is flat.
    if (rows.empty())
        rows = splitAt(bare, U";");
    for (Span previous = Span(bare).substr(0, 0); Line & row : rows) {
        const Span between = after(before(bare, row.text), previous);
        const bool isFirst = std::exchange(previous, row.text).empty();
        const bool endsBoard = between.find_first_of(U")]}") != between.find_last_of(U")]}");
        row.follows = (isFirst && rows.size() > 1) || endsBoard ? Line::Break::Board : Line::Break::None;
        row.role = Line::Role::Row;
        row.text = inside.substr(before(bare, row.text).size(), row.text.find_last_not_of(U" \n") + 1);
        lines.push_back(std::move(row));
    }
    return lines;
}

/// Whether these lines of a literal are a board. A lone row is one only where it is assigned.
bool holdsBoard(const Lines &lines, Span code)
{
    const auto rows = std::ranges::count(lines, Line::Role::Row, &Line::role);
    const auto isEvenRow = [](const Line &line) { return line.role == Line::Role::Row && line.isEven(); };
    if (rows != 1)
        return rows > 1
               && (std::ranges::any_of(lines, isEvenRow) || lines.back().fieldCount == lines.back().width()
                   || lines.back().width() == lines.front().width());
    code = code.substr(code.size() - std::min<std::size_t>(code.size(), 80));
    code = code.substr(code.rfind('\n') + 1);
    const bool isAssigned = contains(code, '=') || code.find(U"\":") != Span::npos;
    return isEvenRow(lines.back()) && (isAssigned || contains(lines.back().text, '\n'));
}

/// The number that a label ends with, or a lone letter's place in the alphabet.
std::optional<int> ordinalOf(Span label)
{
    label = label.substr(0, label.find_last_not_of(U".:") + 1);
    if (label.size() == 1 && isLetter(label.front()))
        return static_cast<int>(toLower(label.front()) - 'a') + 1;
    const std::size_t start = label.find_last_not_of(digits) + 1;
    Span number = label.substr(start);
    return start == 0 || isLetter(label.front()) ? takeNumber(number) : std::nullopt;
}

/// Fields that count from 0 or 1.
struct Labels
{
    std::vector<Span> fields;

    int count() const { return static_cast<int>(fields.size()); }

    bool add(Span field)
    {
        const std::optional<int> ordinal = ordinalOf(field);
        const bool counts =
            ordinal && (fields.empty() ? *ordinal <= 1 : ordinal == *ordinalOf(fields.back()) + 1);
        if (counts)
            fields.push_back(field);
        return counts;
    }

    /// Whether they may be cells beside these others. If only the number of states can tell, it asks for
    /// that.
    bool mayBeCells(std::span<const Line> others, std::optional<int> states, Span symbols) const
    {
        const auto occurs = [others](Span characters) {
            return std::ranges::any_of(others,
                                       [&](const Line &row) { return containsAny(row.text, characters); });
        };
        // "1." is a label, unless the cells are written like that too.
        const Span last = fields.back().substr(0, occurs(U".") ? fields.back().find('.') : Span::npos);
        if (last.size() > 1)
            return count() < 3 && consistsOf(last, digits);
        if (!symbols.empty())
            return contains(symbols, last[0]);
        if (!isDigit(last[0]))
            return std::ranges::any_of(fields, occurs);
        if (!occurs(digits))
            return false;
        const int highest = static_cast<int>(last[0] - '0');
        int needed = maxStates + 1;
        while (needed > 2 && !occurs(digits.substr(needed - 1, 1)))
            --needed;
        const bool isRagged =
            std::ranges::adjacent_find(others, std::not_equal_to(), &Line::width) != others.end();
        // Without a 0, cells may count from 1.
        if (count() < 3 || isRagged || needed > highest || states > highest
            || (states == highest && !occurs(U"0")))
            return true;
        if (!states && highest < maxStates)
            refuse(last, {.cause = Cause::MayBeLabels, .found = highest + 1, .expected = needed});
        return false;
    }
};

/// The labels of a line, if all its fields count. A word may stand in the corner, before three or more.
Labels columnLabelsOf(const Line &line)
{
    Labels labels;
    Span rest = line.text;
    const bool hasCorner = !labels.add(takeField(rest));
    while (labels.add(takeField(rest))) {
    }
    const bool isWhole = labels.count() == line.fieldCount - (hasCorner ? 1 : 0);
    const bool isLong = hasCorner ? labels.count() > 2 && !line.isDigits() : labels.count() > 1;
    return line.role == Line::Role::Plain && isWhole && isLong ? labels : Labels();
}

/// Takes the labels, such as "2" or "row 2:", off the lines at the start, as far as they count.
Lines takeRowLabels(std::span<const Line> lines, Labels &labels)
{
    Lines rows;
    for (const Line &line : lines) {
        Span row = line.text;
        Span label = takeField(row);
        if (const Span named = line.text.substr(0, line.text.find(':') + 1); !named.empty()) {
            label = named.substr(named.rfind(' ') + 1);
            row = after(line.text, named);
        }
        takeOneOf(row, quotes);
        const bool hasMore = !consistsOf(row, U" ");
        takeOneOf(row, delimiters);
        takeWhile(row, [](char32_t c) { return c == ' '; });
        if (line.role != Line::Role::Plain || !hasMore || !ordinalOf(label) || !Line(row).isEven()
            || !labels.add(label))
            break;
        rows.emplace_back(row);
    }
    return rows;
}

/// Whether the head has no field above the first column, which therefore holds no cells.
bool leavesOutFirstColumn(const Line &head, const Labels &columns, const Line &first, int width)
{
    constexpr Span cuts = U",;\t";
    if (head.text.find_first_of(cuts) == 0 && first.text.find_first_of(cuts) != 0)
        return head.fieldCount > 1 && (columns.count() > 0 || !head.isEven());
    return columns.count() == width && (width > 2 || isSeparator(head.text.front()));
}

/// Looks for a table that begins with the first line. Returns how many lines are done with.
std::size_t dropLabelsOfTable(std::span<Line> lines, std::optional<int> states, Span symbols)
{
    Line &head = lines.front();
    const std::span body = lines.subspan(1);
    const Labels columns = columnLabelsOf(head);
    const auto unlabel = [](std::span<Line> labelled, const Lines &rows) {
        std::ranges::copy(rows, labelled.begin());
        labelled.front().follows = Line::Break::Board;
    };
    Labels labels;
    Lines rows = columns.count() > 0 || !head.isEven() ? takeRowLabels(body, labels) : Lines();
    if (rows.size() > 1 && leavesOutFirstColumn(head, columns, body.front(), rows.front().width())) {
        if (std::ranges::max_element(rows, {}, &Line::width)->width() < columns.count())
            refuse(rows.front().placeOf(columns.count()), {Cause::EmptyCell});
        head.cells.clear();
        unlabel(body, rows);
        return rows.size() + 1;
    }
    const auto endOfRun = [body](int width) {
        return std::ranges::find_if(body, [width](const Line &row) {
            return row.width() != width || row.follows != Line::Break::None || !row.isEven();
        });
    };
    if (const std::span under(body.begin(), endOfRun(columns.count()));
        !under.empty() && !columns.mayBeCells(under, states, symbols)) {
        head.cells.clear();
        under.front().follows = Line::Break::Board;
        return 1;
    }
    labels = {};
    rows = takeRowLabels(lines, labels);
    // The count must reach the table's last row.
    const std::size_t height = head.isEven() ? endOfRun(head.width()) - body.begin() + 1 : 1;
    if (rows.size() < std::max<std::size_t>(height, 2) || rows.front().width() < 2
        || labels.mayBeCells(rows, states, symbols))
        return height;
    unlabel(lines, rows);
    return rows.size();
}

} // namespace

Lines framedLines(Span text)
{
    std::vector<std::pair<Span, Lines>> frames;
    for (std::size_t lineCount = 0; const Span literal : literalsIn(text)) {
        Lines lines = linesOfLiteral(literal.substr(1, literal.size() - 2));
        if (!holdsBoard(lines, before(text, literal)))
            continue;
        lineCount += lines.size();
        frames.emplace_back(literal, std::move(lines));
        if (lineCount > 500'000)
            refuse({}, {.cause = Cause::TooManyBoards, .expected = maxBoardsInText});
    }
    // A lone row is mere code beside any other literal.
    if (frames.size() > 1)
        std::erase_if(frames, [](const auto &frame) {
            return std::ranges::count(frame.second, Line::Role::Row, &Line::role) == 1;
        });
    // As in `board = "101/010"`.
    if (Span rest = text; frames.empty() && contains(takeUntil(rest, U"\"'\n"), '=')) {
        if (const Span string = takeUntil(rest, U"\"'"); contains(string, '/') && isBlank(rest))
            frames.emplace_back(string, splitAt(string, U"\n"));
    }
    Lines lines;
    const auto append = [&lines](Lines more) { std::ranges::move(more, std::back_inserter(lines)); };
    for (auto &[whole, inner] : frames) {
        append(splitAt(before(text, whole), U"\n", Line::Role::Outside));
        append(std::move(inner));
        text = after(text, whole);
    }
    append(splitAt(text, U"\n", frames.empty() ? Line::Role::Plain : Line::Role::Outside));
    return lines;
}

void dropRulers(Lines &lines)
{
    constexpr Span marks = U"-=+:~";
    const auto isRuler = [&](const Line &line) {
        return line.role == Line::Role::Plain && consistsOf(line.cells, marks)
               && (line.width() >= 3 || contains(line.text, '|'));
    };
    const auto ruler = std::ranges::find_if(lines, isRuler);
    if (ruler == lines.end())
        return;
    Lines others;
    Line::Break pending = Line::Break::None;
    for (const Line &line : lines) {
        pending = std::max(pending, line.follows);
        if (!isRuler(line))
            others.emplace_back(line).follows = std::exchange(pending, Line::Break::None);
        else if (!containsAny(line.text, U"|+"))
            pending = Line::Break::Board;
    }
    const RowPattern body(others);
    const bool hasOtherSymbols = body.symbols.size() == 2 && !containsAny(body.symbols, marks);
    if (hasOtherSymbols || (body.width > 0 && ruler->width() >= 3 * body.width)
        || contains(ruler->cells, ':'))
        lines = std::move(others);
}

void dropLabels(Lines &lines, std::optional<int> states, Span symbols)
{
    for (std::span rest(lines); !rest.empty();) {
        const bool isRow = rest.front().isDigits();
        rest = rest.subspan(dropLabelsOfTable(rest, states, symbols));
        // Under rows without labels, "A: 1 2" is a switch that lacks its rule.
        if (const Line *next = rest.data(); isRow && !rest.empty() && next->role == Line::Role::Plain
                                            && !(next - 1)->cells.empty() && next->cells.starts_with(U"A:")
                                            && next->width() > 2 && next->follows == Line::Break::None)
            refuse(next->placeOf(0), {Cause::BadSwitch});
    }
    std::erase_if(lines, [](const Line &line) { return line.cells.empty(); });
}

} // namespace flipwise::text
