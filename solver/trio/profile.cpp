#include "solver/trio/profile.h"

#include "solver/search/parallel.h"

#include <hwy/aligned_allocator.h>

#include <cmath>

namespace flipwise::trio {

namespace {

/// Which cells of the frontier are flipped so far, as ProfileStep describes.
using FrontierState = std::size_t;

std::size_t stateCount(Size size)
{
    return std::size_t{2} << size.columns;
}

/// The way back needs each step's table. Where they would not fit the cache, only the first of each stretch
/// of steps is kept, and the others are worked out again.
int stretchOn(Size size)
{
    constexpr std::size_t cachedBytes = std::size_t{1} << 19U;
    const int steps = size.cellCount();
    return steps * stateCount(size) <= cachedBytes ? steps : static_cast<int>(std::sqrt(steps));
}

std::vector<ProfileStep> stepsFor(const Field &field)
{
    std::vector<ProfileStep> steps;
    steps.reserve(field.size().cellCount());
    for (int row = 0; row < field.size().rows; ++row) {
        for (int column = 0; column < field.size().columns; ++column) {
            const bool hasSquare = field.size().contains({row + 1, column + 1});
            steps.push_back({hasSquare, field.wrong().isLit({row, column}),
                             hasSquare ? field.barsAt({row, column}) : MoveSet{0}});
        }
    }
    return steps;
}

/// The cheapest way to play a step's square that leads to this state, and the state before it.
std::pair<Corners, FrontierState> traceStep(ProfileStep step, std::span<const Cost> before,
                                            FrontierState after, Random &random)
{
    const FrontierState oldest = before.size() / 2;
    const FrontierState cleared = after / 2 + (step.isWrong ? oldest : 0);
    if (!step.hasSquare)
        return {0, cleared};

    // A choice is what the square flips of its three old cells.
    const auto played = [&](unsigned choice) -> std::pair<Corners, FrontierState> {
        return {choice + (after & 1U) * bottomRight, cleared ^ (choice & topLeft) * oldest
                                                         ^ (choice & topRight) * (oldest / 4)
                                                         ^ (choice & bottomLeft) / bottomLeft};
    };
    const auto tieBreak = static_cast<unsigned>(random.next() % 8);
    unsigned best = ~0U;
    for (unsigned choice = 0; choice < 8; ++choice) {
        const auto [corners, state] = played(choice);
        const unsigned cost =
            before[state] + movesFor[corners] + ((movesOf(corners) & step.bars) != 0 ? barred : 0);
        best = std::min(best, cost * 8 + (choice ^ tieBreak));
    }
    return played(best % 8 ^ tieBreak);
}

void polishColumns(SquarePlan &plan, const Field &field, int width, Random &random, const Budget &budget)
{
    // Strips share cells but no squares, and each keeps its effect, so none depends on another.
    const auto [rows, columns] = plan.boardSize();
    std::vector<Columns> strips;
    for (int first = 0, last = columns <= width ? width : 1 + random.below(width - 1); first < columns - 1;
         first = last, last += width - 1)
        strips.push_back({first, std::min(last, columns - 1)});
    const std::uint64_t seed = random.next();

    constexpr std::size_t statesWorthAThread = std::size_t{8} << 20U;
    const Size widest{rows, std::min(width, columns)};
    const std::size_t fitting = budget.tableBytes() / profileBytes(widest);
    const std::size_t useful = strips.size() * widest.cellCount() * stateCount(widest) / statesWorthAThread;
    parallelFor(budget.threadsUpTo(std::min(fitting, useful)), strips.size(), [&](std::size_t index, int) {
        if (fitting == 0 || budget.isSpent())
            return;
        const SquarePlan old = plan.part(strips[index]);
        const auto shortest = shortestPlan(field.part(strips[index], old.effect()), budget, seed + index);
        if (shortest && (!field.hasBars() || shortest->moveCount() <= old.moveCount()))
            plan.paste(*shortest, strips[index]);
    });
}

} // namespace

std::size_t profileBytes(Size size)
{
    return (stretchOn(size) + size.cellCount() / stretchOn(size) + 1) * stateCount(size);
}

std::optional<SquarePlan> shortestPlan(const Field &field, const Budget &budget, std::uint64_t seed)
{
    const Size size = field.size();
    const std::vector<ProfileStep> steps = stepsFor(field);
    const int stretch = stretchOn(size);
    const auto costs = hwy::AllocateAligned<Cost>(profileBytes(size));
    if (!costs)
        throw std::bad_alloc();
    const auto tableBefore = [&, states = stateCount(size)](int step) {
        const int table = step % stretch == 0 ? stretch + step / stretch : step % stretch;
        return std::span(costs.get() + table * states, states);
    };
    const auto run = [&](int first, int end) {
        for (int step = first; step < end; ++step)
            advance(steps[step], tableBefore(step), tableBefore(step + 1).data());
        return !budget.isSpent();
    };

    std::ranges::fill(tableBefore(0), barred);
    tableBefore(0)[0] = 0;
    const int last = size.cellCount() - 1;
    for (int first = 0; first < last; first += stretch) {
        if (!run(first, std::min(first + stretch, last)))
            return std::nullopt;
    }

    SquarePlan plan(size);
    Random random(seed);
    FrontierState state = 0;
    for (int step = last; step >= 0; --step) {
        if (step < last && (step + 1) % stretch == 0 && !run(step + 1 - stretch, step))
            return std::nullopt;
        const auto [corners, earlier] = traceStep(steps[step], tableBefore(step), state, random);
        if (steps[step].hasSquare)
            plan.set(size.cellAt(step), corners);
        state = earlier;
    }
    return !field.hasBars() || field.isClearedBy(plan) ? std::optional(std::move(plan)) : std::nullopt;
}

void polish(SquarePlan &plan, const Field &field, int width, Random &random, const Budget &budget)
{
    polishColumns(plan, field, width, random, budget);
    if (budget.isSpent())
        return;
    SquarePlan across = plan.transposed();
    polishColumns(across, field.transposed(), width, random, budget);
    plan = across.transposed();
}

} // namespace flipwise::trio
