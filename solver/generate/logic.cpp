#include "solver/generate/logic.h"

#include "solver/generate/logic_appeal.h"
#include "solver/reasons/chain.h"
#include "solver/reasons/reasoner.h"
#include "solver/reasons/reasons.h"
#include "solver/search/random.h"

#include <algorithm>

namespace flipwise {

namespace {

/// Grows a plan with every other cell locked, unlocks what it can, and then keeps whichever small changes
/// make the puzzle more pleasant. Every draft on the way can be reasoned out, which proves its plan the only
/// shortest.
class LogicMaker
{
public:
    LogicMaker(const LogicRecipe &recipe, const std::stop_token &stop)
        : m_solved(recipe.blank),
          m_table(recipe.blank),
          m_grade(recipe.grade),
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
            if (m_best.grade == m_grade)
                return finished();
        }
        return std::nullopt;
    }

private:
    struct Draft
    {
        std::vector<int> plan;
        std::vector<bool> isLocked;
        int grade = 0;
        int appeal = 0;

        std::pair<int, int> worth() const { return {grade, appeal}; }
    };

    int cellOf(int move) const { return m_solved.size().indexOf(m_table.layout().spotOf(Move{move}).cell); }

    Puzzle mixed(const Draft &draft) const
    {
        Puzzle puzzle = m_solved;
        for (const int move : draft.plan) {
            for (const int cell : m_table.cellsOf(move))
                puzzle.board.flip(puzzle.size().cellAt(cell));
        }
        return puzzle;
    }

    /// With its grade and appeal, if it can be reasoned out by steps up to this grade.
    std::optional<Draft> rated(Draft draft, int grade)
    {
        for (const int move : draft.plan)
            draft.isLocked[cellOf(move)] = false;
        reasons::Knowledge known(m_table, mixed(draft), static_cast<int>(draft.plan.size()), true);
        for (const int move : m_moves) {
            if (draft.isLocked[cellOf(move)])
                known.settle(move, false);
        }
        constexpr int mostHardSteps = 6;
        reasons::Chain steps;
        reasonOn(known, reasons::usualTechniques(grade), m_budget, steps, mostHardSteps);
        m_work += known.work() + 2 * std::ssize(m_moves);
        if (known.wrongCount() > 0 || known.left() > 0)
            return std::nullopt;

        prune(known, steps, draft.plan);
        draft.grade = 0;
        for (const reasons::Inference &step : steps) {
            // Nobody finds more cells that lie apart without a long hunt.
            constexpr std::size_t mostNamed = 6;
            if (step.cells.size() > mostNamed)
                return std::nullopt;
            draft.grade = std::max(draft.grade, step.grade());
        }
        const int locks = static_cast<int>(std::ranges::count(draft.isLocked, true));
        draft.appeal = appealOf(known, steps, m_grade) - 2 * locks;
        return draft;
    }

    void grow()
    {
        const std::size_t cells = m_solved.board.cells().size();
        const std::size_t par = m_solved.rule() == Rule::Trio ? 2 + cells / 6 : 2 + cells / 4;
        std::vector<int> moves = m_moves;
        m_random.shuffle(moves);
        for (const int move : moves) {
            if (m_best.plan.size() == par)
                break;
            Draft draft = m_best;
            draft.plan.push_back(move);
            m_best = rated(draft, 1).value_or(m_best);
        }
    }

    void unlock(int grade)
    {
        std::vector<Cell> cells = m_solved.board.cells();
        m_random.shuffle(cells);
        for (const Cell cell : cells) {
            Draft draft = m_best;
            if (!draft.isLocked[m_solved.size().indexOf(cell)])
                continue;
            draft.isLocked[m_solved.size().indexOf(cell)] = false;
            m_best = rated(draft, grade).value_or(m_best);
        }
    }

    /// Early on it also follows changes for the worse, to get away from a dull start.
    void polish()
    {
        // Work is counted, never time, so that a seed means one puzzle.
        constexpr std::array<std::int64_t, maxLogicGrade> workPerCell{20'000, 50'000, 80'000};
        constexpr int firstLeeway = 12;
        const std::int64_t round = workPerCell.at(m_grade - 1) * std::min(m_solved.size().cellCount(), 49);
        Draft current = m_best;
        m_work = 0;
        // A start that does not lead to the grade soon is given up.
        while (m_work < (m_best.grade == m_grade ? round : round / 4) && !m_budget.isStopped()) {
            const int leeway = m_random.below(1 + static_cast<int>(firstLeeway * (round - m_work) / round));
            const std::optional<Draft> draft = rated(changed(current), m_grade);
            if (!draft || draft->worth() < std::pair(current.grade, current.appeal - leeway))
                continue;
            current = *draft;
            if (current.worth() > m_best.worth())
                m_best = current;
        }
    }

    Draft changed(Draft draft)
    {
        const int change = m_random.below(4);
        const int move = m_moves[m_random.below(static_cast<int>(m_moves.size()))];
        if (change == 0) {
            if (std::ranges::count(draft.plan, move) == 0)
                draft.plan[m_random.below(static_cast<int>(draft.plan.size()))] = move;
            return draft;
        }
        // A lock is taken away, added, or both.
        if (change != 1) {
            const std::vector<Cell> locks = locksOf(draft);
            if (!locks.empty())
                draft.isLocked[m_solved.size().indexOf(
                    locks[m_random.below(static_cast<int>(locks.size()))])] = false;
        }
        if (change != 2)
            draft.isLocked[cellOf(move)] = true;
        return draft;
    }

    std::vector<Cell> locksOf(const Draft &draft) const
    {
        const Size size = m_solved.size();
        return cellsWhere(size, [&](Cell cell) {
            return draft.isLocked[size.indexOf(cell)] && m_solved.board.hasCell(cell);
        });
    }

    Generated finished() const
    {
        Generated made{mixed(m_best), {.lowerBound = static_cast<int>(m_best.plan.size())}};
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
    Random m_random;
    Budget m_budget;
    Draft m_best;
    std::int64_t m_work = 0;
};

} // namespace

LogicRecipe logicRecipe(Rule rule, Size size, int grade, std::uint64_t seed)
{
    return {blankPuzzle({rule}, size), grade, seed};
}

LogicRecipe dailyLogicRecipe(std::chrono::year_month_day date)
{
    // Side and grade, from Monday on. Players compare their days, so a change must not touch dates that have
    // passed.
    constexpr std::array<std::pair<int, int>, 7> week{
        {{5, 1}, {6, 1}, {5, 2}, {6, 2}, {7, 2}, {6, 3}, {7, 3}}};
    const std::chrono::sys_days day(date);
    const auto [side, grade] = week.at(std::chrono::weekday(day).iso_encoding() - 1);
    const auto number = static_cast<std::uint64_t>(day.time_since_epoch().count());
    return logicRecipe(mainRules.at(number % 2), {side, side}, grade, number);
}

tl::expected<Generated, GenerateError> generateLogic(const LogicRecipe &recipe, const std::stop_token &stop)
{
    const Puzzle &blank = recipe.blank;
    if (blank.size().longerSide() > maxLogicSide)
        return tl::unexpected(GenerateError::OutOfReach);
    if (recipe.grade < 1 || recipe.grade > maxLogicGrade || !hasReasons(blank))
        return tl::unexpected(GenerateError::Impossible);

    const std::optional<Generated> made = LogicMaker(recipe, stop).make();
    if (stop.stop_requested())
        return tl::unexpected(GenerateError::Stopped);
    if (!made)
        return tl::unexpected(GenerateError::NotFound);
    return *made;
}

} // namespace flipwise
