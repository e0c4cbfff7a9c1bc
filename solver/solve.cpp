#include "solver/solve.h"

#include "solver/linear/linear_solver.h"
#include "solver/plus/plus_solver.h"
#include "solver/search/search.h"
#include "solver/trio/trio_solver.h"

namespace flipwise {

namespace {

/// Up to here, the elimination is over before anyone could wish to stop it.
constexpr int mostCellsAtOnce = 400;
/// Nearly every puzzle is decided within this, so even no time at all gives some plan.
constexpr std::chrono::milliseconds leastTimeToDecide(250);

/// Picks the solver for each target of one puzzle. The targets share one elimination, if any needs it.
class Dispatch
{
public:
    /// The budget is for deciding whether there is a plan. Each search has its own for the rest.
    explicit Dispatch(Budget deciding) : m_deciding(std::move(deciding)) {}

    /// The goal must not be Goal::Same.
    Answer solve(const Puzzle &puzzle, Search &search)
    {
        if (puzzle.isPlain() && puzzle.rule() == Rule::Plus) {
            if (auto witness = plus::solve(puzzle.wrongCells(), search))
                return tl::unexpected(std::move(*witness));
            return search.best();
        }
        if (trio::canSolve(puzzle)) {
            trio::solve(puzzle, search);
            if (search.hasPlan())
                return search.best();
        }

        const Budget budget = puzzle.size().cellCount() > mostCellsAtOnce ? m_deciding : Budget::unlimited();
        if (!m_linear)
            m_linear.emplace(puzzle, budget);
        const Board wrong = puzzle.wrongCells();
        auto plan = budget.isSpent() ? Plan() : m_linear->firstPlan(wrong, budget);
        if (budget.isSpent())
            return search.hasPlan() ? Answer(search.best()) : tl::unexpected(Witness());
        if (!plan)
            return tl::unexpected(Witness{{std::move(plan.error())}});
        if (trio::canSolve(puzzle)) {
            search.offer(std::move(*plan));
            trio::solve(puzzle, search);
        } else {
            m_linear->improve(wrong, *plan, search);
        }
        return search.best();
    }

private:
    Budget m_deciding;
    std::optional<linear::Solver> m_linear;
};

/// One of the boards that Goal::Same allows, and what is known of the way there.
struct Candidate
{
    std::size_t state = 0;
    Puzzle puzzle;
    Solution solution;
};

/// Searches on for one candidate, until it is plain that it cannot beat the best plan of all.
void pursue(Candidate &candidate, int boundOfOthers, const Limits &limits, Dispatch &dispatch, Search &whole)
{
    const auto handIn = [&](const Solution &solution) {
        whole.offer(solution.plan, std::min(solution.lowerBound, boundOfOthers));
    };
    std::stop_source stop;
    const std::stop_callback passOn(whole.budget().stopToken(), [&] { stop.request_stop(); });
    Search search({candidate.solution, limits, stop.get_token(),
                   [&](const Progress &progress) { handIn(progress.best); }});
    search.stopAtBound(whole.best().count(), stop);
    candidate.solution = *dispatch.solve(candidate.puzzle, search);
    handIn(candidate.solution);
}

Solution pursueAll(std::vector<Candidate> candidates, Dispatch &dispatch, Search &whole)
{
    std::ranges::sort(candidates, {},
                      [](const Candidate &each) { return std::pair(each.solution.count(), each.state); });
    const auto boundWithout = [&](const Candidate *left) {
        int bound = std::numeric_limits<int>::max();
        for (const Candidate &each : candidates)
            bound = &each == left ? bound : std::min(bound, each.solution.lowerBound);
        return bound;
    };
    const auto isOpen = [&](const Candidate &each) {
        return each.solution.lowerBound < whole.best().count();
    };
    whole.offer(candidates.front().solution.plan, boundWithout(nullptr));

    for (auto each = candidates.begin(); each != candidates.end() && !whole.budget().isSpent(); ++each) {
        const auto open = static_cast<int>(std::count_if(each, candidates.end(), isOpen));
        if (isOpen(*each) && !whole.isProved())
            pursue(*each, boundWithout(&*each), whole.budget().share(open), dispatch, whole);
    }
    return whole.best();
}

Answer solveForAnyState(const Puzzle &puzzle, const SolveOptions &options, Dispatch &dispatch, Search &whole)
{
    // A first look at each target costs next to nothing, and tells which is the most promising.
    Limits noTime = options.limits;
    noTime.time = std::chrono::milliseconds(0);
    std::vector<Candidate> candidates;
    Witness witness;
    for (Board &target : puzzle.targets()) {
        Puzzle aimed = puzzle.aimedAt(std::move(target));
        const bool isKnown = options.known && aimed.after(options.known->plan).isSolved();
        Search search({isKnown ? options.known : std::nullopt, noTime});
        Answer answer = dispatch.solve(aimed, search);
        if (isUndecided(answer)) {
            for (Candidate &each : candidates)
                whole.offer(std::move(each.solution.plan));
            return whole.hasPlan() ? whole.best() : answer;
        }
        if (answer)
            candidates.push_back(
                {candidates.size() + witness.weights.size(), std::move(aimed), std::move(*answer)});
        else
            witness.weights.push_back(std::move(answer.error().weights.front()));
    }
    if (candidates.empty())
        return tl::unexpected(std::move(witness));

    return pursueAll(std::move(candidates), dispatch, whole);
}

Answer solveWithin(const Puzzle &puzzle, const SolveOptions &options, const Budget &deciding)
{
    Search search(options);
    if (search.isProved())
        return search.best();
    Dispatch dispatch(deciding);
    return puzzle.goal == Goal::Same ? solveForAnyState(puzzle, options, dispatch, search)
                                     : dispatch.solve(puzzle, search);
}

} // namespace

Answer solve(const Puzzle &puzzle, const SolveOptions &options)
{
    Limits deciding = options.limits;
    if (deciding.time)
        deciding.time = std::max(*deciding.time, leastTimeToDecide);
    return solveWithin(puzzle, options, {deciding, options.stop});
}

Answer decide(const Puzzle &puzzle, const Budget &budget)
{
    return solveWithin(puzzle, {.limits = {.time = std::chrono::milliseconds(0)}}, budget);
}

} // namespace flipwise
