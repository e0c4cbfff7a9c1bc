#include "app/screens/method_run.h"

#include "app/game/method_options.h"
#include "app/wording/step_wording.h"
#include "solver/methods/plan_walkthrough.h"
#include "solver/methods/reasoning.h"

namespace flipwise {

namespace {

struct MethodOutcome
{
    std::shared_ptr<const WalkthroughView> view;
    std::optional<MethodFailure> failure;
    std::vector<int> boardsByDepth;
};

Method firstChoice(const Puzzle &puzzle, const Solution &solution, JobContext job)
{
    // The player is waiting, and only a large board takes this long.
    const Budget budget({.time = std::chrono::milliseconds(400)}, job.stopToken());
    return solution.count() > 0 && needsNoGiven(puzzle, solution, budget) ? Method::Reasoning
                                                                          : Method::Optimal;
}

MethodOutcome outcomeOf(MethodResult result)
{
    MethodOutcome outcome{.boardsByDepth = boardsByDepthOf(result)};
    if (result)
        outcome.view = std::make_shared<WalkthroughView>(std::move(*result));
    else
        outcome.failure = std::move(result.error());
    return outcome;
}

} // namespace

bool MethodRun::needsPlan(std::optional<Method> method)
{
    return !method || method == Method::Optimal || method == Method::Reasoning;
}

void MethodRun::start(const Puzzle &puzzle, std::optional<Method> method,
                      const std::optional<Solution> &known)
{
    clear();
    const auto work = [puzzle, method, known](JobContext job) {
        const Method used = method ? *method : firstChoice(puzzle, known.value(), job);
        return outcomeOf(used == Method::Optimal ? walkthroughOf(puzzle, known.value())
                                                 : runMethod(puzzle, used, methodOptions(used, known, job)));
    };
    const auto onOutcome = [this, puzzle, method](MethodOutcome outcome) {
        m_view = std::move(outcome.view);
        m_failure = std::move(outcome.failure);
        if (method && !outcome.boardsByDepth.empty()) {
            m_searches.push_back({StepWording::methodName(*method), std::move(outcome.boardsByDepth)});
            runOtherSearch(puzzle, method == Method::AStar ? Method::Bfs : Method::AStar);
        }
        emit finished();
    };
    m_job = m_jobs.run(JobRunner::Priority::Urgent, work, onOutcome,
                       [onOutcome] { onOutcome({.failure = GaveUp{GaveUp::Cause::Stopped}}); });
}

void MethodRun::runOtherSearch(const Puzzle &puzzle, Method method)
{
    if (!appliesTo(method, puzzle))
        return;
    m_otherSearch = m_jobs.run(
        JobRunner::Priority::Urgent,
        [puzzle, method](JobContext job) {
            return boardsByDepthOf(runMethod(puzzle, method, job.options()));
        },
        [this, method](std::vector<int> boardsByDepth) {
            if (boardsByDepth.empty())
                return;
            // In the order of the methods, so that each keeps its colour.
            m_searches.insert(method == Method::AStar ? m_searches.begin() : m_searches.end(),
                              {StepWording::methodName(method), std::move(boardsByDepth)});
            emit searchesChanged();
        });
}

void MethodRun::clear()
{
    m_job.cancel();
    m_otherSearch.cancel();
    m_view.reset();
    m_failure.reset();
    m_searches.clear();
}

} // namespace flipwise
