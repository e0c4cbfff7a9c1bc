#include "solver/methods/method.h"

#include <algorithm>

namespace flipwise {

std::string_view keyword(Method method)
{
    constexpr std::array<std::string_view, allMethods.size()> words{"optimal", "reasoning", "chase", "sweep",
                                                                    "rounds",  "astar",     "bfs"};
    return words.at(static_cast<std::size_t>(method));
}

std::optional<Mismatch> mismatchOf(Method method, const Puzzle &puzzle)
{
    if (method == Method::Optimal)
        return std::nullopt;
    if ((method == Method::Chase || method == Method::Rounds) && puzzle.rule() != Rule::Plus)
        return Mismatch::NeedsPlus;
    if (method == Method::Sweep && puzzle.rule() != Rule::Trio)
        return Mismatch::NeedsTrio;
    if (puzzle.states() > 2)
        return Mismatch::NeedsTwoStates;
    if (method == Method::Reasoning) {
        if (puzzle.size().longerSide() > maxPlayableSide)
            return Mismatch::NeedsPlayableSize;
        return std::nullopt;
    }
    if (method != Method::AStar && method != Method::Bfs && !puzzle.isPlain())
        return Mismatch::NeedsPlainBoard;
    if (method == Method::Bfs && puzzle.board.cells().size() > maxBfsCells)
        return Mismatch::TooManyCells;
    return std::nullopt;
}

std::vector<Method> methodsFor(const Puzzle &puzzle)
{
    std::vector<Method> methods(allMethods.begin(), allMethods.end());
    std::erase_if(methods, [&](Method method) { return !appliesTo(method, puzzle); });
    return methods;
}

} // namespace flipwise
