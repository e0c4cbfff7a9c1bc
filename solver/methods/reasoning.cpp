#include "solver/methods/reasoning.h"

#include "solver/methods/plan_walkthrough.h"
#include "solver/methods/recorder.h"
#include "solver/reasons/reasoner.h"
#include "solver/reasons/reasons.h"

namespace flipwise {

bool needsNoGiven(const Puzzle &puzzle, const Solution &solution, const Budget &budget)
{
    if (!appliesTo(Method::Reasoning, puzzle))
        return false;
    const Puzzle aimed = aimedAlong(puzzle, solution.plan);
    const MoveTable table(aimed);
    reasons::Knowledge known(table, aimed, solution.count(), solution.isOptimal());
    reasons::Chain chain;
    reasons::reasonOn(known, reasons::techniques, budget, chain);
    return std::ranges::none_of(solution.plan, [&](Move move) { return known.isOpen(indexOf(move)); });
}

Walkthrough reasonedWalkthrough(const Puzzle &puzzle, const Solution &solution, const Budget &budget)
{
    const Puzzle aimed = aimedAlong(puzzle, solution.plan);
    Recorder recorder(aimed, Method::Reasoning);
    recorder.begin({Phase::Kind::Reasoning});
    if (!solution.plan.empty())
        recorder.look(reason::Overview{}, {});
    for (ReasonStep &found : reasonOut(aimed, solution, budget)) {
        const auto step = std::make_shared<const ReasonStep>(std::move(found));
        const int lastFrame = step->isTrial ? static_cast<int>(step->after.size()) + 1 : 0;
        for (int frame = 0; frame <= lastFrame; ++frame) {
            const reason::Argued reason{step, frame, frame == lastFrame};
            if (reason.isLast && step->plays)
                recorder.play(step->moves.front(), reason, {});
            else
                recorder.look(reason, {});
        }
    }

    return std::move(recorder).finishPlan(puzzle, solution.lowerBound);
}

} // namespace flipwise
