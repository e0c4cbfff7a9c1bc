#pragma once

#include "app/game/verdict.h"
#include "app/game/waste.h"
#include "app/screens/play/guidance.h"
#include "app/screens/screen.h"

namespace flipwise {

/// The help that stays on from move to move: a verdict on each, and all the moves that are left.
class Coach : public QObject
{
    Q_OBJECT

public:
    Coach(Screen &screen, Session &session);

    bool isOn() const { return m_allMoves->isChecked() || m_verdicts->isChecked(); }
    /// Nothing while it is off, or has no plan yet.
    std::optional<Guidance> guidance() const;
    /// All the moves that are left, if the player has asked for them.
    Marks marks() const;

    void follow(const Change &change);
    /// Enables its actions, and prices them.
    void present();

private:
    void onToggled();
    void adoptSolution();
    std::optional<Verdict> verdict() const;
    void findWaste();

    Screen &m_screen;
    Session &m_session;
    const Game &m_game;
    const HintService &m_hints;
    QAction *m_allMoves;
    QAction *m_verdicts;

    /// A better plan replaces it only when that moves no mark under the player's eyes.
    std::optional<Solution> m_shown;
    int m_moveCount = 0;
    /// Whether the last change was one move forwards.
    bool m_judgesLastMove = false;
    Job m_explaining;
    std::optional<Waste> m_waste;
};

} // namespace flipwise
