#include "app/cli/board_batch.h"

#include "app/cli/interrupt.h"
#include "app/cli/json_report.h"
#include "app/cli/plain_report.h"
#include "app/cli/progress_line.h"
#include "app/cli/puzzle_options.h"
#include "app/storage/game_file.h"
#include "app/wording/read_wording.h"

#include <QJsonDocument>

namespace flipwise::cli {

using namespace Qt::StringLiterals;

namespace {

bool holdsSavedGame(const QString &text)
{
    return text.contains(u"flipwise-game")
           && QJsonDocument::fromJson(text.toUtf8())[u"format"] == u"flipwise-game"_s;
}

QString sizeArgument(Size size)
{
    return u"%1x%2"_s.arg(size.rows).arg(size.columns);
}

} // namespace

Syntax BoardBatch::syntax(const QString &description, const QList<QCommandLineOption> &ownOptions)
{
    const QList<QCommandLineOption> reading{
        {u"size"_s, tr("Rows and columns of each board, such as 5x5, where the file leaves that open."),
         tr("SIZE")},
        {u"lit"_s, tr("The symbol of lit cells, where the file leaves that open."), tr("SYMBOL")}};
    const QList<QCommandLineOption> answering{
        {u"time-limit"_s, tr("When to stop searching, for each board: 10 by default, or none for no limit."),
         tr("SECONDS")},
        {u"json"_s, tr("Print one line of JSON for each board.")}};
    return {description, PuzzleOptions::syntax() + reading + ownOptions + answering, tr("FILE"),
            tr("Boards as text, a saved game, or - for standard input. Options win over what it says.")};
}

BoardBatch::Reply BoardBatch::unsolvable(const Puzzle &puzzle, const Witness &witness)
{
    // A stop may come before there is either a plan or a witness.
    if (witness.weights.empty())
        return {Exit::GaveUp, [] { return json::gaveUp(GaveUp{GaveUp::Cause::Stopped}); },
                [](QTextStream &out) {
                    out << tr("Stopped before it was known whether the board can be solved.") << '\n';
                }};
    return {Exit::Unsolvable, [&puzzle, witness] { return json::unsolvable(puzzle, witness); },
            [&puzzle, witness](QTextStream &out) { out << PlainReport::unsolvable(puzzle, witness); }};
}

BoardBatch::BoardBatch(Arguments &arguments)
    : m_path(arguments.operand()),
      m_options{.chosen = PuzzleOptions::read(arguments), .size = arguments.size(u"size"_s)},
      m_wantsJson(arguments.isSet(u"json"_s))
{
    if (const std::optional<QString> lit = arguments.text(u"lit"_s))
        m_options.lit = lit->toStdU32String();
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
        const Exit exit = print(reply, board, index, isAlone);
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
    if (isGameFile(m_path) || holdsSavedGame(*text)) {
        const Stored<GameState> game = decodeGame(text->toUtf8());
        if (!game)
            return tl::unexpected(
                StoredFile::describe(game.error(), isInput ? tr("Standard input") : m_path));
        text = BoardFile::write(game->position());
    }
    return BoardFile::boards(*text, m_options).map_error(withAdvice).map_error(withName);
}

QString BoardBatch::withAdvice(const ReadError &error)
{
    QString message = ReadWording::message(error);
    const QString first = QString::fromStdU32String(error.symbols[0]);
    const QString second = QString::fromStdU32String(error.symbols[1]);
    const auto ifMeant = [&](const QString &option) {
        return tr("%1 If it is meant as it stands, give %2.").arg(message, option);
    };
    switch (error.cause) {
    case ReadError::Cause::WhichIsLit:
        return second.isEmpty() ? tr("%1 Give --lit '%2' for lit, or --lit '' for dark.").arg(message, first)
                                : tr("%1 Choose with --lit '%2' or --lit '%3'.").arg(message, first, second);
    case ReadError::Cause::WhichSize:
        return tr("%1 Choose with --size %2 or --size %3.")
            .arg(message, sizeArgument(error.statedSize), sizeArgument(error.actualSize));
    case ReadError::Cause::Positions:
        return ifMeant(u"--size "_s + sizeArgument(error.actualSize));
    case ReadError::Cause::MoreStates:
        return ifMeant(u"--states %1"_s.arg(error.found));
    default:
        return message;
    }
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
