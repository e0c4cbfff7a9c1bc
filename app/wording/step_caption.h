#pragma once

#include "solver/methods/walkthrough.h"

#include <QCoreApplication>

namespace flipwise {

/// Words one step's reason, for StepWording. It says "dark" and "lit", as the player sees them, so most
/// sentences come once for each goal. Those of the chase and the sweep state the general rule.
class StepCaption
{
    Q_DECLARE_TR_FUNCTIONS(StepCaption)

public:
    StepCaption(const Walkthrough &walkthrough, const Step &step) : m_walkthrough(walkthrough), m_step(step)
    {}

    QString operator()(reason::PlanMove reason) const;
    QString operator()(reason::TapBelow reason) const;
    QString operator()(reason::ReadLastRow reason) const;
    QString operator()(reason::LookUp reason) const;
    QString operator()(reason::TapTop reason) const;
    QString operator()(reason::StartRows reason) const;
    QString operator()(reason::PairInRow reason) const;
    QString operator()(reason::StartColumns reason) const;
    QString operator()(reason::TapBeside reason) const;
    QString operator()(reason::PairInColumn reason) const;
    QString operator()(reason::ReadLastSquare reason) const;
    QString operator()(reason::LeaveOut reason) const;
    QString operator()(reason::NoteWrong reason) const;
    QString operator()(reason::TapNoted reason) const;
    QString operator()(reason::BestBranch reason) const;
    QString operator()(reason::NextLayer reason) const;

private:
    static QString both(const QString &first, const QString &second);
    bool darkIsWrong() const { return m_walkthrough.puzzle.goal == Goal::On; }

    const Walkthrough &m_walkthrough;
    const Step &m_step;
};

} // namespace flipwise
