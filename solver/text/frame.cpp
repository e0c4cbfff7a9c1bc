#include "solver/text/steps.h"

#include <algorithm>

namespace flipwise::text {

namespace {

/// Far more than a text may have boards, so not worth a closer look.
constexpr std::size_t mostFrames = 50'000;

/// '#' and '%' may be cells as well, so they open a comment only before a word.
bool startsWithWords(Span text)
{
    Span start = text.substr(0, 24);
    start = start.substr(0, start.find('\n'));
    return std::ranges::search_n(start, 3, true, {}, isLetter).size() == 3 && !Line(start).isEven();
}

/// The comment of Python, C, Java or MATLAB that the text starts with, if any.
Span leadingComment(Span text)
{
    if (text.starts_with(U"/* "))
        return text.substr(0, std::min(text.find(U"*/"), text.size()) + 2);
    if (text.starts_with(U"//")
        || ((text.starts_with(U"# ") || text.starts_with(U"% ")) && startsWithWords(text)))
        return text.substr(0, text.find('\n'));
    return text.substr(0, 0);
}

/// An open bracket, and what has come after it.
struct BracketGroup
{
    std::size_t start = 0;
    std::size_t literalsBefore = 0;
    bool hasWords = false;
    bool hasGroups = false;
    bool hasBlocks = false;
};

/// The outermost bracket groups that are data. Subscripts and calls are code, as they follow a name, and so
/// are blocks and objects, which mix words with further groups.
std::vector<Span> literalsIn(Span text)
{
    constexpr std::size_t deepest = 64;
    std::vector<Span> literals;
    // The first stands for the whole text, and is never closed.
    std::vector<BracketGroup> open(1);
    for (std::size_t index = 0; index < text.size() && open.size() <= deepest; ++index) {
        const char32_t c = text[index];
        // Most of a large text is these, so it pays to pass them first.
        if (isDigit(c) || c == ' ' || c == ',')
            continue;
        if (const Span comment = leadingComment(text.substr(index)); !comment.empty()) {
            index += comment.size() - 1;
        } else if (isLetter(c) || c == '=' || c == ':') {
            open.back().hasWords = true;
        } else if (contains(openingBrackets, c)) {
            open.back().hasGroups = true;
            open.push_back({index, literals.size()});
        } else if (open.size() > 1
                   && closingBrackets.find(c) == openingBrackets.find(text[open.back().start])) {
            const BracketGroup group = open.back();
            open.pop_back();
            const char32_t previous = group.start > 0 ? text[group.start - 1] : U' ';
            const bool followsName = c != '}' && (isInWord(previous) || previous == ']');
            if (group.hasBlocks || (c != ']' && group.hasWords && group.hasGroups)) {
                open.back().hasBlocks = true;
            } else if (!followsName && literals.size() < mostFrames) {
                literals.resize(group.literalsBefore);
                literals.push_back(text.substr(group.start, index + 1 - group.start));
            }
        }
    }
    // Round brackets don't count, as titles leave them open :(
    const auto counts = [text](const BracketGroup &group) { return text[group.start] != '('; };
    if (const auto unclosed = std::find_if(open.begin() + 1, open.end(), counts); unclosed != open.end()) {
        const Span bracket = text.substr(unclosed->start, 1);
        refuse(bracket, {.cause = Cause::UnclosedBracket, .text = excerpt(bracket)});
    }
    return literals;
}

/// A part of the text that holds boards, with code or prose around it.
struct Frame
{
    /// With the marks around it.
    Span whole;
    std::vector<Line> lines;
};

/// Overwrites them with spaces, all but their line ends, so that every position stays.
void blankComments(std::u32string &text, Span part)
{
    for (std::size_t start = 0; (start = part.find_first_of(U"/#%")) != Span::npos;) {
        part.remove_prefix(start);
        const Span comment = leadingComment(part);
        const std::span characters = std::span(text).subspan(before(text, part).size(), comment.size());
        std::ranges::replace_if(characters, [](char32_t c) { return c != '\n'; }, U' ');
        part.remove_prefix(std::max<std::size_t>(comment.size(), 1));
    }
}

/// Two closing brackets end a board, as in a list of boards.
std::vector<Line> rowsOfLiteral(Span inside)
{
    std::vector<Line> rows = splitAt(inside, brackets);
    if (rows.size() < 2)
        rows = markedRows(inside, {});
    if (rows.empty())
        rows = splitAt(inside, U"\n;");
    for (Span previous = inside.substr(0, 0); Line & row : rows) {
        const Span between = after(before(inside, row.text), previous);
        const bool endsBoard =
            between.find_first_of(closingBrackets) != between.find_last_of(closingBrackets);
        row.follows = endsBoard ? Line::Break::Board : Line::Break::None;
        row.role = Line::Role::Row;
        previous = row.text;
    }
    return rows;
}

/// Whether the part is assigned by what stands before it on its line, and near it.
bool isAssigned(Span text, Span part)
{
    constexpr std::size_t near = 80;
    Span code = before(text, part);
    code.remove_prefix(code.size() - std::min(code.size(), near));
    return assigns(code.substr(code.rfind('\n') + 1));
}

/// The literals that are most like boards. Next to a board, a list of positions is mere code. Literals of one
/// row make one board together, but only where they are assigned: "Level (1)" is a title.
std::vector<Frame> literalFrames(std::u32string &text)
{
    std::vector<Frame> boards;
    std::vector<Frame> positions;
    std::vector<Frame> loneRows;
    for (std::size_t rowCount = 0; const Span literal : literalsIn(text)) {
        if (rowCount >= tooManyLines)
            break;
        const Span inside = literal.substr(1, literal.size() - 2);
        blankComments(text, inside);
        Frame frame{literal, rowsOfLiteral(inside)};
        rowCount += frame.lines.size();
        if (!RowPattern::of(frame.lines))
            continue;
        if (frame.lines.size() > 1) {
            frame.lines.front().follows = Line::Break::Board;
            (std::ranges::all_of(frame.lines, &Line::isTuple) ? positions : boards)
                .push_back(std::move(frame));
        } else if (isAssigned(text, literal)) {
            loneRows.push_back(std::move(frame));
        }
    }
    if (boards.empty())
        return std::move(positions.empty() ? loneRows : positions);
    return boards;
}

/// The parts between these marks. A fence of Markdown may start with a language's name, or in a chat with a
/// row.
std::vector<Frame> quotedFrames(Span text, Span mark)
{
    std::vector<Frame> frames;
    for (std::size_t start = 0; frames.size() < mostFrames && (start = text.find(mark)) != Span::npos;) {
        Span inside = text.substr(start + mark.size());
        inside = inside.substr(0, inside.find(mark));
        Frame frame{text.substr(start, inside.size() + 2 * mark.size()), linesOf(inside)};
        text = after(text, frame.whole);
        if (frame.lines.empty())
            continue;
        const Line &first = frame.lines.front();
        const std::optional<RowPattern> pattern = RowPattern::of(std::span(frame.lines).subspan(1));
        if (first.text.data() == inside.data() && first.fieldCount == 1 && isLetter(first.cells.front())
            && pattern && !pattern->isNearlyRow(first))
            frame.lines.erase(frame.lines.begin());
        frame.lines.front().follows = Line::Break::Board;
        frames.push_back(std::move(frame));
    }
    return frames;
}

std::vector<Frame> quotedFrames(Span text)
{
    for (const Span mark : {U"```", U"\"\"\"", U"'''"}) {
        if (text.find(mark) != Span::npos)
            return quotedFrames(text, mark);
    }
    // Tildes may be cells too, but not around digits.
    std::vector<Frame> fences = quotedFrames(text, U"~~~");
    if (!fences.empty() && fences.front().lines.back().isDigits())
        return fences;

    // One line such as `board = "101/010"`.
    const std::size_t quote = text.find_first_not_of(' ', text.find('=') + 1);
    const bool isString = contains(text, '=') && quote != Span::npos && contains(U"\"'", text[quote]);
    return isString && linesOf(text).size() == 1 ? quotedFrames(text, text.substr(quote, 1))
                                                 : std::vector<Frame>();
}

} // namespace

std::vector<Line> framedLines(std::u32string &text)
{
    std::vector<Frame> frames = literalFrames(text);
    if (frames.empty())
        frames = quotedFrames(text);
    if (frames.empty())
        return linesOf(text);

    std::vector<Line> lines;
    const auto addOutside = [&lines](Span outside) {
        for (Line &line : linesOf(outside))
            lines.emplace_back(std::move(line)).role = Line::Role::Outside;
    };
    Span rest = text;
    // What stands between the rows of one board is moved below it.
    std::vector<Span> below;
    for (Frame &frame : frames) {
        if (frame.lines.front().follows == Line::Break::None && &frame != &frames.front())
            below.push_back(before(rest, frame.whole));
        else
            addOutside(before(rest, frame.whole));
        std::ranges::move(frame.lines, std::back_inserter(lines));
        rest = after(rest, frame.whole);
    }
    below.push_back(rest);
    std::ranges::for_each(below, addOutside);
    return lines;
}

} // namespace flipwise::text
