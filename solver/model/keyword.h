#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace flipwise {

/// The one of `values` whose keyword() is `word`. Keywords are the fixed words of files and the command line.
template <typename Value, std::size_t Count>
constexpr std::optional<Value> fromKeyword(const std::array<Value, Count> &values, std::string_view word)
{
    for (const Value value : values) {
        if (keyword(value) == word)
            return value;
    }
    return std::nullopt;
}

} // namespace flipwise
