#include "solver/text/frame.h"

#include "solver/text/row_pattern.h"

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

/// Finds the outermost bracket groups that are data, by passing over those that are code: subscripts, calls,
/// blocks and objects.
class LiteralScanner
{
public:
    explicit LiteralScanner(Span text) : m_text(text)
    {
        constexpr std::size_t deepest = 64;
        for (std::size_t index = 0; index < text.size() && m_open.size() < deepest; ++index) {
            const char32_t c = text[index];
            if (const Span comment = leadingComment(text.substr(index)); !comment.empty())
                index += comment.size() - 1;
            else if (contains(openingBrackets, c))
                open(index);
            else if (contains(closingBrackets, c))
                close(index);
            else if (!m_open.empty() && (isLetter(c) || c == '=' || c == ':'))
                m_open.back().hasWords = true;
        }
    }

    /// With their brackets.
    const std::vector<Span> &literals() const { return m_literals; }

    /// Round brackets don't count, as titles leave them open :(
    std::optional<Span> unclosedBracket() const
    {
        const auto group =
            std::ranges::find_if(m_open, [this](const Group &g) { return m_text[g.start] != '('; });
        return group == m_open.end() ? std::nullopt : std::optional(m_text.substr(group->start, 1));
    }

private:
    struct Group
    {
        std::size_t start = 0;
        std::size_t literalsBefore = 0;
        bool followsName = false;
        bool hasWords = false;
        bool hasGroups = false;
        bool hasBlocks = false;
    };

    void open(std::size_t index)
    {
        const char32_t previous = index > 0 ? m_text[index - 1] : U' ';
        const bool followsName =
            m_text[index] != '{' && (isLetter(previous) || isDigit(previous) || previous == ']');
        if (!m_open.empty())
            m_open.back().hasGroups = true;
        m_open.push_back({index, m_literals.size(), followsName});
    }

    void close(std::size_t index)
    {
        if (m_open.empty()
            || openingBrackets.find(m_text[m_open.back().start]) != closingBrackets.find(m_text[index]))
            return;
        const Group group = m_open.back();
        m_open.pop_back();
        const bool isBlock = group.hasBlocks || (m_text[index] != ']' && group.hasWords && group.hasGroups);
        if (isBlock && !m_open.empty())
            m_open.back().hasBlocks = true;
        if (group.followsName || isBlock || m_literals.size() >= mostFrames)
            return;
        m_literals.resize(group.literalsBefore);
        m_literals.push_back(m_text.substr(group.start, index + 1 - group.start));
    }

    Span m_text;
    std::vector<Group> m_open;
    std::vector<Span> m_literals;
};

/// A part of the text that holds boards, with code or prose around it.
struct Frame
{
    /// With the marks around it.
    Span whole;
    std::vector<Line> lines;
};

void blankComments(Source &source, Span text)
{
    while (!text.empty()) {
        const Span comment = leadingComment(text);
        source.blank(comment);
        text.remove_prefix(std::max<std::size_t>(comment.size(), 1));
    }
}

std::vector<Line> rowsOfLiteral(Span inside)
{
    std::vector<Line> rows = splitAt(inside, brackets);
    if (rows.size() < 2)
        rows = markedRows(inside, {});
    if (rows.empty())
        rows = splitAt(inside, U"\n;");
    const auto isClosing = [](char32_t c) { return contains(closingBrackets, c); };
    for (Span previous = inside.substr(0, 0); Line & row : rows) {
        const bool endsBoard =
            std::ranges::count_if(after(before(inside, row.text), previous), isClosing) > 1;
        row.follows = endsBoard ? Line::Break::Board : Line::Break::None;
        row.role = Line::Role::Row;
        previous = row.text;
    }
    return rows;
}

/// What stands before the part on its line, as far as that is near.
Span codeBefore(Span text, Span part)
{
    constexpr std::size_t near = 80;
    Span code = before(text, part);
    code.remove_prefix(code.size() - std::min(code.size(), near));
    return code.substr(code.rfind('\n') + 1);
}

/// The literals that are most like boards. Next to a board, a list of positions is mere code. Literals of one
/// row make one board together, but only where they are assigned: "Level (1)" is a title.
std::vector<Frame> literalFrames(Source &source, const std::vector<Span> &literals)
{
    std::vector<Frame> boards;
    std::vector<Frame> positions;
    std::vector<Frame> loneRows;
    for (std::size_t rowCount = 0; const Span literal : literals) {
        if (rowCount >= tooManyLines)
            break;
        const Span inside = literal.substr(1, literal.size() - 2);
        blankComments(source, inside);
        Frame frame{literal, rowsOfLiteral(inside)};
        rowCount += frame.lines.size();
        const std::optional<RowPattern> pattern = RowPattern::of(frame.lines);
        const Span code = codeBefore(source.all(), literal);
        if (pattern && frame.lines.size() > 1) {
            frame.lines.front().follows = Line::Break::Board;
            const bool arePositions = contains(literal, '(') && pattern->arePositions(source, frame.lines);
            (arePositions ? positions : boards).push_back(std::move(frame));
        } else if (pattern && (contains(code, '=') || code.find(U"\":") != Span::npos)) {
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
    const bool isAssigned = contains(text, '=') && quote != Span::npos && contains(U"\"'", text[quote]);
    return isAssigned && linesOf(text).size() == 1 ? quotedFrames(text, text.substr(quote, 1))
                                                   : std::vector<Frame>();
}

} // namespace

ReadResult<std::vector<Line>> framedLines(Source &source)
{
    const Span text = source.all();
    const LiteralScanner scanner(text);
    if (const std::optional<Span> bracket = scanner.unclosedBracket())
        return source.refuse(*bracket, {.cause = Cause::UnclosedBracket, .text = excerpt(*bracket)});
    std::vector<Frame> frames = literalFrames(source, scanner.literals());
    if (frames.empty())
        frames = quotedFrames(text);
    if (frames.empty())
        return linesOf(text);

    std::vector<Line> lines;
    const auto addOutside = [&lines](Span outside, Line::Role role) {
        for (Line &line : linesOf(outside))
            lines.emplace_back(std::move(line)).role = role;
    };
    Span rest = text;
    // What stands between the rows of one board is moved below it.
    std::vector<Span> below;
    for (Frame &frame : frames) {
        const bool isInCode = !std::ranges::all_of(codeBefore(text, frame.whole), isSeparator);
        if (frame.lines.front().follows == Line::Break::None && &frame != &frames.front())
            below.push_back(before(rest, frame.whole));
        else
            addOutside(before(rest, frame.whole), isInCode ? Line::Role::Code : Line::Role::Prose);
        std::ranges::move(frame.lines, std::back_inserter(lines));
        rest = after(rest, frame.whole);
    }
    below.push_back(rest);
    for (const Span code : below)
        addOutside(code, Line::Role::Code);
    return lines;
}

} // namespace flipwise::text
