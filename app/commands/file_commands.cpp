#include "app/commands/file_commands.h"

#include "app/dialogs/file_chooser.h"
#include "app/dialogs/sheet_export.h"
#include "app/game/level_progress.h"
#include "app/screens/actions.h"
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

FileCommands::FileCommands(Stage &stage, Session &session, Screens &screens)
    : m_stage(stage), m_session(session), m_screens(screens)
{
    const auto askToOpen = [this] {
        chooseFileToOpen(
            m_stage, tr("Open"),
            {tr("Boards and games") + QStringLiteral(" (*.flipwise *.txt *.csv *.tsv *.json *.md)"),
             tr("All files") + QStringLiteral(" (*)")},
            [this](const QString &path) { open(path); });
    };
    m_fileActions = {
        makeAction(this, &stage, "open", tr("&Open…"), keysFor(QKeySequence::Open), askToOpen),
        makeAction(
            this, &stage, "saveAs", tr("&Save As…"),
            keysFor(QKeySequence::Save, keysFor(QKeySequence::SaveAs, {Qt::CTRL | Qt::SHIFT | Qt::Key_S})),
            [this] {
                askToSave(m_screens.showsDraft()
                              ? GameState{m_screens.editor().draft().puzzle(), {Origin::Kind::Drawn}}
                              : m_session.game().state());
            }),
        makeAction(this, &stage, "exportBoard", tr("E&xport Board…"), {}, [this] { exportBoard(); }),
    };
    m_clipboardActions = {
        makeAction(this, &stage, "copy", tr("&Copy as Text"), keysFor(QKeySequence::Copy),
                   [this] { copy(writePuzzle(m_stage.board()->puzzle()), tr("Board copied")); }),
        makeAction(this, &stage, "copyCode", tr("Copy &Share Code"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                   [this] {
                       // What is worth sharing of a game is its puzzle, not how far the player has come.
                       copy(shareCode(m_screens.play().isActive() ? m_session.game().start()
                                                                  : m_stage.board()->puzzle()),
                            tr("Share code copied"));
                   }),
        makeAction(this, &stage, "paste", tr("&Paste Board"), keysFor(QKeySequence::Paste),
                   [this] {
                       const QMimeData *data = QGuiApplication::clipboard()->mimeData();
                       if (data)
                           take(*data);
                       else
                           take(QMimeData());
                   }),
    };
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
    const Level *level = levelOf(game->origin);
    if (game->origin.kind == Origin::Kind::Level && (!level || level->puzzle != start))
        game->origin = {Origin::Kind::Opened, QFileInfo(path).completeBaseName()};
    m_session.open(std::move(*game));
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

    if (EditorScreen &editor = m_screens.editor(); editor.isActive()) {
        const Puzzle &draft = editor.draft().puzzle();
        m_stage.withdrawRefusal();
        editor.draft().set(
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
        m_screens.play().offerRuleChoice();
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

void FileCommands::askToSave(const GameState &game)
{
    chooseFileToSave(m_stage, tr("Save As"), tr("game"), {{tr("Flipwise game"), gameFileSuffix}},
                     [this, game](const QString &path) { save(game, path); });
}

void FileCommands::save(const GameState &game, const QString &chosenPath)
{
    // Only the suffix tells a game from a board when it is opened.
    const QString path = isGameFile(chosenPath) ? chosenPath : chosenPath + u'.' + gameFileSuffix;
    const QString name = QFileInfo(path).fileName();
    if (QFileInfo::exists(path)) {
        if (path != chosenPath) {
            m_stage.refuse(tr("%1 exists already. Choose it by its full name to replace it.").arg(name));
            return;
        }
        if (const auto old = readGame(path); !old && QFileInfo(path).size() > 0) {
            m_stage.refuse(StoredFile::describe(old.error(), path) + u' '
                           + tr("Save the game under another name."));
            return;
        }
    }
    if (const auto error = StoredFile::write(path, encodeGame(game)))
        m_stage.refuse(tr("%1 could not be saved: %2.").arg(name, *error));
    else
        m_stage.confirm(tr("Saved %1").arg(name));
}

void FileCommands::copy(const std::string &text, const QString &confirmation)
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    m_stage.confirm(confirmation);
}

void FileCommands::exportBoard()
{
    const Puzzle &puzzle = m_stage.board()->puzzle();
    SheetExport::ask(m_stage, m_session.jobs(),
                     {m_screens.current().title(), PuzzleWording::summary(puzzle), {{puzzle}}}, tr("board"));
}

} // namespace flipwise
