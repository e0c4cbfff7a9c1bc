#include "solver/generate/logic.h"

#include "solver/generate/presets.h"
#include "solver/reasons/chain.h"
#include "solver/reasons/reasoner.h"
#include "solver/reasons/reasons.h"
#include "solver/search/random.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace flipwise {

namespace {

using reasons::Inference;
using reasons::Knowledge;
using reasons::Why;

/// Three cells at once are a chore, and so is a sum that is long or does not come out even.
int choreOf(const Knowledge &known, const Inference &step)
{
    const int chore = 2 * static_cast<int>(std::ranges::count(step.after, Why::Count, &Inference::why));
    switch (step.why) {
    case Why::Parity:
    case Why::Given:
        return chore + (step.cells.size() == 3 ? 2 : 0);
    case Why::Count:
        break;
    }
    if (!step.cells.empty())
        return chore + 2 * std::max(0, static_cast<int>(step.cells.size()) - 5) + (step.isTrial ? 3 : 0);
    const bool isEven = known.wrongCount() == known.left() * known.largestMove() && !step.isTrial;
    return chore + (isEven ? 0 : std::max(0, known.left() - 2));
}

/// How far the eye has to travel from the moves that were settled last.
int leapTo(const Knowledge &known, const Inference &step, int firstMark)
{
    constexpr int recentMoves = 4;
    const Layout &layout = known.table().layout();
    const Cell to = layout.spotOf(Move{step.moves.front()}).cell;
    std::optional<int> leap;
    for (int i = std::max(firstMark, known.mark() - recentMoves); i < known.mark(); ++i) {
        const Cell from = layout.spotOf(Move{known.trail()[i].move}).cell;
        const int distance = std::max(std::abs(from.row - to.row), std::abs(from.column - to.column));
        leap = std::min(leap.value_or(distance), distance);
    }
    return leap.value_or(0);
}

/// How pleasant a puzzle of this grade is to reason out by these steps: the higher, the better. `known` is
/// the puzzle at its start.
int appealOf(Knowledge known, const reasons::Chain &steps, int grade)
{
    const int par = known.left();
    const int firstMark = known.mark();
    int overlaps = -known.wrongCount();
    int burden = 0;
    int hardSteps = 0;
    // The points at which the player has to think: steps of the puzzle's grade with moves between them.
    int points = 0;
    int routine = 0;
    int longestRoutine = 0;
    int stepsSincePlay = 0;
    for (const Inference &step : steps) {
        burden += choreOf(known, step);
        // At grade 1, to rule a move out is the thought.
        if (grade == 1 ? !step.plays : step.grade() == grade) {
            ++hardSteps;
            points += routine > 0 || points == 0 ? 1 : 0;
            routine = 0;
        }
        if (step.grade() > 1) {
            burden += std::max(0, leapTo(known, step, firstMark) - 2);
            // The first move should come easily.
            burden += known.left() == par && step.grade() == grade ? 2 : 0;
        }
        stepsSincePlay = step.plays ? 0 : stepsSincePlay + 1;
        burden += stepsSincePlay > 4 ? 1 : 0;
        if (step.plays) {
            longestRoutine = std::max(longestRoutine, ++routine);
            overlaps += static_cast<int>(known.table().cellsOf(step.moves.front()).size());
        }
        apply(known, step);
    }
    const int wantedPoints = grade == 1 ? par / 2 : std::min(2 + par / 8, 4);
    burden += grade == 1 ? 0 : 2 * std::max(0, hardSteps - wantedPoints - 1);
    return 12 * std::min(points, wantedPoints) + 2 * std::min(overlaps / 2, grade) - 3 * longestRoutine
           - 3 * burden;
}

struct Rating
{
    /// That of the hardest step.
    int grade = 0;
    int appeal = 0;

    Rating lowered(int leeway) const { return {grade, appeal - leeway}; }

