#pragma once

#include "solver/text/board_text.h"

#include <QString>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size);

namespace flipwise::fuzz {

/// Decoded as a file is, but without refusing what is not Unicode.
inline QString textOf(const std::uint8_t *data, std::size_t size)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
}

/// Ends the run with a find unless the claim holds.
inline void require(bool holds, const char *claim)
{
    if (holds)
        return;
    std::fprintf(stderr, "Untrue: %s\n", claim);
    std::abort();
}

inline void requirePrintable(std::u32string_view text)
{
    require(text.size() < 100, "a quotation is short");
    require(std::ranges::none_of(text, [](char32_t c) { return c < ' ' || c == 0x7F; }),
            "a quotation has no control characters");
}

inline void requireSound(const ReadError &error, const QString &text)
{
    const auto [line, column] = error.position;
    require((line > 0) == (column > 0) && line + column <= std::ssize(text) + 2,
            "the position is in the text");
    for (const std::u32string &quotation : {error.text, error.symbols})
        requirePrintable(quotation);
}

} // namespace flipwise::fuzz
