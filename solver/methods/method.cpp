#include "solver/methods/method.h"

#include <algorithm>

namespace flipwise {

std::string_view keyword(Method method)
{
    constexpr std::array<std::string_view, allMethods.size()> words{"optimal", "reasoning", "chase", "sweep",
                                                                    "rounds",  "astar",     "bfs"};
    return words.at(static_cast<std::size_t>(method));
}

tl::expected<void, Mismatch> appliesTo(Method method, const Puzzle &puzzle)
{
    if (method == Method::Optimal)
        return {};
    if ((method == Method::Chase || method == Method::Rounds) && puzzle.rule() != Rule::Plus)
        return tl::unexpected(Mismatch::NeedsPlus);
    if (method == Method::Sweep && puzzle.rule() != Rule::Trio)
        return tl::unexpected(Mismatch::NeedsTrio);
    if (puzzle.states() > 2)
        return tl::unexpected(Mismatch::NeedsTwoStates);
    if (method == Method::Reasoning) {
        if (puzzle.size().longerSide() > maxPlayableSide)
            return tl::unexpected(Mismatch::NeedsPlayableSize);
        return {};
    }
    if (method != Method::AStar && method != Method::Bfs && !puzzle.isPlain())
        return tl::unexpected(Mismatch::NeedsPlainBoard);
    if (method == Method::Bfs && puzzle.board.cells().size() > maxBfsCells)
        return tl::unexpected(Mismatch::TooManyCells);
    return {};
}

std::vector<Method> methodsFor(const Puzzle &puzzle)
{
    std::vector<Method> methods(allMethods.begin(), allMethods.end());
    std::erase_if(methods, [&](Method method) { return !appliesTo(method, puzzle); });
    return methods;
}

} // namespace flipwise
