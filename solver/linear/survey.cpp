#include "solver/linear/survey.h"

#include "solver/linear/linear_solver.h"

#include <numeric>

namespace flipwise {

namespace {

/// One for each target that can be reached.
std::vector<Plan> firstPlans(const Puzzle &puzzle, const linear::Solver &solver)
{
    std::vector<Plan> plans;
    for (Board &target : puzzle.targets()) {
        if (auto plan = solver.firstPlan(puzzle.aimedAt(std::move(target)).wrongCells(), Budget::unlimited()))
            plans.push_back(std::move(*plan));
    }
    return plans;
}

/// Each of the plans with each multiple of each pattern.
std::vector<Plan> sumsWith(std::vector<Plan> plans, const std::vector<std::pair<Plan, int>> &patterns,
                           int states)
{
    for (const auto &[pattern, order] : patterns) {
        const std::size_t more = plans.size() * (order - 1);
        for (std::size_t index = 0; index < more; ++index) {
            Plan sum;
            std::ranges::merge(plans[index], pattern, std::back_inserter(sum));
            plans.push_back(netPlan(std::move(sum), states));
        }
    }
    return plans;
}

void sortByLength(std::vector<Plan> &plans)
{
    std::ranges::sort(
        plans, {}, [](const Plan &plan) { return std::pair<std::size_t, const Plan &>(plan.size(), plan); });
}

bool isFew(const Multitude &count)
{
    return count.value() && count.value() <= Survey::mostListed;
}

} // namespace

void Multitude::multiply(int factor)
{
    for (int prime = 2; factor > 1; ++prime) {
        for (; factor % prime == 0; factor /= prime)
            ++powers[prime];
    }
}

std::optional<std::uint64_t> Multitude::value() const
{
    std::uint64_t product = 1;
    for (const auto &[prime, exponent] : powers) {
        for (int count = 0; count < exponent; ++count) {
            if (product > std::numeric_limits<std::uint64_t>::max() / prime)
                return std::nullopt;
            product *= prime;
        }
    }
    return product;
}

Survey surveyOf(const Puzzle &puzzle, const std::stop_token &stop)
{
    const linear::Solver solver(puzzle, stop);
    if (stop.stop_requested())
        return {};

    Survey survey;
    std::vector<std::pair<Plan, int>> patterns;
    for (const linear::System &part : solver.parts()) {
        for (const int order : part.quietOrders())
            survey.quietCount.multiply(order);
        std::vector<linear::Pattern> ofPart = part.quietPatterns(Budget::untilStopped(stop));
        if (stop.stop_requested())
            return {};
        std::ranges::sort(ofPart, {}, [](const linear::Pattern &each) {
            return std::pair<int, const linear::Digits &>(each.digits.sum(), each.digits);
        });
        ofPart.resize(std::min(ofPart.size(), Survey::mostListed - patterns.size()));
        for (const auto &[digits, order] : ofPart)
            linear::appendMoves(part.equations().moves, digits, patterns.emplace_back(Plan(), order).first);
    }

    survey.isSample = !isFew(survey.quietCount);
    if (survey.isSample) {
        for (const auto &[pattern, order] : patterns)
            survey.quietPatterns.push_back(pattern);
    } else {
        survey.quietPatterns = sumsWith({Plan()}, patterns, puzzle.states());
        std::erase(survey.quietPatterns, Plan());
    }
    sortByLength(survey.quietPatterns);

    if (std::vector<Plan> plans = firstPlans(puzzle, solver); !plans.empty()) {
        survey.solutionCount = survey.quietCount;
        survey.solutionCount->multiply(static_cast<int>(plans.size()));
        if (isFew(*survey.solutionCount))
            survey.solutions = sumsWith(std::move(plans), patterns, puzzle.states());
        sortByLength(survey.solutions);
    }
    return survey;
}

int lengthStepOf(const Puzzle &puzzle, const std::stop_token &stop)
{
    if (puzzle.isPlain() && puzzle.goal != Goal::Same)
        return 2;
    if (puzzle.size().cellCount() > maxPlayableSide * maxPlayableSide)
        return 1;
    const linear::Solver solver(puzzle, stop);
    if (stop.stop_requested())
        return 1;

    int step = puzzle.states();
    for (const linear::System &part : solver.parts())
        step = std::gcd(step, linear::lengthStep(part, part.quietPatterns(Budget::untilStopped(stop))));
    // A stop leaves the patterns unfinished, and a step taken from those could round a bound up too far.
    if (stop.stop_requested())
        return 1;
    if (puzzle.goal == Goal::Same) {
        const std::vector<Plan> plans = firstPlans(puzzle, solver);
        for (const Plan &plan : plans)
            step = std::gcd(step, static_cast<int>(std::ssize(plan) - std::ssize(plans.front())));
    }
    return step;
}

} // namespace flipwise
