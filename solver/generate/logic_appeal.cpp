#include "solver/generate/logic_appeal.h"

#include <algorithm>
#include <cstdlib>

namespace flipwise {

namespace {

using reasons::Inference;
using reasons::Knowledge;
using reasons::Why;

/// Three cells at once are a chore, and so is a sum that is long or does not come out even.
int choreOf(const Knowledge &known, const Inference &step)
{
    int chore = 0;
    for (const Inference &forced : step.after)
        chore += forced.why == Why::Count ? 2 : 0;
    if (step.why != Why::Count)
        return chore + (step.cells.size() == 3 ? 2 : 0);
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

} // namespace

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

} // namespace flipwise
