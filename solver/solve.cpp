#include "solver/solve.h"

#include "solver/linear/linear_solver.h"
#include "solver/plus/plus_solver.h"
#include "solver/search/search.h"
#include "solver/trio/trio_solver.h"

namespace flipwise {

namespace {

/// Up to here, the elimination is over before anyone could wish to stop it.
constexpr int mostCellsAtOnce = 400;

/// Picks the solver for each target of one puzzle. The targets share one elimination, if any needs it.
class Dispatch
{
public:
    explicit Dispatch(std::stop_token stop) : m_stop(std::move(stop)) {}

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

        if (!m_linear) {
            const std::stop_token stop =
                puzzle.size().cellCount() > mostCellsAtOnce ? m_stop : std::stop_token();
            linear::Solver solver(puzzle, stop);
            if (stop.stop_requested())
                return search.hasPlan() ? Answer(search.best()) : tl::unexpected(Witness());
            m_linear = std::move(solver);
        }
        const Board wrong = puzzle.wrongCells();
        auto plan = m_linear->firstPlan(wrong);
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
    std::stop_token m_stop;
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
        if (isUndecided(answer))
            return whole.hasPlan() ? whole.best() : answer;
        if (answer)
            candidates.push_back(
                {candidates.size() + witness.weights.size(), std::move(aimed), std::move(*answer)});
        else
            witness.weights.push_back(std::move(answer.error().weights.front()));
    }
    if (candidates.empty())
        return tl::unexpected(std::move(witness));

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

} // namespace

Answer solve(const Puzzle &puzzle, const SolveOptions &options)
{
    Search search(options);
    if (search.isProved())
        return search.best();
    Dispatch dispatch(options.stop);
    return puzzle.goal == Goal::Same ? solveForAnyState(puzzle, options, dispatch, search)
                                     : dispatch.solve(puzzle, search);
}

} // namespace flipwise
