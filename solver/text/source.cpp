#include "solver/text/source.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace flipwise::text {

namespace {

constexpr char32_t escape = 0x1B;
/// The first character that takes one, two, three and four bytes of UTF-8.
constexpr std::array<char32_t, 4> firstOfLength{0, 0x80, 0x800, 0x10000};

char32_t takeCharacter(std::string_view &utf8)
{
    const auto lead = static_cast<std::uint8_t>(utf8.front());
    utf8.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0)
        return lead;
    if (length == 1 || length > 4)
        return unreadable;

    char32_t c = lead & (0x7FU >> length);
    for (int taken = 1; taken < length; ++taken) {
        if (utf8.empty() || std::countl_one(static_cast<std::uint8_t>(utf8.front())) != 1)
            return unreadable;
        c = (c << 6U) | (static_cast<std::uint8_t>(utf8.front()) & 0x3FU);
        utf8.remove_prefix(1);
    }
    const bool isSurrogate = c >= 0xD800 && c <= 0xDFFF;
    return c < firstOfLength.at(length - 1) || c > 0x10FFFF || isSurrogate ? unreadable : c;
}

void appendCharacter(std::string &utf8, char32_t c)
{
    int following = static_cast<int>(std::ranges::upper_bound(firstOfLength, c) - firstOfLength.begin()) - 1;
    const unsigned lead = following == 0 ? 0 : 0xFF80U >> following;
    utf8 += static_cast<char>(lead | (c >> (6 * following)));
    while (following-- > 0)
        utf8 += static_cast<char>(0x80U | ((c >> (6 * following)) & 0x3FU));
}

char32_t plainForm(char32_t c)
{
    if ((c >= ' ' && c <= '~') || c == '\t')
        return c;
    if (contains(U"\n\r\v\f\u0085\u2028\u2029", c))
        return '\n';
    if (c < 0xA0)
        return unreadable;
    const bool steersDirection = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if (steersDirection || (c >= 0x2000 && c <= 0x200B)
        || contains(U"\u00A0\u200E\u200F\u202F\u205F\u2060\u3000\uFEFF", c))
        return ' ';
    return c >= U'！' && c <= U'～' ? c - U'！' + '!' : c;
}

/// The length of the colour code that follows an escape character, or 0.
std::size_t colourCodeLength(std::string_view utf8)
{
    if (!utf8.starts_with('['))
        return 0;
    const std::size_t last = utf8.find_first_not_of("0123456789;", 1);
    return last != std::string_view::npos && utf8[last] == 'm' ? last + 1 : 0;
}

} // namespace

Source::Source(std::string_view utf8)
{
    m_text.reserve(utf8.size());
    while (!utf8.empty()) {
        const char32_t c = takeCharacter(utf8);
        if (const std::size_t length = c == escape ? colourCodeLength(utf8) : 0; length > 0) {
            m_text.append(length + 1, ' ');
            utf8.remove_prefix(length);
        } else if (c != '\r' || !utf8.starts_with('\n')) {
            m_text += plainForm(c);
        }
    }
}

void Source::blank(Span part)
{
    const auto first = m_text.begin() + (part.data() - m_text.data());
    std::replace_if(first, first + std::ssize(part), [](char32_t c) { return c != '\n'; }, U' ');
}

tl::unexpected<ReadError> Source::refuse(Span part, ReadError error) const
{
    const Span earlier = before(all(), part);
    const std::size_t lineStart = earlier.rfind('\n') + 1;
    error.position = {static_cast<int>(std::ranges::count(earlier, U'\n')) + 1,
                      static_cast<int>(earlier.size() - lineStart) + 1};
    return tl::unexpected(std::move(error));
}

std::string excerpt(Span text)
{
    constexpr std::size_t longest = 80;
    std::string utf8;
    for (const char32_t c : text.substr(0, longest))
        appendCharacter(utf8, c < ' ' ? U' ' : c);
    return text.size() > longest ? utf8 + "…" : utf8;
}

bool isWord(Span text, std::string_view word)
{
    return std::ranges::equal(text, word, {}, toLower, [](char c) { return static_cast<char32_t>(c); });
}

Span before(Span whole, Span part)
{
    return whole.substr(0, part.data() - whole.data());
}

Span after(Span whole, Span part)
{
    return whole.substr(before(whole, part).size() + part.size());
}

bool takeOneOf(Span &text, Span characters)
{
    const bool found = !text.empty() && contains(characters, text.front());
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::optional<int> takeNumber(Span &text)
{
    const Span digits = takeWhile(text, isDigit);
    std::int64_t value = 0;
    for (const char32_t digit : digits)
        value = std::min<std::int64_t>(value * 10 + (digit - '0'), 1'000'000'000);
    return digits.empty() ? std::nullopt : std::optional(static_cast<int>(value));
}

} // namespace flipwise::text
