#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/interrupt.h"
#include "app/cli/json_report.h"
#include "app/cli/plain_report.h"
#include "app/cli/progress_line.h"
#include "app/storage/game_file.h"
#include "app/storage/puzzle_json.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/read_wording.h"
#include "app/wording/step_wording.h"
#include "solver/methods/run_method.h"
#include "solver/text/board_text.h"

#include <QJsonDocument>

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
        const std::optional<Rule> rule = arguments.choice(u"rule"_s, mainRules);
        const std::optional<Goal> goal = arguments.choice(u"goal"_s, plainGoals);
        SolveCommand command;
        command.m_method = arguments.choice(u"method"_s, allMethods).value_or(Method::Optimal);
        command.m_wantsJson = arguments.isSet(u"json"_s);
        if (arguments.isSet(u"time-limit"_s))
            command.m_limits.time = arguments.seconds(u"time-limit"_s);
        if (const std::optional<Exit> exit = arguments.exitEarly())
            return *exit;

        const tl::expected<Puzzle, QString> puzzle =
            read(arguments.operand(), arguments.text(u"lit"_s), rule, goal);
        if (!puzzle)
            return Console::refuse(puzzle.error());
        command.m_puzzle = *puzzle;
        if (!Rules{command.m_puzzle.rule()}.fits(command.m_puzzle.size()))
            return Console::refuse(PuzzleWording::tooSmall(command.m_puzzle.rules, command.m_puzzle.size()));
        return command.m_method == Method::Optimal ? command.printShortestPlan() : command.printWalkthrough();
    }

private:
    static Syntax syntax()
    {
        return {tr("Finds the fewest moves that solve a board, or shows why there are none."),
                {{u"rule"_s, tr("plus or trio. By default what the file says, or else plus."), tr("RULE")},
                 {u"goal"_s,
                  tr("on (all lit) or off (all dark). By default what the file says, or else on for plus and "
                     "off for trio."),
                  tr("GOAL")},
                 {u"lit"_s, tr("The symbol of lit cells, where the file leaves that open."), tr("SYMBOL")},
                 {u"method"_s,
                  tr("optimal (the default), or one that is explained step by step: chase, sweep, rounds, "
                     "astar or bfs."),
                  tr("NAME")},
                 {u"time-limit"_s, tr("When to stop searching: 10 by default, or none for no limit."),
                  tr("SECONDS")},
                 {u"json"_s, tr("Print one line of JSON.")}},
                tr("FILE"),
                tr("A board as text, or - for standard input.")};
    }

    static tl::expected<Puzzle, QString> read(const QString &path, const std::optional<QString> &lit,
                                              std::optional<Rule> rule, std::optional<Goal> goal)
    {
        const auto toPuzzle = [&](const BoardText &text) { return text.toPuzzle(rule, goal); };
        if (isGameFile(path))
            return readSavedGame(path).map(toPuzzle);
        const bool isInput = path == u'-';
        const ReadOptions options{.lit = lit ? std::optional(lit->toStdString()) : std::nullopt};
        return (isInput ? Console::readInput() : BoardFile::read(path))
            .and_then([&](const std::string &text) -> tl::expected<Puzzle, QString> {
                const QJsonObject object = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
                if (const auto puzzle = puzzleFromJson(object, maxSide); puzzle && !rule && !goal && !lit)
                    return *puzzle;
                return readBoard(text, options).map(toPuzzle).map_error(withAdvice);
            })
            .map_error([&](const QString &message) {
                return isInput || path.isEmpty() ? message : u"%1: %2"_s.arg(path, message);
            });
    }

    /// The position that the game has reached.
    static tl::expected<BoardText, QString> readSavedGame(const QString &path)
    {
        const Stored<GameState> game = readGame(path);
        if (!game)
            return tl::unexpected(StoredFile::describe(game.error(), path));
        return BoardText{game->position().board, game->start.rule(), game->start.goal};
    }

    static QString withAdvice(const ReadError &error)
    {
        QString message = ReadWording::message(error);
        if (error.cause != ReadError::Cause::WhichIsLit)
            return message;
        const QString first = QString::fromStdString(error.symbols[0]);
        const QString second = QString::fromStdString(error.symbols[1]);
        return second.isEmpty() ? tr("%1 Give --lit '%2' for lit, or --lit '' for dark.").arg(message, first)
                                : tr("%1 Choose with --lit '%2' or --lit '%3'.").arg(message, first, second);
    }

    /// Calls work(options) within the limits, with progress on show and an ear for Ctrl+C.
    auto watched(const auto &work) const
    {
        const Interrupt interrupt;
        ProgressLine line(StepWording::methodName(m_method));
        return work(SolveOptions{.limits = m_limits,
                                 .stop = interrupt.token(),
                                 .onProgress = [&line](const Progress &progress) { line.show(progress); }});
    }

    Exit printShortestPlan() const
    {
        const Answer answer =
            watched([this](const SolveOptions &options) { return solve(m_puzzle, options); });
        if (!answer)
            return printUnsolvable(answer.error());
        return m_wantsJson ? Console::print(json::solved(m_puzzle, answer->plan, answer->lowerBound))
                           : Console::print(PlainReport::solved(m_puzzle, *answer));
    }

    Exit printWalkthrough() const
    {
        const MethodResult result =
            watched([this](const SolveOptions &options) { return runMethod(m_puzzle, m_method, options); });
        if (!result)
            return printFailure(result.error());
        if (m_wantsJson)
            return Console::print(json::solved(m_puzzle, result->moves(), result->lowerBound));
        return Console::print([&result](QTextStream &stream) { StepWording::write(stream, *result); });
    }

    Exit printFailure(const MethodFailure &failure) const
    {
        if (const auto *const witness = std::get_if<Witness>(&failure))
            return printUnsolvable(*witness);
        if (std::holds_alternative<Mismatch>(failure))
            return Console::refuse(StepWording::failure(m_puzzle, m_method, failure));
        return m_wantsJson ? Console::print(json::gaveUp(m_puzzle, failure), Exit::GaveUp)
                           : Console::print(PlainReport::gaveUp(m_puzzle, m_method, failure), Exit::GaveUp);
    }

    Exit printUnsolvable(const Witness &witness) const
    {
        return m_wantsJson ? Console::print(json::unsolvable(m_puzzle, witness), Exit::Unsolvable)
                           : Console::print(PlainReport::unsolvable(m_puzzle, witness), Exit::Unsolvable);
    }

    Puzzle m_puzzle;
    Method m_method = Method::Optimal;
    Limits m_limits;
    bool m_wantsJson = false;
};

} // namespace

Exit runSolve(const QStringList &words)
{
    return SolveCommand::run(words);
}

} // namespace flipwise::cli
