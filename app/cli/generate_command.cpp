#include "app/cli/commands.h"
#include "app/cli/json_report.h"
#include "app/cli/puzzle_options.h"
#include "app/cli/waiting.h"
#include "app/formats/daily_puzzle.h"
#include "app/wording/generate_wording.h"
#include "app/wording/read_wording.h"
#include "solver/generate/logic.h"
#include "solver/generate/presets.h"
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
        const Rule rule = settings.rule.value_or(Rule::Plus);
        const Size size = arguments.size(u"size"_s).value_or(
            usualSize(rule == Rule::Switches ? Preset::Switchboard : Preset::Classic));
        const std::uint64_t seed = arguments.number(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max())
                                       .value_or(QRandomGenerator::global()->generate());
        const std::optional<int> par = arguments.number(u"par"_s, 1, std::uint64_t{maxSide} * maxSide);
        const std::optional<int> grade = arguments.number(u"logic"_s, 1, maxLogicGrade);
        arguments.forbidTogether(u"logic"_s, u"par"_s);
        for (const QCommandLineOption &option : recipeOptions())
            arguments.forbidTogether(u"daily"_s, option.names().first());
        if (const std::optional<Exit> exit = arguments.exitEarly())
            return *exit;
        const bool wantsJson = arguments.isSet(u"json"_s);
        if (const std::optional<QString> date = arguments.text(u"daily"_s))
            return printDay(*date, wantsJson);

        const Rules rules = rule == Rule::Switches
                                ? Rules{.rule = rule, .switches = randomSwitches(Board(size), seed)}
                                : Rules();
        const Made made =
            settings.applyTo(blankPuzzle(rules, size, usualGoal(rule)))
                .map_error(ReadWording::message)
                .and_then([&](const Puzzle &blank) {
                    if (grade)
                        return make({.blank = blank, .seed = seed, .grade = *grade});
                    return !par && isFairByDefault(blank) ? fairest(blank, seed) : forPar(blank, par, seed);
                });
        if (!made)
            return Console::refuse(made.error());
        return Console::print(
            written(*made, "seed", std::to_string(seed), wantsJson || !fitsInRows(made->puzzle)));
    }

private:
    using Made = tl::expected<Generated, QString>;

    static QList<QCommandLineOption> recipeOptions()
    {
        const QList<QCommandLineOption> ownOptions{
            {u"size"_s, tr("Rows and columns: 5x5 by default, or 2x4 lamps for switches."), tr("SIZE")},
            {u"par"_s,
             tr("Make a scramble that this many moves solve, and no fewer. Without it, hexagons and switches "
                "of "
                "two states need no guess, and other boards get a par that suits their size."),
             tr("MOVES")},
            {u"logic"_s, tr("Make a puzzle that needs no guess, of grade 1 (easy), 2 or 3."), tr("GRADE")},
            {u"seed"_s, tr("The same seed gives the same puzzle. By default a random one, which is printed."),
             tr("NUMBER")}};
        return PuzzleOptions::syntax() + ownOptions;
    }

    static Syntax syntax()
    {
        const QList<QCommandLineOption> otherOptions{
            {u"daily"_s, tr("Print the three puzzles of a day, such as 2027-03-15."), tr("DATE")},
            {u"json"_s, tr("Print one line of JSON for each puzzle.")}};
        return {tr("Prints a puzzle whose par, the fewest moves that solve it, is proved."),
                recipeOptions() + otherOptions};
    }

    static Made make(const Recipe &recipe)
    {
        const Interrupt interrupt;
        const ProgressLine line(recipe.grade > 0 ? tr("Looking for a fair puzzle")
                                                 : tr("Looking for par %1").arg(recipe.par));
        return makePuzzle(recipe, interrupt.token()).map_error([&](GenerateError error) {
            return GenerateWording::error(recipe, error);
        });
    }

    /// For the other kinds, seeds that people have shared stand for scrambles.
    static bool isFairByDefault(const Puzzle &blank)
    {
        return (blank.rule() == Rule::Switches || blank.rules.tiles == Tiles::Hex) && !obstacleToLogic(blank);
    }

    /// Of grade 2, if the board has room for it.
    static Made fairest(const Puzzle &blank, std::uint64_t seed)
    {
        const Interrupt interrupt;
        Generated made = nearestPuzzle({.blank = blank, .seed = seed, .grade = 2}, interrupt.token());
        if (made.grade > 0)
            return made;
        const auto error =
            interrupt.token().stop_requested() ? GenerateError::Stopped : GenerateError::NotFound;
        return tl::unexpected(GenerateWording::error({.grade = 1}, error));
    }

    static Made forPar(const Puzzle &blank, std::optional<int> par, std::uint64_t seed)
    {
        const Reach reach = reachOf(blank);
        if (!par && !reach.pars && reach.ceiling > 0)
            return measuredScramble(blank, seed);
        return make({blank, par.value_or(reach.pars.value_or(ParRange()).usual), seed});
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

    static Exit printDay(const QString &date, bool wantsJson)
    {
        const QDate day = QDate::fromString(date, u"yyyy-MM-dd"_s);
        if (!day.isValid())
            return Console::refuse(tr("--daily takes a date such as 2027-03-15, and not “%1”.").arg(date));
        std::vector<Generated> puzzles;
        for (const Daily daily : dailiesOf(day)) {
            puzzles.push_back(dailyPuzzle(daily, day, {}));
            wantsJson = wantsJson || !fitsInRows(puzzles.back().puzzle);
        }
        std::string text;
        for (const Generated &made : puzzles) {
            text += text.empty() || wantsJson ? "" : "\n";
            text += written(made, "grade", std::to_string(made.grade), wantsJson);
        }
        return Console::print(text);
    }

    /// With its par, and one more number.
    static std::string written(const Generated &made, const std::string &key, const std::string &number,
                               bool isJson)
    {
        const std::string count = std::to_string(made.solution.count());
        const std::string bound = std::to_string(made.solution.lowerBound);
        const bool isProved = made.solution.isOptimal();
        if (isJson) {
            const std::string length =
                isProved ? json::member("par", count)
                         : json::member("best_found", count) + json::member("lower_bound", bound);
            return json::line(made.puzzle, length + json::member(key, number));
        }
        const std::string length = isProved ? "par=" + count : "best-found=" + count + " at-least=" + bound;
        return writeRows(made.puzzle, length + ' ' + key + '=' + number);
    }
};

} // namespace

Exit runGenerate(const QStringList &words)
{
    return GenerateCommand::run(words);
}

} // namespace flipwise::cli
