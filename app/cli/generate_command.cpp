#include "app/cli/commands.h"
#include "app/cli/interrupt.h"
#include "app/cli/json_report.h"
#include "app/cli/progress_line.h"
#include "app/cli/puzzle_options.h"
#include "app/wording/generate_wording.h"
#include "app/wording/read_wording.h"
#include "solver/generate/reach.h"

#include <QRandomGenerator>

namespace flipwise::cli {

using namespace Qt::StringLiterals;

namespace {

class GenerateCommand
{
    Q_DECLARE_TR_FUNCTIONS(GenerateCommand)

public:
    static Exit run(const QStringList &words)
    {
        Arguments arguments(words, syntax());
        const PuzzleSettings settings = PuzzleOptions::read(arguments);
        const Size size = arguments.size(u"size"_s).value_or(Size{5, 5});
        const std::uint64_t seed = arguments.number(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max())
                                       .value_or(QRandomGenerator::global()->generate());
        const std::optional<int> par = arguments.number(u"par"_s, 1, std::uint64_t{maxSide} * maxSide);
        const std::optional<int> grade = arguments.number(u"logic"_s, 1, maxLogicGrade);
        arguments.forbidTogether(u"logic"_s, u"par"_s);
        if (const std::optional<Exit> exit = arguments.exitEarly())
            return *exit;

        const Made made =
            settings.applyTo(blankPuzzle({}, size, usualGoal(settings.rule.value_or(Rule::Plus))))
                .map_error(ReadWording::message)
                .and_then([&](const Puzzle &blank) {
                    return grade ? forLogic({blank, *grade, seed}) : forPar(blank, par, seed);
                });
        return made ? print(*made, seed, arguments.isSet(u"json"_s)) : Console::refuse(made.error());
    }

private:
    using Made = tl::expected<Generated, QString>;

    static Syntax syntax()
    {
        const QList<QCommandLineOption> ownOptions{
            {u"size"_s, tr("Rows and columns: 5x5 by default."), tr("SIZE")},
            {u"par"_s,
             tr("The fewest moves that solve it. By default, a number that suits the size; a size too "
                "large for a proof gets a scramble."),
             tr("MOVES")},
            {u"logic"_s, tr("Make a puzzle that needs no guess, of grade 1 (easy), 2 or 3."), tr("GRADE")},
            {u"seed"_s, tr("The same seed gives the same puzzle. By default a random one, which is printed."),
             tr("NUMBER")},
            {u"json"_s, tr("Print one line of JSON.")}};
        return {tr("Prints a puzzle whose par, the fewest moves that solve it, is proved."),
                PuzzleOptions::syntax() + ownOptions};
    }

    static Made forLogic(const LogicRecipe &recipe)
    {
        const Interrupt interrupt;
        const ProgressLine line(tr("Looking for a logic puzzle"));
        return generateLogic(recipe, interrupt.token()).map_error([&](GenerateError error) {
            return GenerateWording::logicError(recipe, error);
        });
    }

    static Made forPar(const Puzzle &blank, std::optional<int> par, std::uint64_t seed)
    {
        const Reach reach = reachOf(blank);
        if (!par && !reach.pars && reach.ceiling > 0)
            return measuredScramble(blank, seed);
        const Recipe recipe{blank, par.value_or(reach.pars.value_or(ParRange()).usual), seed};
        const Interrupt interrupt;
        const ProgressLine line(tr("Looking for par %1").arg(recipe.par));
        return generate(recipe, interrupt.token()).map_error([&](GenerateError error) {
            return GenerateWording::error(recipe, error);
        });
    }

    /// The number of moves that mixed a board says little about it, so the solver gets a moment.
    static Generated measuredScramble(const Puzzle &blank, std::uint64_t seed)
    {
        Generated made = scramble(blank, seed);
        const SolveOptions options{.known = made.solution,
                                   .limits = {.time = std::chrono::milliseconds(500)}};
        made.solution = solve(made.puzzle, options).value_or(made.solution);
        return made;
    }

    static Exit print(const Generated &made, std::uint64_t seed, bool wantsJson)
    {
        const std::string count = std::to_string(made.solution.count());
        const std::string bound = std::to_string(made.solution.lowerBound);
        const bool isProved = made.solution.isOptimal();
        if (wantsJson || !fitsInRows(made.puzzle)) {
            const std::string length =
                isProved ? json::member("par", count)
                         : json::member("best_found", count) + json::member("lower_bound", bound);
            return Console::print(
                json::line(made.puzzle, length + json::member("seed", std::to_string(seed))));
        }
        const std::string length = isProved ? "par=" + count : "best-found=" + count + " at-least=" + bound;
        return Console::print(writeRows(made.puzzle, length + " seed=" + std::to_string(seed)));
    }
};

} // namespace

Exit runGenerate(const QStringList &words)
{
    return GenerateCommand::run(words);
}

} // namespace flipwise::cli
