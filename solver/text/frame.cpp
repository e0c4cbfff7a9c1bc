#include "solver/text/frame.h"

#include "solver/text/row_pattern.h"
#include "solver/text/row_split.h"

#include <algorithm>

namespace flipwise::text {

namespace {

/// '#' and '%' may be cells as well, so they open a comment only before a word.
bool startsWithWords(Span text)
{
    Span start = text.substr(0, 24);
    start = start.substr(0, start.find('\n'));
    return std::ranges::search_n(start, 3, true, {}, isLetter).size() == 3 && !Line(start).isTwoTone();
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
        const bool isBlock = m_text[index] != ']' && group.hasWords && group.hasGroups;
        if (group.followsName || isBlock || m_literals.size() >= tooManyLines)
            return;
        m_literals.resize(group.literalsBefore);
        m_literals.push_back(m_text.substr(group.start, index + 1 - group.start));
    }

    Span m_text;
    std::vector<Group> m_open;
    std::vector<Span> m_literals;
};

Span insideOf(Span literal)
{
    return literal.substr(1, literal.size() - 2);
}

std::u32string withoutComments(Span text)
{
    std::u32string code;
    while (!text.empty()) {
        const std::size_t comment = leadingComment(text).size();
        code += comment > 0 ? U' ' : text.front();
        text.remove_prefix(std::max<std::size_t>(comment, 1));
    }
    return code;
}

/// A single row counts only where it is assigned, and to nothing with two subscripts: "Level (1)" is a title,
/// and "int a[2][2] = {1, 0, 0, 1}" is no row of four.
bool holdsBoard(Span text, Span literal)
{
    const std::u32string code = withoutComments(insideOf(literal));
    const std::vector<Line> rows = rowsOfLiteral(code);
    if (!RowPattern::of(rows))
        return false;
    if (rows.size() > 1)
        return true;
    Span name = before(text, literal);
    name = name.substr(0, name.find_last_not_of(U' ') + 1);
    return name.ends_with('=')
           && name.substr(name.size() - std::min<std::size_t>(name.size(), 16)).find(U"][") == Span::npos;
}

void blankComments(Source &source, Span text)
{
    while (!text.empty()) {
        const Span comment = leadingComment(text);
        if (!comment.empty())
            source.blank(comment);
        text.remove_prefix(std::max<std::size_t>(comment.size(), 1));
    }
}

/// Without the language's name that may follow the opening of a fence. A chat's fence may have a row there.
Span withoutLanguage(Span inside)
{
    Span rest = inside;
    const Line name(takeWhile(rest, [](char32_t c) { return c != '\n'; }));
    const std::optional<RowPattern> pattern = RowPattern::of(linesOf(rest));
    const bool isName =
        name.fieldCount == 1 && isLetter(name.cells.front()) && pattern && !pattern->isNearlyRow(name);
    return isName ? rest : inside;
}

/// The quote that opens the value of a text such as `board = "101/010"`.
std::size_t assignedQuote(Span text)
{
    const std::size_t quote = text.find_first_not_of(' ', text.find('=') + 1);
    const bool isAssigned = contains(text, '=') && quote != Span::npos && contains(U"\"'", text[quote]);
    return isAssigned && linesOf(text).size() == 1 ? quote : Span::npos;
}

Frame quotedBy(Span mark, Span rest)
{
    Span inside = rest.substr(mark.size());
    inside = inside.substr(0, inside.find(mark));
    const Span whole = rest.substr(0, inside.size() + 2 * mark.size());
    return {Frame::Kind::Quoted, contains(U"`~", mark.front()) ? withoutLanguage(inside) : inside, whole};
}

Frame findQuoted(Span text)
{
    for (const Span mark : {U"```", U"\"\"\"", U"'''"}) {
        if (const std::size_t start = text.find(mark); start != Span::npos)
            return quotedBy(mark, text.substr(start));
    }
    // Tildes may be cells too, but not around digits.
    if (const std::size_t start = text.find(U"~~~"); start != Span::npos) {
        const Frame fence = quotedBy(U"~~~", text.substr(start));
        if (!contains(fence.inside, '~') && contains(fence.inside, '0') && contains(fence.inside, '1'))
            return fence;
    }
    if (const std::size_t start = assignedQuote(text); start != Span::npos)
        return quotedBy(text.substr(start, 1), text.substr(start));
    return {Frame::Kind::None, text, text};
}

} // namespace

ReadResult<Frame> findFrame(Source &source)
{
    const Span text = source.all();
    const LiteralScanner scanner(text);
    if (const std::optional<Span> bracket = scanner.unclosedBracket())
        return source.refuse(*bracket, {.cause = Cause::UnclosedBracket, .text = excerpt(*bracket)});

    std::vector<Span> literals = scanner.literals();
    std::erase_if(literals, [text](Span literal) { return !holdsBoard(text, literal); });
    if (literals.size() > 1)
        return source.refuse(literals[1],
                             {.cause = Cause::SeveralBoards, .found = static_cast<int>(literals.size())});
    if (literals.empty())
        return findQuoted(text);
    blankComments(source, insideOf(literals.front()));
    return Frame{Frame::Kind::Literal, insideOf(literals.front()), literals.front()};
}

} // namespace flipwise::text
