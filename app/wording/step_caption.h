#pragma once

#include "solver/methods/walkthrough.h"

#include <QCoreApplication>

namespace flipwise {

/// Words one step's reason, for StepWording. A cell is "wrong" while it differs from the goal, so each
/// sentence holds for every goal. Those of the chase and the sweep state the general rule.
class StepCaption
{
    Q_DECLARE_TR_FUNCTIONS(StepCaption)

public:
    StepCaption(const Walkthrough &walkthrough, const Step &step) : m_walkthrough(walkthrough), m_step(step)
    {}

    QString operator()(reason::PlanMove reason) const;
    QString operator()(reason::Overview reason) const;
    QString operator()(const reason::Argued &reason) const;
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
    /// How many boards the search looked at that lie so many moves from the start.
    int boardsAt(int depth) const { return m_walkthrough.boardsByDepth.at(depth); }

    const Walkthrough &m_walkthrough;
    const Step &m_step;
};

} // namespace flipwise
