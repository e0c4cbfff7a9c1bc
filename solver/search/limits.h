#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

namespace flipwise {

/// What one solve may spend.
struct Limits
{
    /// Nothing means no time limit. However short it is, the first plan may take a quarter of a second.
    std::optional<std::chrono::milliseconds> time = std::chrono::seconds(10);
    /// For the whole process, so searches leave some room for the program around them.
    std::size_t memoryBytes = std::size_t{512} << 20U;
    /// 0 means one for each core.
    int threads = 0;
};

} // namespace flipwise
