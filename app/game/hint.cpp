#include "app/game/hint.h"

#include <numeric>

namespace flipwise {

namespace {

/// No board that is proved within a hint's time needs more for a position near it.
Answer solveBriefly(const Puzzle &puzzle, std::optional<Solution> known, SolveOptions options)
{
    options.known = std::move(known);
    options.limits.time = std::chrono::milliseconds(150);
    return solve(puzzle, options);
}

std::optional<LostPar> findLostPar(const HintQuestion &question, const SolveOptions &options)
{
    const std::span moves(question.moves);
    if (moves.empty() || !question.rest.isOptimal())
        return std::nullopt;
    const Solution par = solveBriefly(question.start, question.par, options).value_or(question.par);
    const int over = static_cast<int>(moves.size()) + question.rest.count() - par.count();
    if (over <= 0 || !par.isOptimal())
        return std::nullopt;

    // No move wins par back, so halving finds the one that lost it.
    LostPar lost{.isExact = true, .over = over};
    Solution restThen = par;
    for (int lostBy = static_cast<int>(moves.size()); lostBy - lost.kept > 1;) {
        const int middle = std::midpoint(lost.kept, lostBy);
        const Solution known = par.after(moves.first(middle), question.start.states());
        const Solution rest =
            solveBriefly(question.start.after(moves.first(middle)), known, options).value_or(known);
        if (middle + rest.count() == par.count()) {
            lost.kept = middle;
            restThen = rest;
        } else {
            lostBy = middle;
            lost.isExact = middle + rest.lowerBound > par.count();
        }
    }
    if (lost.isExact) {
        lost.waste = explainWaste(question.start.after(moves.first(lost.kept)), restThen,
                                  moves.first(lost.kept + 1), reasonBudget(question.start, options.stop));
    }
    return lost;
}

/// For puzzles without reasons: a cross is wrong if the finish is further away with all crossed taps locked.
std::optional<Move> wrongCrossOf(Situation &situation, const SolveOptions &options)
{
    const auto planned =
        std::ranges::find_if(situation.crossed, [&](Move move) { return situation.rest.contains(move); });
    if (planned == situation.crossed.end() || !situation.rest.isOptimal()
        || situation.puzzle.layout().handle() != Layout::Handle::Cell)
        return std::nullopt;
    Puzzle locked = situation.puzzle;
    for (const Move move : situation.crossed)
        locked.rules.locked.insert(locked.layout().spotOf(move).cell);
    const Answer answer = solveBriefly(locked, {}, options);
    if (answer && answer->count() == situation.rest.count())
        situation.rest.plan = answer->plan;
    else if (answer ? answer->lowerBound > situation.rest.count() : !isUndecided(answer))
        return *planned;
    return std::nullopt;
}

} // namespace

Hint findHint(const HintQuestion &question, const SolveOptions &options)
{
    Situation situation{question.start.after(question.moves), question.rest, question.moves,
                        question.crosses};
    // A move that the plan makes again is open like any other.
    std::erase_if(situation.played, [&](Move move) { return question.rest.contains(move); });
    std::optional<Move> wrongCross;
    if (!hasReasons(situation.puzzle)) {
        situation.played.clear();
        wrongCross = wrongCrossOf(situation, options);
    }
    if (wrongCross) {
        // A move that is not crossed is given first, so this leaves only the one.
        situation.crossed = situation.rest.plan;
        std::erase(situation.crossed, *wrongCross);
    }

    Hint hint{reasonedHint(situation, reasonBudget(situation.puzzle, options.stop)),
              findLostPar(question, options)};
    if (wrongCross)
        hint.next.kind = ReasonedHint::Kind::WrongCross;
    if (!hint.hasReason()) {
        const Cell cell = hint.next.steps.back().focus.front();
        std::ranges::copy_if(situation.puzzle.moves(), std::back_inserter(hint.candidates), [&](Move move) {
            return std::ranges::binary_search(situation.puzzle.changedBy(move), cell);
        });
    }
    return hint;
}

} // namespace flipwise
