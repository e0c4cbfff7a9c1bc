#pragma once

#include "app/screens/hint_presenter.h"
#include "app/screens/rule_bar.h"

namespace flipwise {

class ResultCard;
class Settings;
class StatRow;

/// Playing a game.
class PlayScreen : public Screen
{
    Q_OBJECT

public:
    /// The window's own actions, which get a button here too.
    struct SharedActions
    {
        QAction *undo;
        QAction *redo;
        QAction *newGame;
        QAction *levels;
    };

    PlayScreen(Stage &stage, Session &session, const Settings &settings, const SharedActions &shared);

    QUndoStack *undoStack() override { return &m_game.undoStack(); }
    // For the menus.
    QList<QAction *> hintActions() const
    {
        return {m_help.hintAction(), m_help.allMovesAction(), m_help.coachAction()};
    }
    QList<QAction *> studyActions() const { return {m_solution, m_review, m_quietPatterns}; }
    QAction *restartAction() const { return m_restart; }
    void offerRuleChoice() { m_ruleBar.offer(); }

signals:
    void solutionWanted();
    void reviewWanted();
    void quietPatternsWanted();
    void editWanted();
    void nextPuzzleWanted();

protected:
    void present() override;
    void entered() override;
    void left() override;

private:
    void buildPanel(const SharedActions &shared);
    void presentActions();
    void presentStats();
    void announceMove();

    Session &m_session;
    Game &m_game;
    const Settings &m_settings;
    HintPresenter m_help;
    RuleBar m_ruleBar;

    QAction *m_solution;
    QAction *m_review;
    QAction *m_quietPatterns;
    QAction *m_restart;
    QAction *m_next;
    QAction *m_again;
    QAction *m_wayBack;
    QAction *m_otherGoal;
    QAction *m_mend;

    StatRow *m_stats = nullptr;
    QWidget *m_helped = nullptr;
    QWidget *m_levelsButton = nullptr;
    InfoCard *m_lesson = nullptr;
    ResultCard *m_result = nullptr;
    QList<QWidget *> m_whilePlaying;
    QList<QWidget *> m_onceWon;
    QTimer m_tick;
};

} // namespace flipwise