    friend auto operator<=>(const Rating &, const Rating &) = default;
};

/// Nothing unless steps up to the allowed grade find the plan. It adds its effort to `work`, and leaves
/// `known` of no use.
std::optional<Rating> ratingOf(reasons::Knowledge &known, std::span<const int> plan, int allowedGrade,
                               int wantedGrade, const Budget &budget, std::int64_t &work)
{
    constexpr int mostHardSteps = 6;
    reasons::Chain steps;
    reasonOn(known, reasons::usualTechniques(allowedGrade), budget, steps, mostHardSteps);
    work += known.work() + 2 * std::ssize(known.table().moves());
    if (known.wrongCount() > 0 || known.left() > 0)
        return std::nullopt;

    prune(known, steps, plan);
    int grade = 0;
    for (const reasons::Inference &step : steps) {
        // Nobody finds more cells that lie apart without a long hunt.
        constexpr std::size_t mostNamed = 6;
        if (step.cells.size() > mostNamed)
            return std::nullopt;
        grade = std::max(grade, step.grade());
    }
    return Rating{grade, appealOf(known, steps, wantedGrade)};
}

/// Grows a plan with every other cell locked, unlocks what it can, and then keeps whichever small changes
/// make the puzzle more pleasant. Every sketch on the way can be reasoned out, which proves its plan the only
/// shortest.
class LogicMaker
{
public:
    LogicMaker(const Recipe &recipe, const std::stop_token &stop)
        : m_solved(recipe.blank),
          m_table(recipe.blank),
          m_grade(recipe.grade),
          m_overlaps(recipe.overlaps),
          m_random(recipe.seed),
          m_budget(Budget::untilStopped(stop))
    {
        m_solved.board = m_solved.targets().front();
        std::ranges::transform(m_table.moves(), std::back_inserter(m_moves), indexOf);
    }

    std::optional<Generated> make()
    {
        constexpr int mostStarts = 48;
        for (int start = 0; start < mostStarts && !m_budget.isStopped(); ++start) {
            m_best = {.isLocked = std::vector(m_solved.size().cellCount(), true)};
            grow();
            if (m_best.plan.empty())
                continue;
            unlock(1);
            // The fewest locks reach the grade more surely, but less pleasantly.
            if (start > 0)
                unlock(m_grade);
            polish();
            if (m_best.rating.grade == m_grade)
                return finished();
        }
        return std::nullopt;
    }

private:
    struct Sketch
    {
        std::vector<int> plan;
        std::vector<bool> isLocked;
        Rating rating;
    };

    int cellOf(int move) const { return m_solved.size().indexOf(m_table.layout().spotOf(Move{move}).cell); }

    Puzzle mixed(const Sketch &sketch) const
    {
        Puzzle puzzle = m_solved;
        for (const int move : sketch.plan) {
            for (const int cell : m_table.cellsOf(move))
                puzzle.board.flip(puzzle.size().cellAt(cell));
        }
        return puzzle;
    }

    /// With its grade and appeal, if it can be reasoned out by steps up to this grade.
    std::optional<Sketch> rated(Sketch sketch, int grade)
    {
        for (const int move : sketch.plan)
            sketch.isLocked[cellOf(move)] = false;
        reasons::Knowledge known(m_table, mixed(sketch), static_cast<int>(sketch.plan.size()), true);
        int overlaps = -known.wrongCount();
        for (const int move : m_moves) {
            if (sketch.isLocked[cellOf(move)])
                known.settle(move, false);
        }
        const std::optional<Rating> rating = ratingOf(known, sketch.plan, grade, m_grade, m_budget, m_work);
        if (!rating)
            return std::nullopt;
        const int locks = static_cast<int>(std::ranges::count(sketch.isLocked, true));
        for (const int move : sketch.plan)
            overlaps += static_cast<int>(m_table.cellsOf(move).size());
        sketch.rating = {rating->grade, rating->appeal - 2 * locks + 24 * std::min(overlaps / 2, m_overlaps)};
        return sketch;
    }

    void grow()
    {
        const std::size_t cells = m_solved.board.cells().size();
        const std::size_t par =
            m_table.layout().handle() == Layout::Handle::Quarter ? 2 + cells / 6 : 2 + cells / 4;
        std::vector<int> moves = m_moves;
        m_random.shuffle(moves);
        for (const int move : moves) {
            if (m_best.plan.size() == par)
                break;
            Sketch sketch = m_best;
            sketch.plan.push_back(move);
            m_best = rated(sketch, 1).value_or(m_best);
        }
    }

