#pragma once

#include "app/screens/screens.h"
#include "solver/text/board_text.h"

class QMimeData;

namespace flipwise {

/// What the command line asks for. It wins over what a file says.
struct RuleChoice
{
    std::optional<Rule> rule;
    std::optional<Goal> goal;
};

/// Boards and games in and out: open, paste, drop, save, copy and export.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(Stage &stage, Session &session, Screens &screens);

    /// For the Game menu.
    QList<QAction *> fileActions() const { return m_fileActions; }
    /// For the Edit menu.
    QList<QAction *> clipboardActions() const { return m_clipboardActions; }

    /// Whatever goes wrong is said above the board, and the game in play stays.
    void open(const QString &path, const RuleChoice &choice = {});
    void take(const QMimeData &data);
    void askToSave(const GameState &game);

private:
    /// A board as text, on its way in.
    struct Incoming
    {
        std::string text;
        /// Empty for pasted text.
        QString fileName;
        RuleChoice choice;
    };

    void openGame(const QString &path, const RuleChoice &choice);
    void openText(const Incoming &incoming, const std::optional<std::string> &lit = {});
    void askWhichIsLit(const Incoming &incoming, const std::array<std::string, 2> &symbols);
    void refuse(const QString &fileName, const QString &reason);
    void save(const GameState &game, const QString &chosenPath);
    void copy(const std::string &text, const QString &confirmation);
    void exportBoard();

    Stage &m_stage;
    Session &m_session;
    Screens &m_screens;
    QList<QAction *> m_fileActions;
    QList<QAction *> m_clipboardActions;
};

} // namespace flipwise
