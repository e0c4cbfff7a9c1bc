#pragma once

#include "app/screens/play/play_panel.h"
#include "app/screens/play/rule_bar.h"

namespace flipwise {

/// Playing a game.
class PlayScreen : public Screen
{
    Q_OBJECT

public:
    explicit PlayScreen(Screens &screens);

    /// What is worth sharing of a game is its puzzle, not how far the player has come.
    const Puzzle &puzzleToShare() const override { return m_game.start(); }
    Undoable *undoable() override { return &m_game; }

    void offerRuleChoice() { m_ruleBar.offer(); }

protected:
    void present() override;
    void follow(const Change &change) override;
    void left() override;

private:
    void buildPanel();
    void listenToBoard();
    void playNext();
    void toggleCrosses(const std::vector<Move> &moves);
    void onMoveRefused(Cell cell);
    void presentBoard();
    void presentActions();
    void announceMove();

    Session &m_session;
    Game &m_game;
    Hinter m_hinter;
    HintView m_hintView;
    PlayPanel m_panel;
    RuleBar m_ruleBar;

    QAction *m_solution;
    QAction *m_review;
    QAction *m_restart;
    QAction *m_next;
    QAction *m_again;
    QAction *m_wayBack;
    QAction *m_otherGoal;
    QAction *m_mend;
    /// Enter on the board, which takes no move once it is solved.
    QAction *m_enter = nullptr;
    /// Runs after each Enter, so that one too many does not skip the result of the win.
    QTimer m_enterRest;

    QWidget *m_solutionButton = nullptr;
    QList<QWidget *> m_onceWon;
};

} // namespace flipwise
