#pragma once

#include "app/screens/screens.h"

namespace flipwise {

/// The ways out for the active screen's game or puzzle: save and copy.
class SaveCommands : public QObject
{
    Q_OBJECT

public:
    explicit SaveCommands(Screens &screens);

    /// For when the data folder cannot be written. It asks for one file, and writes there and beside it all
    /// that is only in memory: games, drawings and records.
    void askToRescue(std::function<void()> onRescued);

private:
    void askForPath(std::function<void(const QString &)> onChosen);
    bool save(const GameState &game, const QString &path);
    bool rescue(const QString &path);
    bool report(const QString &path, const std::optional<QString> &error);
    void copy(const std::string &text, const QString &confirmation);

    Screens &m_screens;
    Stage &m_stage;
};

} // namespace flipwise
