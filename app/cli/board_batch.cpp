#include "app/cli/board_batch.h"

#include "app/cli/json_report.h"
#include "app/cli/plain_report.h"
#include "app/cli/puzzle_options.h"
#include "app/cli/waiting.h"
#include "app/formats/game_file.h"
#include "app/wording/read_wording.h"

namespace flipwise::cli {

using namespace Qt::StringLiterals;

Syntax BoardBatch::syntax(const QString &description, const QList<QCommandLineOption> &ownOptions)
{
    const QList<QCommandLineOption> reading{
        {u"size"_s, tr("Rows and columns of each board, such as 5x5, where the file leaves that open."),
         tr("SIZE")},
        {u"lit"_s, tr("The symbol of lit cells, where the file leaves that open."), tr("SYMBOL")},
        {u"symbols"_s, tr("The symbols of the cells from state 0 up, such as 123 or RGB."), tr("SYMBOLS")},
        {u"ignore-unknown"_s, tr("Pass over unknown keys, and titles that may be settings.")}};
    const QList<QCommandLineOption> answering{
        {u"time-limit"_s, tr("When to stop searching, for each board: 10 by default, or none for no limit."),
         tr("SECONDS")},
        {u"json"_s, tr("Print one line of JSON for each board.")}};
    return {description, PuzzleOptions::syntax() + reading + ownOptions + answering, tr("FILE"),
            tr("Boards as text, a saved game, or - for standard input. Options win over what it says.")};
}

BoardBatch::Reply BoardBatch::undecided(bool isStopped)
{
    return {Exit::GaveUp,
            [isStopped] {
                return json::gaveUp(GaveUp{isStopped ? GaveUp::Cause::Stopped : GaveUp::Cause::Time});
            },
            [isStopped](QTextStream &out) {
                out << (isStopped ? tr("Stopped before it was known whether the board can be solved.")
                                  : tr("The time ran out before it was known whether the board can be "
                                       "solved. Give it more with --time-limit."))
                    << '\n';
            }};
}

BoardBatch::Reply BoardBatch::unsolvable(const Puzzle &puzzle, const Witness &witness)
{
    if (witness.weights.empty())
        return {.isUndecided = true};
    return {Exit::Unsolvable, [&puzzle, witness] { return json::unsolvable(puzzle, witness); },
            [&puzzle, witness](QTextStream &out) { out << PlainReport::unsolvable(puzzle, witness); }};
}

BoardBatch::BoardBatch(Arguments &arguments)
    : m_path(arguments.operand()),
      m_options{.chosen = PuzzleOptions::read(arguments),
                .size = arguments.size(u"size"_s),
                .ignoresUnknown = arguments.isSet(u"ignore-unknown"_s)},
      m_wantsJson(arguments.isSet(u"json"_s))
{
    if (const std::optional<QString> lit = arguments.text(u"lit"_s))
        m_options.lit = lit->toStdU32String();
    if (const std::optional<QString> symbols = arguments.text(u"symbols"_s))
        m_options.symbols = symbols->toStdU32String();
    arguments.forbidTogether(u"lit"_s, u"symbols"_s);
    if (arguments.isSet(u"time-limit"_s))
        m_limits.time = arguments.seconds(u"time-limit"_s);
}

Exit BoardBatch::run(const Work &work) const
{
    const auto boards = read();
    if (!boards)
        return Console::refuse(boards.error());
    const bool isAlone = boards->size() == 1;
    for (int number = 1; const BoardText &board : *boards) {
        if (const QString objection = work.objection(board.puzzle); !objection.isEmpty())
            return Console::refuse(isAlone ? objection : tr("Board %1: %2").arg(number).arg(objection));
        ++number;
    }

    const Interrupt interrupt;
    Exit highest = Exit::Done;
    for (std::size_t index = 0; index < boards->size(); ++index) {
        const BoardText &board = (*boards)[index];
        const Reply reply = [&] {
            ProgressLine line(work.name);
            return work.answer(board.puzzle,
                               {.limits = m_limits,
                                .stop = interrupt.token(),
                                .onProgress = [&line](const Progress &progress) { line.show(progress); }});
        }();
        const Exit exit = print(reply.isUndecided ? undecided(interrupt.token().stop_requested()) : reply,
                                board, index, isAlone);
        if (exit == Exit::Refused)
            return exit;
        highest = std::max(highest, exit);
    }
    return highest;
}

tl::expected<std::vector<BoardText>, QString> BoardBatch::read() const
{
    const bool isInput = m_path == u'-';
    const auto withName = [&](const QString &message) {
        return isInput || m_path.isEmpty() ? message : u"%1: %2"_s.arg(m_path, message);
    };
    BoardFile::Text text = isInput ? Console::readInput() : BoardFile::read(m_path);
    if (!text)
        return tl::unexpected(withName(text.error()));
    if (isGameFile(m_path) || BoardFile::holdsGame(*text)) {
        const Stored<GameState> game = decodeGame(text->toUtf8());
        if (!game)
            return tl::unexpected(
                StoredFile::describe(game.error(), isInput ? tr("Standard input") : m_path));
        text = BoardFile::write(game->position());
    }
    return BoardFile::boards(*text, m_options).map_error([&](const ReadError &error) {
        return withName(ReadWording::withAdvice(error, m_options));
    });
}

Exit BoardBatch::print(const Reply &reply, const BoardText &board, std::size_t index, bool isAlone) const
{
    const QString title = isAlone ? QString() : QString::fromStdU32String(board.title);
    if (m_wantsJson)
        return Console::print(json::line(board.puzzle, reply.json(), title), reply.exit);
    return Console::print(
        [&](QTextStream &out) {
            const QString number = QString::number(index + 1);
            if (!isAlone)
                out << (index > 0 ? "\n" : "")
                    << (title.isEmpty() ? tr("Board %1").arg(number) : tr("Board %1: %2").arg(number, title))
                    << '\n';
            reply.plain(out);
        },
        reply.exit);
}

} // namespace flipwise::cli
