#include "solver/reasons/chain.h"
#include "solver/reasons/reasoner.h"
#include "solver/reasons/reasons.h"
#include "solver/solve.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace flipwise {

namespace {

using namespace reasons;

/// Roughly how much a person has to take in.
int effortOf(const Chain &chain)
{
    int effort = 0;
    for (const Inference &step : chain) {
        switch (step.why) {
        case Why::Parity:
            effort += 2 * static_cast<int>(step.cells.size());
            break;
        case Why::Count:
            effort += step.cells.empty() ? 3 : 5;
            break;
        case Why::Given:
            break;
        }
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
        const Tactic &tactic = techniques[i++];
        // Another tactic of the same grade may need fewer skips, but more trials take too long.
        if (!wanted.empty() && (tactic.grade > wantedGrade || tactic.kind == Tactic::Kind::Trial))
            break;
        const Chain found = findSteps(known, tactic, budget);
        std::ranges::copy_if(found, std::back_inserter(wanted), isWanted);
        wantedGrade = tactic.grade;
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
    for (const Tactic &tactic : techniques) {
        if (tactic.kind == Tactic::Kind::Trial && found.empty() && !budget.isSpent())
            findTrial(known, move, tactic.depth, budget, found);
    }
    return easiestChain(known, {}, found, budget);
}

/// Skips that lead to a move, and that move: of those equally easy, the one nearest to the cell.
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
    return easiestChain(known, skips, ends, budget);
}

/// A short chain that ends by settling this open move.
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

/// What a hint may take for granted: a plan, and the moves played or crossed out that it does without.
class Premises
{
public:
    Premises(const Situation &situation, const Budget &budget)
        : m_situation(situation), m_table(situation.puzzle), m_plan(situation.rest.plan)
    {
        for (const Move move : situation.played)
            closeIfUnplanned(move);
        for (const Move move : situation.crossed)
            closeIfUnplanned(move);
        for (const Move move : situation.crossed) {
            if (situation.rest.isOptimal() && !m_wrongCross)
                weighCross(move, budget);
        }
    }

    const MoveTable &table() const { return m_table; }
    const Plan &plan() const { return m_plan; }
    const std::set<Move> &closed() const { return m_closed; }
    std::optional<Move> wrongCross() const { return m_wrongCross; }

    /// With the board that the plan ends in as its goal.
    Puzzle aimed() const { return m_situation.puzzle.aimedAt(m_situation.puzzle.after(m_plan).board); }

    /// For a puzzle that has reasons once it is aimed().
    Knowledge knowledge() const
    {
        Knowledge known(m_table, aimed(), m_situation.rest.count(), m_situation.rest.isOptimal());
        for (const Move move : m_closed)
            known.settle(indexOf(move), false);
        return known;
    }

private:
    void closeIfUnplanned(Move move)
    {
        if (m_situation.puzzle.isLegal(move) && !std::ranges::binary_search(m_plan, move))
            m_closed.insert(move);
    }

    /// A cross on a move of the plan is still right if another plan is as short.
    void weighCross(Move move, const Budget &budget)
    {
        if (!m_closed.insert(move).second || !std::ranges::binary_search(m_plan, move))
            return;
        auto other = searchedPlan(budget);
        if (!other && other.error() == NoPlan::Unknown)
            other = solvedPlan(budget);
        if (other) {
            m_plan = *other;
            return;
        }
        m_closed.erase(move);
        if (other.error() == NoPlan::Proved)
            m_wrongCross = move;
    }

    tl::expected<Plan, NoPlan> searchedPlan(const Budget &budget) const
    {
        if (!hasReasons(m_situation.puzzle))
            return tl::unexpected(NoPlan::Unknown);
        Knowledge known = knowledge();
        return findPlan(known, Effort::Search, budget).map([](const std::vector<int> &moves) {
            Plan plan;
            for (const int move : moves)
                plan.push_back(Move{move});
            return plan;
        });
    }

    /// The solvers can be asked only where a puzzle can forbid a single move.
    tl::expected<Plan, NoPlan> solvedPlan(const Budget &budget) const
    {
        Puzzle barred = m_situation.puzzle;
        switch (m_table.layout().handle()) {
        case Layout::Handle::Quarter:
            return tl::unexpected(NoPlan::Unknown);
        case Layout::Handle::Cell:
            for (const Move move : m_closed)
                barred.rules.locked.insert(m_table.layout().spotOf(move).cell);
            break;
        case Layout::Handle::Switch:
            std::vector<Switch> switches = *barred.rules.switches;
            for (const Move move : m_closed)
                switches[indexOf(move)].flips.clear();
            barred.rules.switches = std::move(switches);
            break;
        }
        if (budget.isSpent())
            return tl::unexpected(NoPlan::Unknown);
        const int left = m_situation.rest.count();
        const Answer answer = solve(barred, {.limits = {.time = std::chrono::milliseconds(20), .threads = 1},
                                             .stop = budget.stopToken()});
        if (answer && answer->count() == left)
            return answer->plan;
        const bool isProved = answer ? answer->lowerBound > left : !isUndecided(answer);
        return tl::unexpected(isProved ? NoPlan::Proved : NoPlan::Unknown);
    }

