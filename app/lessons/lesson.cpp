#include "app/lessons/lesson.h"

namespace flipwise {

LessonRun::LessonRun(LessonPart part) : m_part(std::move(part))
{
    const Puzzle start = m_part.puzzle.after(m_part.prelude);
    m_attempt = {start, start, m_part.prelude, {}, m_part.crossed};
    advance();
}

std::vector<Move> LessonRun::moves() const
{
    std::vector<Move> all = m_attempt.earlier;
    all.insert(all.end(), m_attempt.made.begin(), m_attempt.made.end());
    return all;
}

void LessonRun::answer(Act act)
{
    if (std::ranges::count(m_exercise.answers, act) == 0) {
        // Whoever has a clue already gets a second try before the next.
        if (std::exchange(m_mistake, act) || !clue())
            nextClue();
        return;
    }
    m_mistake.reset();
    if (act.plays)
        m_attempt.now.apply(act.move);
    (act.plays ? m_attempt.made : m_attempt.crossed).push_back(act.move);
    advance();
}

void LessonRun::advance()
{
    for (; !isDone(); ++m_task) {
        m_exercise = m_part.tasks[m_task].exerciseFor(m_attempt);
        m_clues = m_part.tasks[m_task].freeClues;
        if (!m_exercise.answers.empty())
            return;
        m_attempt = {position(), position(), moves(), {}, m_attempt.crossed};
    }
    m_exercise = {};
    m_clues = 0;
}

} // namespace flipwise
