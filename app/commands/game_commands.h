#pragma once

#include "app/game/session.h"
#include "solver/generate/generate.h"
#include "ui/panels/stage.h"

class QMenu;

namespace flipwise {

struct Level;

/// The ways to begin a game without a file: new, level, daily, next and recent.
class GameCommands : public QObject
{
    Q_OBJECT

public:
    GameCommands(Stage &stage, Session &session);

    QAction *newGameAction() const { return m_newGame; }
    QAction *levelsAction() const { return m_levels; }
    /// For the Game menu.
    QList<QAction *> startActions() const { return {m_newGame, m_levels, m_dailyPlus, m_dailyTrio}; }
    QAction *recordsAction() const { return m_records; }
    void fillRecent(QMenu &menu);

    /// Goes on with the unfinished game of it, if there is one.
    void playLevel(const Level &level);
    void playDaily(Rule rule, QDate day);
    void playRandom(const Recipe &recipe);
    /// The next level, or another puzzle like this one.
    void playNext();

private:
    void askNewGame();
    void askLevel();
    bool resumeUnfinished(const Origin &origin, Rule rule);
    void makeAndBegin(const Origin &origin, std::function<Generated(const std::stop_token &)> make);

    Stage &m_stage;
    Session &m_session;
    QAction *m_newGame;
    QAction *m_levels;
    QAction *m_dailyPlus;
    QAction *m_dailyTrio;
    QAction *m_records;
    std::optional<Recipe> m_lastRecipe;
    Job m_job;
};

} // namespace flipwise