    const Situation &m_situation;
    MoveTable m_table;
    Plan m_plan;
    std::set<Move> m_closed;
    std::optional<Move> m_wrongCross;
};

/// The last of the steps, resting on the others.
Deduction deductionOf(std::vector<ReasonStep> steps)
{
    ReasonStep last = std::move(steps.back());
    steps.pop_back();
    const Move move = last.moves.front();
    return {.step = std::move(last), .groundwork = std::move(steps), .move = move};
}

/// Of a chain that ends in a move. Easy crosses come before a count, and both before all else, so the first
/// step of the highest of these three ranks is where a player is stuck.
Deduction obstacleIn(Knowledge &known, Chain chain)
{
    const auto rank = [](const Inference &step) {
        if (step.grade() > 1 || step.isTrial)
            return 2;
        return step.cells.empty() ? 1 : 0;
    };
    const Move move{chain.back().moves.front()};
    const auto obstacle = std::ranges::max_element(chain, {}, rank);
    const bool hasSequel = rank(*obstacle) == 1 && chain.end() - obstacle == 2 && rank(chain.back()) == 0;
    if (!hasSequel) {
        chain.erase(obstacle + 1, chain.end());
        for (const Inference &step : chain)
            apply(known, step);
        prune(known, chain, std::vector(chain.back().moves));
    }
    std::vector<ReasonStep> steps = describe(known, chain);
    std::optional<ReasonStep> sequel;
    if (hasSequel) {
        sequel = std::move(steps.back());
        steps.pop_back();
    }
    Deduction deduction = deductionOf(std::move(steps));
    deduction.sequel = std::move(sequel);
    deduction.move = move;
    return deduction;
}

std::optional<Deduction> firstStepNotTaken(const Situation &situation, const Premises &premises,
                                           const Budget &budget)
{
    const auto isClosed = [&](Move move) { return premises.closed().contains(move); };
    if (premises.closed().empty() || !std::ranges::all_of(situation.played, isClosed))
        return std::nullopt;
    Knowledge known(premises.table(), premises.aimed().after(situation.played),
                    situation.rest.count() + static_cast<int>(situation.played.size()),
                    situation.rest.isOptimal());
    Chain chain;
    reasonOn(known, techniques, budget, chain);
    const auto isSettled = [&](int move) { return isClosed(Move{move}); };
    const auto next = std::ranges::find_if(
        chain, [&](const Inference &step) { return step.plays && !isSettled(step.moves.front()); });
    if (next == chain.end())
        return std::nullopt;

    const int move = next->moves.front();
    std::vector<int> wanted{move};
    for (const Inference &step : std::span(chain.begin(), next)) {
        if (step.plays)
            wanted.push_back(step.moves.front());
    }
    prune(known, chain, wanted);
    Inference step;
    for (const Inference &earlier : chain) {
        step = earlier;
        std::erase_if(step.moves, isSettled);
        if (!step.moves.empty())
            break;
        apply(known, earlier);
    }

    std::vector<Move> setAside;
    for (const Move closed : premises.closed()) {
        if (!known.isOpen(indexOf(closed)))
            continue;
        known.settle(indexOf(closed), std::ranges::count(situation.played, closed) > 0);
        if (!holds(known, step)) {
            known.rewind(known.mark() - 1);
            setAside.push_back(closed);
        }
    }
    return Deduction{.step = describe(known, {step}).front(),
                     .setAside = setAside,
                     .move = Move{move},
                     .plan = premises.plan()};
}

/// Of the plan, a move that the player has not crossed out, unless that is all of them.
std::vector<int> movesToGive(const Situation &situation, const Premises &premises)
{
    if (premises.wrongCross())
        return {indexOf(*premises.wrongCross())};
    std::vector<int> moves;
    for (const Move move : premises.plan()) {
        if (std::ranges::count(situation.crossed, move) == 0)
            moves.push_back(indexOf(move));
    }
    return moves.empty() ? std::vector{indexOf(premises.plan().front())} : moves;
}

Deduction deductionOfTwoStates(const Situation &situation, const Premises &premises, const Budget &budget)
{
    Knowledge known = premises.knowledge();
    if (const std::optional<Move> cross = premises.wrongCross()) {
        const Chain chain = chainToSettle(known, indexOf(*cross), budget);
        return deductionOf(describe(known, chain.empty() ? Chain{{.moves = {indexOf(*cross)}}} : chain));
    }
    const Cell last =
        situation.played.empty() ? Cell() : premises.table().layout().spotOf(situation.played.back()).cell;
    if (Chain chain = chainToNextMove(known, last, budget); !chain.empty())
        return obstacleIn(known, std::move(chain));
    if (std::optional<Deduction> deduction = firstStepNotTaken(situation, premises, budget))
        return *std::move(deduction);
    return deductionOf(describe(known, {bestGiven(known, movesToGive(situation, premises), budget)}));
}

/// For any number of states: what follows for a move that is the last to reach this cell.
std::optional<ReasonStep> lastMoveOver(const Puzzle &puzzle, const MoveTable &table, int index,
                                       const std::set<Move> &closed)
{
    const Cell cell = table.size().cellAt(index);
    ReasonStep step{.why = Why::Parity, .cells = {cell}, .focus = {cell}};
    for (const int move : table.movesOver(index))
        (closed.contains(Move{move}) ? step.closed : step.moves).push_back(Move{move});
    if (step.moves.size() != 1)
        return std::nullopt;

    const Move move = step.moves.front();
    const std::vector<Flip> flips = puzzle.flipsOf(move);
    const int advance = std::ranges::find(flips, cell, &Flip::cell)->step;
    step.plays = puzzle.isWrong(cell);
    step.wrong = step.plays ? 1 : 0;
    // Steps of two among four states bring the cell back before they bring the others back.
    if (!step.plays)
        return std::gcd(advance, puzzle.states()) == 1 ? std::optional(step) : std::nullopt;
    for (int times = 1; times < puzzle.states(); ++times) {
        if (times * advance % puzzle.states() == puzzle.missing(cell)) {
            step.moves.assign(times, move);
            return step;
        }
    }
    return std::nullopt;
}

/// Crosses moves out by that technique until it plays one, and returns the first step on the way.
Deduction deductionOfLastMoves(const Situation &situation, const Premises &premises, const Budget &budget)
{
    const Puzzle aimed = premises.aimed();
    std::set<Move> closed = premises.closed();
    std::map<Move, ReasonStep> skips;
    const auto firstTowards = [&](ReasonStep step) {
        const Move move = step.moves.front();
        const auto isSkip = [&](Move other) { return skips.contains(other); };
        while (std::ranges::any_of(step.closed, isSkip))
            step = skips.at(*std::ranges::find_if(step.closed, isSkip));
        return Deduction{.step = std::move(step), .move = move};
    };
    for (bool hasSkipped = !premises.wrongCross(); std::exchange(hasSkipped, false) && !budget.isSpent();) {
        std::vector<ReasonStep> found;
        for (int cell = 0; cell < aimed.size().cellCount(); ++cell) {
            const std::optional<ReasonStep> step = lastMoveOver(aimed, premises.table(), cell, closed);
            if (step && step->plays)
                return firstTowards(*step);
            if (step)
                found.push_back(*step);
        }
        for (const ReasonStep &step : found) {
            hasSkipped = true;
            closed.insert(step.moves.front());
            skips.emplace(step.moves.front(), step);
        }
    }
    return deductionOf({{.moves = {Move{movesToGive(situation, premises).front()}}}});
}

} // namespace

