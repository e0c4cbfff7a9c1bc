#include "app/commands/save_commands.h"

#include "app/dialogs/file_chooser.h"
#include "app/formats/board_file.h"
#include "app/storage/record_file.h"
#include "solver/text/board_text.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace flipwise {

namespace {

/// "NAME-2.SUFFIX" beside the file, or with the first higher number that is free.
QString freePathBeside(const QString &path, const QString &suffix)
{
    const QFileInfo file(path);
    for (int number = 2;; ++number) {
        const QString free = file.dir().filePath(
            QStringLiteral("%1-%2.%3").arg(file.completeBaseName(), QString::number(number), suffix));
        if (!QFileInfo::exists(free))
            return free;
    }
}

} // namespace

SaveCommands::SaveCommands(Screens &screens) : m_screens(screens), m_stage(screens.stage())
{
    const Actions &actions = screens.actions();
    connect(actions.saveAs, &QAction::triggered, this, [this] {
        askForPath(
            [this, game = m_screens.current().gameToSave()](const QString &path) { save(game, path); });
    });
    connect(actions.copy, &QAction::triggered, this, [this] {
        copy(BoardFile::write(m_screens.current().puzzle()).toStdString(), tr("Board copied"));
    });
    connect(actions.copyCode, &QAction::triggered, this,
            [this] { copy(shareCode(m_screens.current().puzzleToShare()), tr("Share code copied")); });
}

void SaveCommands::askToRescue(std::function<void()> onRescued)
{
    askForPath([this, onRescued = std::move(onRescued)](const QString &path) {
        if (rescue(path))
            onRescued();
    });
}

void SaveCommands::askForPath(std::function<void(const QString &)> onChosen)
{
    chooseFileToSave(m_stage, tr("Save As"), tr("game"), {{tr("Flipwise game"), gameFileSuffix}},
                     std::move(onChosen));
}

bool SaveCommands::save(const GameState &game, const QString &path)
{
    if (const auto old = readGame(path); !old && QFileInfo(path).size() > 0) {
        m_stage.refuse(StoredFile::describe(old.error(), path) + u' '
                       + tr("Save the game under another name."));
        return false;
    }
    return report(path, writeGame(path, game));
}

bool SaveCommands::rescue(const QString &path)
{
    Session &session = m_screens.session();
    const GameState onShow = m_screens.current().gameToSave();
    if (!save(onShow, path))
        return false;
    for (const GameState &game : session.unsavedGames()) {
        const bool isOnShow = game.start == onShow.start && game.history == onShow.history;
        if (!isOnShow && game.holdsWork() && !save(game, freePathBeside(path, gameFileSuffix)))
            return false;
    }
    if (session.recordBook().isSaved())
        return true;
    const QString recordsPath = freePathBeside(path, recordsFileName);
    return report(recordsPath,
                  StoredFile::writeReadable(recordsPath, encodeRescue(session.recordBook().rescue())));
}

bool SaveCommands::report(const QString &path, const std::optional<QString> &error)
{
    const QString name = QFileInfo(path).fileName();
    if (error)
        m_stage.refuse(tr("%1 could not be saved: %2.").arg(name, *error));
    else
        m_stage.confirm(tr("Saved %1").arg(name));
    return !error;
}

void SaveCommands::copy(const std::string &text, const QString &confirmation)
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    m_stage.confirm(confirmation);
}

} // namespace flipwise
