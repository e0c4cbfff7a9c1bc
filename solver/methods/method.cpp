#include "solver/methods/method.h"

namespace flipwise {

std::string_view keyword(Method method)
{
    constexpr std::array<std::string_view, allMethods.size()> words{"optimal", "chase", "sweep",
                                                                    "rounds",  "astar", "bfs"};
    return words.at(static_cast<std::size_t>(method));
}

tl::expected<void, Mismatch> appliesTo(Method method, const Puzzle &puzzle)
{
    const bool needsPlus = method == Method::Chase || method == Method::Rounds || method == Method::AStar;
    if (needsPlus && puzzle.rule() != Rule::Plus)
        return tl::unexpected(Mismatch::NeedsPlus);
    if (method == Method::Sweep && puzzle.rule() != Rule::Trio)
        return tl::unexpected(Mismatch::NeedsTrio);
    if (method == Method::Bfs && puzzle.size().cellCount() > maxBfsCells)
        return tl::unexpected(Mismatch::TooManyCells);
    return {};
}

} // namespace flipwise
