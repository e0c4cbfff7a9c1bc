#include "app/commands/file_commands.h"

#include "app/dialogs/file_chooser.h"
#include "app/screens/actions.h"
#include "app/screens/editor_screen.h"
#include "app/screens/play_screen.h"
#include "app/storage/board_file.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/read_wording.h"
#include "ui/widgets/labels.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace flipwise {

FileCommands::FileCommands(Screens &screens)
    : m_stage(screens.stage()), m_session(screens.session()), m_screens(screens)
{
    const auto askToOpen = [this] {
        chooseFileToOpen(
            m_stage, tr("Open"),
            {tr("Boards and games") + QStringLiteral(" (*.flipwise *.txt *.csv *.tsv *.json *.md)"),
             tr("All files") + QStringLiteral(" (*)")},
            [this](const QString &path) { open(path); });
    };
    makeAction(this, &m_stage, "open", tr("&Open…"), keysFor(QKeySequence::Open), askToOpen);
    makeAction(this, &m_stage, "paste", tr("&Paste Board"), keysFor(QKeySequence::Paste), [this] {
        if (const QMimeData *data = QGuiApplication::clipboard()->mimeData())
            take(*data);
        else
            take(QMimeData());
    });
}

void FileCommands::open(const QString &path, const RuleChoice &choice)
{
    const QString name = QFileInfo(path).fileName();
    if (isGameFile(path))
        openGame(path, choice);
    else if (const auto text = BoardFile::read(path))
        openText({*text, name, choice});
    else
        refuse(name, text.error());
}

void FileCommands::take(const QMimeData &data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        open(url.toLocalFile());
    else if (const auto text = BoardFile::fromPaste(data.text()))
        openText({*text});
    else
        refuse({}, text.error());
}

void FileCommands::openGame(const QString &path, const RuleChoice &choice)
{
    auto game = readGame(path);
    if (!game) {
        m_stage.refuse(StoredFile::describe(game.error(), path));
        return;
    }
    const Puzzle &start = game->start;
    if (choice.rule.value_or(start.rule()) != start.rule()
        || choice.goal.value_or(start.goal) != start.goal) {
        // Its moves mean nothing under another rule or goal, so only its board is taken.
        openText({writePuzzle(start), QFileInfo(path).fileName(), choice});
        return;
    }
    m_session.open(std::move(*game), QFileInfo(path).completeBaseName());
}

void FileCommands::openText(const Incoming &incoming, const std::optional<std::string> &lit)
{
    const auto text = readBoard(incoming.text, {maxPlayableSide, lit});
    if (!text) {
        if (text.error().cause == ReadError::Cause::WhichIsLit && !lit)
            askWhichIsLit(incoming, text.error().symbols);
        else
            refuse(incoming.fileName, ReadWording::message(text.error()));
        return;
    }

    if (m_screens.get<EditorScreen>().isActive()) {
        const Puzzle &draft = m_session.draft().puzzle();
        m_stage.withdrawRefusal();
        m_session.draft().replace(
            {{text->rule.value_or(draft.rule())}, text->goal.value_or(draft.goal), text->board});
        return;
    }

    const auto &[rule, goal] = incoming.choice;
    const Puzzle puzzle = text->toPuzzle(rule, goal);
    if (!Rules{puzzle.rule()}.fits(puzzle.size())) {
        refuse(incoming.fileName, PuzzleWording::tooSmall(puzzle.rules, puzzle.size()));
        return;
    }
    const QString title = text->title.empty() ? QFileInfo(incoming.fileName).completeBaseName()
                                              : QString::fromStdString(text->title);
    m_session.begin(puzzle, {Origin::Kind::Opened, title});
    if (!(rule || text->rule) || !(goal || text->goal))
        m_screens.get<PlayScreen>().offerRuleChoice();
}

void FileCommands::askWhichIsLit(const Incoming &incoming, const std::array<std::string, 2> &symbols)
{
    auto *question =
        new QMessageBox(QMessageBox::NoIcon, tr("Open"), tr("Which symbol stands for a lit cell?"),
                        QMessageBox::Cancel, &m_stage);
    question->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string &symbol : symbols) {
        const QString name =
            symbol.empty() ? tr("No cell is lit") : withoutMnemonics(QString::fromStdString(symbol));
        connect(question->addButton(name, QMessageBox::AcceptRole), &QPushButton::clicked, this,
                [=, this] { openText(incoming, symbol); });
    }
    question->open();
}

void FileCommands::refuse(const QString &fileName, const QString &reason)
{
    m_stage.refuse(fileName.isEmpty() ? tr("That text was not opened. %1").arg(reason)
                                      : tr("%1 was not opened. %2").arg(fileName, reason));
}

} // namespace flipwise
