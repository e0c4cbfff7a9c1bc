#include "tests/app/levels/skills.h"

#include "solver/methods/chase_table.h"
#include "solver/plus/plus_system.h"
#include "solver/reasons/reasons.h"
#include "solver/solve.h"

#include <algorithm>

namespace flipwise::test {

namespace {

/// Tries moves on the wrong cell where fewest fit, the most promising first, and loses patience.
class Fitter
{
public:
    Fitter(const Puzzle &puzzle, int patience) : m_patience(patience)
    {
        for (const Move move : puzzle.moves())
            m_largest = std::max(m_largest, static_cast<int>(puzzle.changedBy(move).size()));
    }

    // NOLINTNEXTLINE(misc-no-recursion)
    std::optional<Plan> finish(const Puzzle &puzzle, int left, Plan open)
    {
        if (puzzle.isSolved())
            return Plan();
        const std::vector<std::pair<int, Move>> options = fewestOptions(puzzle, left, open);
        m_patience -= options.empty() ? 1 : 0;
        for (const auto &[missing, move] : options) {
            if (m_patience < 0)
                break;
            if (puzzle.states() == 2)
                std::erase(open, move);
            if (std::optional<Plan> plan = finish(puzzle.after({&move, 1}), left - 1, open)) {
                plan->push_back(move);
                return plan;
            }
            std::erase(open, move);
        }
        return std::nullopt;
    }

private:
    /// Each with the advances that are missing after it.
    std::vector<std::pair<int, Move>> fewestOptions(const Puzzle &puzzle, int left, const Plan &open) const
    {
        std::map<Cell, std::vector<std::pair<int, Move>>> options;
        int missing = 0;
        for (const Cell cell : puzzle.wrongCells().litCells()) {
            options[cell] = {};
            missing += puzzle.missing(cell);
        }
        for (const Move move : open) {
            const std::vector<Cell> cells = puzzle.changedBy(move);
            int then = missing;
            for (const Cell cell : cells)
                then += puzzle.isWrong(cell) ? -1 : puzzle.states() - 1;
            for (const Cell cell : cells) {
                if (puzzle.isWrong(cell) && then <= (left - 1) * m_largest)
                    options[cell].emplace_back(then, move);
            }
        }
        auto fewest = std::ranges::min_element(options, {}, [](const auto &entry) {
                          return entry.second.size();
                      })->second;
        std::ranges::sort(fewest);
        return fewest;
    }

    int m_patience;
    int m_largest = 0;
};

Plan fitted(const Puzzle &puzzle, int par, int patience, bool mayOverlap)
{
    const Plan plan = Fitter(puzzle, patience).finish(puzzle, par, puzzle.moves()).value_or(Plan());
    int flips = 0;
    for (const Move move : plan)
        flips += static_cast<int>(puzzle.changedBy(move).size());
    return mayOverlap || flips == puzzle.wrongCells().litCount() ? plan : Plan();
}

Plan chased(Puzzle puzzle, Plan taps)
{
    puzzle = puzzle.after(taps);
    for (const Cell cell : puzzle.board.cells()) {
        while (cell.row + 1 < puzzle.size().rows && puzzle.isWrong(cell))
            puzzle.apply(taps.emplace_back(puzzle.layout().moveAt({{cell.row + 1, cell.column}})));
    }
    return taps;
}

Plan chasedByTable(const Puzzle &puzzle)
{
    std::vector<int> lastRow;
    for (const Cell cell : puzzle.after(chased(puzzle, {})).wrongCells().litCells())
        lastRow.push_back(cell.column);
    Plan top;
    for (const int column : ChaseTable::forSize(puzzle.size()).lookUp(lastRow))
        top.push_back(Move{column});
    return chased(puzzle, top);
}

Plan shortened(const Puzzle &puzzle)
{
    constexpr int mostPatterns = 4;
    const plus::System system(puzzle.size());
    if (system.nullity() == 0 || system.nullity() > mostPatterns)
        return {};
    std::vector<Plan> plans(1, chasedByTable(puzzle));
    for (const Board &pattern : system.quietPatterns()) {
        for (Plan plan : std::vector(plans)) {
            for (const Cell cell : pattern.litCells())
                plan.push_back(puzzle.layout().moveAt({cell}));
            plans.push_back(netPlan(plan, 2));
        }
    }
    return *std::ranges::min_element(plans, {}, [](const Plan &plan) { return plan.size(); });
}

Skill skillOf(const ReasonStep &step)
{
    if (step.isTrial)
        return Skill::Trial;
    if (step.why == ReasonStep::Why::Count)
        return step.cells.empty() ? Skill::Count : Skill::Apart;
    return std::array{Skill::LastMove, Skill::Pair, Skill::Triple}.at(step.cells.size() - 1);
}

/// The skill must be needed, too.
Plan reasoned(const Puzzle &puzzle, Skill skill)
{
    Plan plan;
    Skill hardest = Skill::LastMove;
    for (const ReasonStep &step : reasonOut(puzzle, *solve(puzzle), Budget::unlimited())) {
        if (step.why == ReasonStep::Why::Given)
            return {};
        hardest = std::max(hardest, skillOf(step));
        if (step.plays)
            plan.push_back(step.moves.front());
    }
    return hardest == skill ? plan : Plan();
}

} // namespace

std::vector<Move> movesBySkill(const Puzzle &puzzle, int par, Skill skill)
{
    // How many dead ends a player puts up with.
    constexpr int aFew = 6;
    constexpr int many = 15;
    switch (skill) {
    case Skill::Fit:
    case Skill::Overlap:
        return fitted(puzzle, par, aFew, skill == Skill::Overlap);
    case Skill::Tally:
        return fitted(puzzle, par, many, true);
    case Skill::Chase:
        return chased(puzzle, {});
    case Skill::Table:
        return chasedByTable(puzzle);
    case Skill::Quiet:
        return shortened(puzzle);
    default:
        return reasoned(puzzle, skill);
    }
}

} // namespace flipwise::test
