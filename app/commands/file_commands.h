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

/// The ways in for boards and games: open, paste and drop.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    explicit FileCommands(Screens &screens);

    /// Whatever goes wrong is said above the board, and the game in play stays.
    void open(const QString &path, const RuleChoice &choice = {});
    void take(const QMimeData &data);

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

    Stage &m_stage;
    Session &m_session;
    Screens &m_screens;
};

} // namespace flipwise
