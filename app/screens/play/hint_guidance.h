#pragma once

#include "app/game/game.h"
#include "app/game/hint.h"
#include "app/screens/play/guidance.h"

#include <QCoreApplication>

namespace flipwise {

/// Each press of the Hint button leads to the next of these.
enum class HintStep { None, Look, Why, Move };

/// What each step of one hint says, draws and costs.
class HintGuidance
{
    Q_DECLARE_TR_FUNCTIONS(HintGuidance)

public:
    /// Good until the game's position changes. Where par is lost, the first two steps are about that, unless
    /// the player `playsOn` in spite of it.
    HintGuidance(const Game &game, Hint hint, bool playsOn);

    const Hint &hint() const { return m_hint; }
    bool isAboutLostPar() const { return m_isAboutLostPar; }
    /// A step that has no reason to give is free.
    Help helpOf(HintStep step) const;
    /// `lowerBound` is what is proved of the moves to go.
    Guidance guidanceAt(HintStep step, int lowerBound) const;
    /// The moves that its reason rules out on the way.
    std::vector<Move> ruledOut() const;

    /// Adds why a move was wasted, if that can be said. `before` is the position before it.
    static void addWaste(Guidance &guidance, const Waste &waste, const Puzzle &before);
    /// The same while the board shows a later position.
    static void addPastWaste(Guidance &guidance, const Waste &waste, const Puzzle &before);
    /// Adds how many moves are left, and how sure that is.
    static void addDistance(Info &info, int moves, int lowerBound);

private:
    Guidance look() const;
    Guidance why() const;
    Guidance whyNot() const;
    Guidance move(int lowerBound) const;
    Guidance lostPar(HintStep step) const;
    QString lostParHeading() const;

    const Game &m_game;
    Hint m_hint;
    bool m_isAboutLostPar;
};

} // namespace flipwise