    void unlock(int grade)
    {
        std::vector<Cell> cells = m_solved.board.cells();
        m_random.shuffle(cells);
        for (const Cell cell : cells) {
            Sketch sketch = m_best;
            if (!sketch.isLocked[m_solved.size().indexOf(cell)])
                continue;
            sketch.isLocked[m_solved.size().indexOf(cell)] = false;
            m_best = rated(sketch, grade).value_or(m_best);
        }
    }

    /// Early on it also follows changes for the worse, to get away from a dull start.
    void polish()
    {
        // Work is counted, never time, so that a seed means one puzzle.
        constexpr std::array<std::int64_t, maxLogicGrade> workPerCell{20'000, 50'000, 80'000};
        constexpr int firstLeeway = 12;
        const std::int64_t round = workPerCell.at(m_grade - 1) * std::min(m_solved.size().cellCount(), 49);
        Sketch current = m_best;
        m_work = 0;
        // A start that does not lead to the grade soon is given up.
        while (m_work < (m_best.rating.grade == m_grade ? round : round / 4) && !m_budget.isStopped()) {
            const int leeway = m_random.below(1 + static_cast<int>(firstLeeway * (round - m_work) / round));
            const std::optional<Sketch> sketch = rated(changed(current), m_grade);
            if (!sketch || sketch->rating < current.rating.lowered(leeway))
                continue;
            current = *sketch;
            if (current.rating > m_best.rating)
                m_best = current;
        }
    }

    Sketch changed(Sketch sketch)
    {
        const int change = m_random.below(4);
        const int move = m_moves[m_random.below(static_cast<int>(m_moves.size()))];
        if (change == 0) {
            if (std::ranges::count(sketch.plan, move) == 0)
                sketch.plan[m_random.below(static_cast<int>(sketch.plan.size()))] = move;
            return sketch;
        }
        // A lock is taken away, added, or both.
        if (change != 1) {
            const std::vector<Cell> locks = locksOf(sketch);
            if (!locks.empty())
                sketch.isLocked[m_solved.size().indexOf(
                    locks[m_random.below(static_cast<int>(locks.size()))])] = false;
        }
        if (change != 2)
            sketch.isLocked[cellOf(move)] = true;
        return sketch;
    }

    std::vector<Cell> locksOf(const Sketch &sketch) const
    {
        const Size size = m_solved.size();
        return cellsWhere(size, [&](Cell cell) {
            return sketch.isLocked[size.indexOf(cell)] && m_solved.board.hasCell(cell);
        });
    }

    Generated finished() const
    {
        Generated made{mixed(m_best), {.lowerBound = static_cast<int>(m_best.plan.size())}, m_grade};
        for (const Cell cell : locksOf(m_best))
            made.puzzle.rules.locked.insert(cell);
        for (const int move : m_best.plan)
            made.solution.plan.push_back(Move{move});
        std::ranges::sort(made.solution.plan);
        return made;
    }

    Puzzle m_solved;
    MoveTable m_table;
    std::vector<int> m_moves;
    int m_grade;
    int m_overlaps;
    Random m_random;
    Budget m_budget;
    Sketch m_best;
    std::int64_t m_work = 0;
};

/// Switches have no locks, so their wires are the clues. It starts from a wiring that is easily reasoned out,
/// and adds or cuts one wire at a time.
class SwitchMaker
{
public:
    SwitchMaker(const Recipe &recipe, const std::stop_token &stop)
        : m_solved(recipe.blank),
          m_lamps(recipe.blank.board.cells()),
          m_grade(recipe.grade),
          m_random(recipe.seed),
          m_budget(Budget::untilStopped(stop))
    {
        m_solved.board = m_solved.targets().front();
    }

