#include "app/cli/board_batch.h"
#include "app/cli/commands.h"
#include "app/cli/json_report.h"
#include "app/cli/plain_report.h"
#include "app/wording/step_wording.h"
#include "solver/methods/run_method.h"

namespace flipwise::cli {

using namespace Qt::StringLiterals;

namespace {

class SolveCommand
{
    Q_DECLARE_TR_FUNCTIONS(SolveCommand)

public:
    static Exit run(const QStringList &words)
    {
        Arguments arguments(words, syntax());
        const BoardBatch batch(arguments);
        const Method method = arguments.choice(u"method"_s, allMethods).value_or(Method::Optimal);
        if (const std::optional<Exit> exit = arguments.exitEarly())
            return *exit;

        const auto objection = [method](const Puzzle &puzzle) {
            const auto mismatch = mismatchOf(method, puzzle);
            return mismatch ? StepWording::failure(puzzle, method, *mismatch) : QString();
        };
        const auto answer = [method](const Puzzle &puzzle, const SolveOptions &options) {
            return method == Method::Optimal ? shortestPlan(puzzle, options)
                                             : walkthrough(puzzle, method, options);
        };
        return batch.run({StepWording::methodName(method), objection, answer});
    }

private:
    static Syntax syntax()
    {
        return BoardBatch::syntax(
            tr("Finds the fewest moves that solve a board, or shows why there are none."),
            {{u"method"_s,
              tr("optimal (the default), or one that is explained step by step: reasoning, chase, sweep, "
                 "rounds, astar or bfs."),
              tr("NAME")}});
    }

    static BoardBatch::Reply shortestPlan(const Puzzle &puzzle, const SolveOptions &options)
    {
        const Answer answer = solve(puzzle, options);
        if (!answer)
            return BoardBatch::unsolvable(puzzle, answer.error());
        return {Exit::Done,
                [&puzzle, answer] { return json::solved(puzzle, answer->plan, answer->lowerBound); },
                [&puzzle, answer](QTextStream &out) { out << PlainReport::solved(puzzle, *answer); }};
    }

    static BoardBatch::Reply walkthrough(const Puzzle &puzzle, Method method, const SolveOptions &options)
    {
        const auto result = std::make_shared<MethodResult>(runMethod(puzzle, method, options));
        if (*result)
            return {
                Exit::Done,
                [&puzzle, result] { return json::solved(puzzle, (*result)->moves(), (*result)->lowerBound); },
                [result](QTextStream &out) { StepWording::write(out, **result); }};
        if (const auto *const witness = std::get_if<Witness>(&result->error()))
            return BoardBatch::unsolvable(puzzle, *witness);
        return {Exit::GaveUp, [result] { return json::gaveUp(result->error()); },
                [&puzzle, method, result](QTextStream &out) {
                    out << PlainReport::gaveUp(puzzle, method, result->error());
                }};
    }
};

} // namespace

Exit runSolve(const QStringList &words)
{
    return SolveCommand::run(words);
}

} // namespace flipwise::cli
