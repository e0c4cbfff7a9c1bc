#pragma once

#include "app/lessons/lesson.h"

namespace flipwise {

/// One part of a lesson as it is played. A wrong move is not made, so the player can never be lost.
class LessonRun
{
public:
    explicit LessonRun(LessonPart part);

    const LessonPart &part() const { return m_part; }
    const Puzzle &position() const { return m_attempt.now; }
    const Attempt &attempt() const { return m_attempt; }
    /// With the prelude.
    std::vector<Move> moves() const;
    bool isDone() const { return m_task == m_part.tasks.size(); }
    /// That of the task, or the outcome.
    const QString &text() const { return isDone() ? m_part.outcome : m_part.tasks[m_task].text; }
    const Advice &advice() const { return m_advice; }
    Lead lead() const;
    /// The last move, if it was wrong.
    const std::optional<Move> &mistake() const { return m_mistake; }

    /// The move is legal, and the part is not done.
    void play(Move move);
    /// Gives more away about the next move.
    void leadMore() { ++m_leadsAsked; }

private:
    void advance();

    LessonPart m_part;
    std::size_t m_task = 0;
    Attempt m_attempt;
    Advice m_advice;
    std::optional<Move> m_mistake;
    int m_leadsAsked = 0;
};

} // namespace flipwise
