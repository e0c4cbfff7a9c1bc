#pragma once

#include "solver/text/read_error.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size);

namespace flipwise::fuzz {

inline std::string_view textOf(const std::uint8_t *data, std::size_t size)
{
    return {reinterpret_cast<const char *>(data), size};
}

/// Ends the run with a find unless the claim holds.
inline void require(bool holds, const char *claim)
{
    if (holds)
        return;
    std::fprintf(stderr, "Untrue: %s\n", claim);
    std::abort();
}

inline void requirePrintable(std::string_view utf8)
{
    require(utf8.size() < 400, "a quotation is short");
    require(std::ranges::none_of(utf8, [](unsigned char c) { return c < ' ' || c == 0x7F; }),
            "a quotation has no control characters");
}

inline void requireSound(const ReadError &error, std::string_view text)
{
    const auto [line, column] = error.position;
    require((line > 0) == (column > 0) && line + column <= std::ssize(text) + 2,
            "the position is in the text");
    for (const std::string &quotation : {error.text, error.symbols[0], error.symbols[1]})
        requirePrintable(quotation);
}

} // namespace flipwise::fuzz
