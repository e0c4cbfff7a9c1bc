#pragma once

#include "solver/text/read_error.h"

#include <functional>
#include <optional>
#include <string_view>

namespace flipwise::text {

/// A stretch of the text being read, which therefore knows its own position.
using Span = std::u32string_view;
using Cause = ReadError::Cause;

/// Stands for a control character.
inline constexpr char32_t unreadable = U'\uFFFD';
/// Stands for what takes no room on a screen: a terminal's colour code, or a mark of the writing direction.
inline constexpr char32_t invisible = U'\u200C';

/// The text with one element for each character. Every kind of line end is '\n', every kind of space is ' '
/// or a tab, and full-width forms are ASCII.
std::u32string plainText(Span text);

/// The first fault ends the reading. It is thrown within this folder only, and readText() catches it.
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
    std::u32string plain = plainText(text);
    try {
        return read(plain);
    } catch (const Refusal &refusal) {
        return tl::unexpected(refusal.placedIn(plain));
    }
}

template <typename Value>
Value valueOrRefuse(Span place, ReadResult<Value> result)
{
    if (!result)
        refuse(place, std::move(result.error()));
    return std::move(*result);
}

/// The start of the text, short enough for a message or a title.
std::u32string excerpt(Span text);

constexpr bool isDigit(char32_t c)
{
    return c >= '0' && c <= '9';
}

constexpr char32_t toLower(char32_t c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/// Of ASCII.
constexpr bool isLetter(char32_t c)
{
    return toLower(c) >= 'a' && toLower(c) <= 'z';
}

constexpr bool isInWord(char32_t c)
{
    return isLetter(c) || isDigit(c);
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

/// Whether the text is this lower-case word, in any case.
bool isWord(Span text, std::string_view word);

/// What comes before and after a part of the whole.
Span before(Span whole, Span part);
Span after(Span whole, Span part);

/// Removes the leading characters that pass the test, and returns them.
Span takeWhile(Span &text, auto test)
{
    std::size_t length = 0;
    while (length < text.size() && test(text[length]))
        ++length;
    const Span taken = text.substr(0, length);
    text.remove_prefix(length);
    return taken;
}

/// Removes the text up to and with the first of these characters, and returns what stood before that.
Span takeUntil(Span &text, Span ends);

/// Removes the first character if it is one of these.
bool takeOneOf(Span &text, Span characters);

/// Removes the leading digits and returns their value, or a billion if it is more.
std::optional<int> takeNumber(Span &text);

} // namespace flipwise::text
