#pragma once

#include "app/screens/play/hint_presenter.h"
#include "app/screens/play/rule_bar.h"

class QLabel;

namespace flipwise {

class ResultCard;
class StatRow;

/// Playing a game.
class PlayScreen : public Screen
{
    Q_OBJECT

public:
    explicit PlayScreen(Screens &screens);

    /// What is worth sharing of a game is its puzzle, not how far the player has come.
    const Puzzle &puzzleToShare() const override { return m_game.start(); }
    Undoable *undoable() override { return &m_game; }
    bool plays(const Game & /*game*/) const override { return true; }

    void offerRuleChoice() { m_ruleBar.offer(); }

protected:
    void present() override;
    void follow(const Change &change) override;
    void left() override;

private:
    void buildPanel();
    void showSolution();
    void playNext();
    void presentActions();
    void presentStats();
    void announceMove();

    Session &m_session;
    Game &m_game;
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
    QLabel *m_helped = nullptr;
    QWidget *m_levelsButton = nullptr;
    InfoCard *m_lesson = nullptr;
    ResultCard *m_result = nullptr;
    QList<QWidget *> m_whilePlaying;
    QList<QWidget *> m_onceWon;
    QTimer m_tick;
};

} // namespace flipwise
