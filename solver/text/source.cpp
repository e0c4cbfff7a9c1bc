#include "solver/text/source.h"

#include <algorithm>
#include <cstdint>

namespace flipwise::text {

namespace {

char32_t plainForm(char32_t c)
{
    if ((c >= ' ' && c <= '~') || c == '\t')
        return c;
    if (contains(U"\n\r\v\f\u0085\u2028\u2029", c))
        return '\n';
    if (c < 0xA0)
        return unreadable;
    const bool steersDirection = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if (steersDirection || contains(U"\u200B\u200E\u200F\u2060\uFEFF", c))
        return invisible;
    if ((c >= 0x2000 && c <= 0x200A) || contains(U"\u00A0\u202F\u205F\u3000", c))
        return ' ';
    return c >= U'！' && c <= U'～' ? c - U'！' + '!' : c;
}

/// The length of the terminal's colour code that the text starts with, or 0.
std::size_t colourCodeLength(Span text)
{
    if (!text.starts_with(U"\x1B["))
        return 0;
    const std::size_t last = text.find_first_not_of(U"0123456789;", 2);
    return last != Span::npos && text[last] == 'm' ? last + 1 : 0;
}

} // namespace

std::u32string plainText(Span text)
{
    std::u32string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = colourCodeLength(text);
        if (length > 0)
            plain.append(length, invisible);
        else if (!text.starts_with(U"\r\n"))
            plain += plainForm(text.front());
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return plain;
}

ReadError Refusal::placedIn(Span text) const
{
    ReadError placed = error;
    if (place.data() != nullptr) {
        const Span earlier = before(text, place);
        const std::size_t lineStart = earlier.rfind('\n') + 1;
        placed.position = {static_cast<int>(std::ranges::count(earlier, U'\n')) + 1,
                           static_cast<int>(earlier.size() - lineStart) + 1};
    }
    return placed;
}

void refuse(Span place, ReadError error)
{
    throw Refusal{place, std::move(error)};
}

std::u32string excerpt(Span text)
{
    constexpr std::size_t longest = 80;
    std::u32string start(text.substr(0, longest));
    std::erase(start, invisible);
    std::ranges::replace_if(start, [](char32_t c) { return c < ' '; }, U' ');
    return text.size() > longest ? start + U'…' : start;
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

Span takeUntil(Span &text, Span ends)
{
    const Span taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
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