    std::optional<Generated> make()
    {
        std::vector<Switch> wiring = *randomSwitches(m_solved.board, m_random.next());
        m_plan.resize(wiring.size());
        std::iota(m_plan.begin(), m_plan.end(), 0);
        m_random.shuffle(m_plan);
        m_plan.resize((wiring.size() + 1) / 2);
        std::ranges::sort(m_plan);

        constexpr int tries = 3000;
        constexpr std::int64_t mostWork = 2'000'000;
        constexpr int firstLeeway = 12;
        std::vector<Switch> best = wiring;
        Rating bestRating = rated(wiring).value_or(Rating());
        Rating current = bestRating;
        for (int left = tries; left > 0 && m_work < mostWork && !m_budget.isStopped(); --left) {
            std::vector<Switch> sketch = rewired(wiring);
            const std::optional<Rating> rating = rated(sketch);
            if (!rating || *rating < current.lowered(m_random.below(1 + firstLeeway * left / tries)))
                continue;
            wiring = std::move(sketch);
            current = *rating;
            if (current > bestRating)
                std::tie(best, bestRating) = std::tie(wiring, current);
        }
        if (bestRating.grade != m_grade)
            return std::nullopt;
        return Generated{mixed(best), {plan(), static_cast<int>(m_plan.size())}, m_grade};
    }

private:
    Plan plan() const
    {
        Plan moves;
        std::ranges::transform(m_plan, std::back_inserter(moves), [](int move) { return Move{move}; });
        return moves;
    }

    Puzzle mixed(const std::vector<Switch> &wiring) const
    {
        Puzzle puzzle = m_solved;
        puzzle.rules.switches = wiring;
        return puzzle.after(plan());
    }

    std::vector<Switch> rewired(std::vector<Switch> wiring)
    {
        Wiring &flips = wiring[m_random.below(static_cast<int>(wiring.size()))].flips;
        const Flip flip{m_lamps[m_random.below(static_cast<int>(m_lamps.size()))]};
        if (flips.size() == 1 ? flips.front() != flip : std::erase(flips, flip) == 0)
            flips.insert(std::ranges::upper_bound(flips, flip), flip);
        return wiring;
    }

    std::optional<Rating> rated(const std::vector<Switch> &wiring)
    {
        const Puzzle puzzle = mixed(wiring);
        const MoveTable table(puzzle);
        reasons::Knowledge known(table, puzzle, static_cast<int>(m_plan.size()), true);
        // A switch of one lamp is dull, and one of many is hard to read. So are twins, and a lamp without a
        // wire.
        int flaws = 0;
        for (const Switch &each : wiring) {
            const auto lamps = static_cast<int>(each.flips.size());
            flaws += 2 * int{lamps == 1} + std::max(0, lamps - 3);
            flaws += static_cast<int>(std::ranges::count(wiring, each.flips, &Switch::flips)) - 1;
        }
        for (const Cell lamp : m_lamps)
            flaws += 4 * int{known.openOver(puzzle.size().indexOf(lamp)) == 0};
        m_work += 20 * std::ssize(wiring);
        const std::optional<Rating> rating = ratingOf(known, m_plan, m_grade, m_grade, m_budget, m_work);
        return rating && !puzzle.isSolved() ? std::optional(rating->lowered(5 * flaws)) : std::nullopt;
    }

    Puzzle m_solved;
    std::vector<Cell> m_lamps;
    int m_grade;
    Random m_random;
    Budget m_budget;
    std::vector<int> m_plan;
    std::int64_t m_work = 0;
};

} // namespace

std::optional<GenerateError> obstacleToLogic(const Puzzle &blank)
{
    if (blank.size().longerSide() > maxLogicSide)
        return GenerateError::OutOfReach;
    return hasReasons(blank) ? std::nullopt : std::optional(GenerateError::Impossible);
}

tl::expected<Generated, GenerateError> generateLogic(const Recipe &recipe, const std::stop_token &stop)
{
    if (const std::optional<GenerateError> obstacle = obstacleToLogic(recipe.blank))
        return tl::unexpected(*obstacle);
    if (recipe.grade < 1 || recipe.grade > maxLogicGrade)
        return tl::unexpected(GenerateError::Impossible);

    const std::optional<Generated> made = recipe.blank.rule() == Rule::Switches
                                              ? SwitchMaker(recipe, stop).make()
                                              : LogicMaker(recipe, stop).make();
    if (stop.stop_requested())
        return tl::unexpected(GenerateError::Stopped);
    if (!made)
        return tl::unexpected(GenerateError::NotFound);
    return *made;
}

} // namespace flipwise