std::vector<ReasonStep> Deduction::steps() const
{
    std::vector<ReasonStep> all = groundwork;
    all.push_back(step);
    if (sequel)
        all.push_back(*sequel);
    return all;
}

Deduction nextDeduction(const Situation &situation, const Budget &budget)
{
    const Premises premises(situation, budget);
    Deduction deduction = hasReasons(premises.aimed()) ? deductionOfTwoStates(situation, premises, budget)
                                                       : deductionOfLastMoves(situation, premises, budget);
    deduction.plan = premises.plan();
    // Where the search for another plan gave up, a reason may still prove the cross wrong.
    const ReasonStep &conclusion = deduction.conclusion();
    const bool isProved = situation.rest.isOptimal() && situation.puzzle.goal != Goal::Same
                          && conclusion.plays && techniqueOf(conclusion);
    deduction.isWrongCross =
        premises.wrongCross() || (isProved && std::ranges::count(situation.crossed, deduction.move) > 0);
    return deduction;
}

std::optional<Deduction> deductionFromStart(const Situation &situation, const Budget &budget)
{
    return firstStepNotTaken(situation, Premises(situation, budget), budget);
}

std::vector<ReasonStep> whyWasted(const Situation &before, Move move, const Budget &budget)
{
    if (!hasReasons(before.puzzle) || before.rest.plan.empty() || before.rest.contains(move))
        return {};
    // A cross may hold for some shortest plans only, and a waste is in none.
    const Situation uncrossed{before.puzzle, before.rest, before.played, {}};
    const Premises premises(uncrossed, budget);
    Knowledge known = premises.knowledge();
    return known.isOpen(indexOf(move)) ? describe(known, chainToSettle(known, indexOf(move), budget))
                                       : std::vector<ReasonStep>();
}

} // namespace flipwise
