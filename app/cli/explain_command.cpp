#include "app/cli/board_batch.h"
#include "app/cli/commands.h"
#include "app/cli/json_report.h"
#include "app/cli/plain_report.h"
#include "solver/methods/plan_walkthrough.h"
#include "solver/reasons/reasons.h"

namespace flipwise::cli {

namespace {

class ExplainCommand
{
    Q_DECLARE_TR_FUNCTIONS(ExplainCommand)

public:
    static Exit run(const QStringList &words)
    {
        Arguments arguments(
            words, BoardBatch::syntax(
                       tr("Gives a reason that a person can check for each move of a shortest plan.")));
        const BoardBatch batch(arguments);
        if (const std::optional<Exit> exit = arguments.exitEarly())
            return *exit;
        return batch.run({tr("Reasoning"), objection, answer});
    }

private:
    static QString objection(const Puzzle &puzzle)
    {
        if (hasReasons(puzzle.aimedAt(puzzle.board)))
            return {};
        return tr("Reasons need two states, and at most %1 rows and %1 columns. Use “solve” for a plan.")
            .arg(maxPlayableSide);
    }

    static BoardBatch::Reply answer(const Puzzle &puzzle, SolveOptions options)
    {
        // Both searches count against one time limit, and the one for a plan may use half of it.
        const Budget budget(options.limits, options.stop);
        options.limits = budget.share(2);
        const Answer solution = solve(puzzle, options);
        if (!solution)
            return BoardBatch::unsolvable(puzzle, solution.error());

        // For the goal "same", the reasons lead to the state that the plan ends in.
        const Puzzle aimed = aimedAlong(puzzle, solution->plan);
        const auto steps = std::make_shared<std::vector<ReasonStep>>(reasonOut(aimed, *solution, budget));
        return {Exit::Done,
                [=] {
                    return json::solved(aimed, solution->plan, solution->lowerBound)
                           + json::steps(aimed, *steps);
                },
                [=](QTextStream &out) { out << PlainReport::explained(aimed, *solution, *steps); }};
    }
};

} // namespace

Exit runExplain(const QStringList &words)
{
    return ExplainCommand::run(words);
}

} // namespace flipwise::cli
