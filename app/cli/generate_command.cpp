#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/interrupt.h"
#include "app/cli/progress_line.h"
#include "app/wording/generate_wording.h"
#include "app/wording/puzzle_wording.h"
#include "solver/generate/reach.h"
#include "solver/text/board_text.h"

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
        Recipe recipe;
        recipe.blank.rules.rule = arguments.choice(u"rule"_s, mainRules).value_or(Rule::Plus);
        recipe.blank.goal = arguments.choice(u"goal"_s, plainGoals).value_or(usualGoal(recipe.blank.rule()));
        recipe.blank.board = Board(arguments.size(u"size"_s).value_or(Size{5, 5}));
        recipe.seed = arguments.number(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max())
                          .value_or(QRandomGenerator::global()->generate());
        const std::optional<int> par = arguments.number(u"par"_s, 1, maxSide * maxSide);
        if (const std::optional<Exit> exit = arguments.exitEarly())
            return *exit;
        if (!Rules{recipe.blank.rule()}.fits(recipe.blank.size()))
            return Console::refuse(PuzzleWording::tooSmall({recipe.blank.rule()}, recipe.blank.size()));

        if (par) {
            recipe.par = *par;
        } else if (const std::optional<ParRange> pars = reachOf(recipe.blank).pars) {
            recipe.par = pars->usual;
        } else {
            return print(scramble(recipe.blank, recipe.seed), recipe.seed);
        }
        const auto generated = search(recipe);
        return generated ? print(*generated, recipe.seed)
                         : Console::refuse(GenerateWording::error(recipe, generated.error()));
    }

private:
    static Syntax syntax()
    {
        return {tr("Prints a puzzle whose par, the fewest moves that solve it, is proved."),
                {{u"rule"_s, tr("plus (the default) or trio."), tr("RULE")},
                 {u"size"_s, tr("Rows and columns: 5x5 by default."), tr("SIZE")},
                 {u"goal"_s, tr("on (all lit) or off (all dark). By default on for plus and off for trio."),
                  tr("GOAL")},
                 {u"par"_s,
                  tr("The fewest moves that solve it. By default, a number that suits the size; a size too "
                     "large for a proof gets a scramble."),
                  tr("MOVES")},
                 {u"seed"_s,
                  tr("The same seed gives the same puzzle. By default a random one, which is printed."),
                  tr("NUMBER")}}};
    }

    static tl::expected<Generated, GenerateError> search(const Recipe &recipe)
    {
        const Interrupt interrupt;
        const ProgressLine line(tr("Looking for par %1").arg(recipe.par));
        return generate(recipe, interrupt.token());
    }

    static Exit print(const Generated &generated, std::uint64_t seed)
    {
        const Solution &solution = generated.solution;
        const std::string length =
            (solution.isOptimal() ? "par=" : "best-found=") + std::to_string(solution.count());
        return Console::print(writeRows(generated.puzzle, length + " seed=" + std::to_string(seed)));
    }
};

} // namespace

Exit runGenerate(const QStringList &words)
{
    return GenerateCommand::run(words);
}

} // namespace flipwise::cli
