#pragma once

#include "app/session/session.h"
#include "ui/widgets/card.h"

namespace flipwise {

/// For a drawing that is unsolvable: a card with the usual slips that would explain it, for the player to
/// choose from.
class Alternatives : public Card
{
    Q_OBJECT

public:
    explicit Alternatives(Session &session);

    /// Changing any one of these cells would make the drawing solvable.
    const std::vector<Cell> &suspects() const { return m_found.suspects; }
    /// The player has asked to see them.
    bool showsSuspects() const { return m_showsSuspects; }
    bool hasNoSuspect() const { return m_puzzle && !m_job.isActive() && suspects().empty(); }

signals:
    /// What it has found, or shows, has changed.
    void found();

private:
    struct Choice
    {
        QString text;
        Puzzle puzzle;
    };

    struct Found
    {
        std::vector<Choice> choices;
        std::vector<Cell> suspects;
    };

    static std::vector<Choice> usualSlips(const Puzzle &puzzle);
    static Found find(const Puzzle &puzzle, const Witness &witness, const SolveOptions &options);
    void follow();
    void offer(Found found);
    QAction *addButton(const QString &text);

    Session &m_session;
    /// The drawing that is being looked into, or has been.
    std::optional<Puzzle> m_puzzle;
    Job m_job;
    Found m_found;
    bool m_showsSuspects = false;
    QLabel *m_text;
    QList<QWidget *> m_buttons;
};

} // namespace flipwise
