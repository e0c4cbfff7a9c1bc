#include "solver/reasons/next_step.h"

#include "solver/reasons/chain.h"
#include "solver/reasons/reasoner.h"

#include <algorithm>
#include <cstdlib>

namespace flipwise::reasons {

namespace {

/// Roughly how much a person has to take in.
int effortOf(const Chain &chain)
{
    int effort = 0;
    for (const Inference &step : chain) {
        effort += step.why == Why::Parity ? 2 * static_cast<int>(step.cells.size()) : 3;
        effort += step.why == Why::Count && !step.cells.empty() ? 2 : 0;
        effort += step.isTrial ? 3 + 3 * static_cast<int>(step.after.size()) : 0;
    }
    return effort;
}

/// Skips what it can, by the easiest techniques, until it finds steps that are wanted. It returns those, and
/// leaves the skips applied and in `skips`.
Chain skipUntil(Knowledge &known, auto isWanted, const Budget &budget, Chain &skips)
{
    Chain wanted;
    int wantedGrade = 0;
    for (std::size_t i = 0; i < techniques.size() && !budget.isSpent();) {
        const Tactic &technique = techniques[i++];
        // Another technique of the same grade may need fewer skips, but more trials take too long.
        if (!wanted.empty() && (technique.grade > wantedGrade || technique.kind == Tactic::Kind::Trial))
            break;
        const Chain found = findSteps(known, technique, budget);
        std::ranges::copy_if(found, std::back_inserter(wanted), isWanted);
        wantedGrade = technique.grade;
        if (!wanted.empty())
            continue;
        for (const Inference &step : found) {
            if (!step.plays && !budget.isSpent() && adopt(known, step, skips))
                i = 0;
        }
    }
    return wanted;
}

/// Of the chains that end in one of these steps, the one of least effort, or the first of several. `known`
/// has the skips applied.
Chain easiestChain(const Knowledge &known, const Chain &skips, const Chain &ends, const Budget &budget)
{
    constexpr std::size_t mostTried = 24;
    Chain best;
    for (const Inference &end : std::span(ends).first(std::min(ends.size(), mostTried))) {
        if (!best.empty() && budget.isSpent())
            break;
        Knowledge then = known;
        Chain chain = skips;
        if (!adopt(then, end, chain))
            continue;
        prune(then, chain, end.moves);
        if (best.empty() || effortOf(chain) < effortOf(best))
            best = std::move(chain);
    }
    return best;
}

Chain directTrial(Knowledge &known, int move, const Budget &budget)
{
    Chain found;
    for (const Tactic &technique : techniques) {
        if (technique.kind == Tactic::Kind::Trial && found.empty() && !budget.isSpent())
            findTrial(known, move, technique.depth, budget, found);
    }
    return easiestChain(known, {}, found, budget);
}

} // namespace

Chain chainToNextMove(Knowledge &known, Cell focus, const Budget &budget)
{
    const Knowledge::Supposition supposition(known);
    Chain skips;
    Chain ends = skipUntil(known, [](const Inference &step) { return step.plays; }, budget, skips);
    std::ranges::sort(ends, {}, [&](const Inference &step) {
        const Cell cell = known.table().layout().spotOf(Move{step.moves.front()}).cell;
        const int distance = std::abs(cell.row - focus.row) + std::abs(cell.column - focus.column);
        return std::tuple(distance, step.moves.front(), step.cells);
    });
    Chain chain = easiestChain(known, skips, ends, budget);

    // True as it is, nobody would call that a short reason.
    constexpr int mostTrials = 6;
    return std::ranges::count_if(chain, &Inference::isTrial) <= mostTrials ? chain : Chain();
}

Chain chainToSettle(Knowledge &known, int move, const Budget &budget)
{
    Chain trial = directTrial(known, move, budget);

    const Knowledge::Supposition supposition(known);
    Chain skips;
    const auto settlesIt = [move](const Inference &step) { return std::ranges::count(step.moves, move) > 0; };
    Chain ends = skipUntil(known, settlesIt, budget, skips);
    for (Inference &end : ends)
        end.moves = {move};
    Chain chain = easiestChain(known, skips, ends, budget);

    constexpr int mostEffort = 20;
    if (chain.empty() || effortOf(chain) > (trial.empty() ? mostEffort : effortOf(trial)))
        return trial;
    return chain;
}

} // namespace flipwise::reasons
