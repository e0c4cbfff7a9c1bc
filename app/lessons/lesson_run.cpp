#include "app/lessons/lesson_run.h"

namespace flipwise {

LessonRun::LessonRun(LessonPart part) : m_part(std::move(part))
{
    const Puzzle start = m_part.puzzle.after(m_part.prelude);
    m_attempt = {start, start, m_part.prelude, {}};
    advance();
}

std::vector<Move> LessonRun::moves() const
{
    std::vector<Move> all = m_attempt.earlier;
    all.insert(all.end(), m_attempt.made.begin(), m_attempt.made.end());
    return all;
}

Lead LessonRun::lead() const
{
    if (isDone())
        return Lead::None;
    return std::min(static_cast<Lead>(static_cast<int>(m_part.tasks[m_task].lead) + m_leadsAsked),
                    Lead::Move);
}

void LessonRun::play(Move move)
{
    if (std::ranges::find(m_advice.moves, move) == m_advice.moves.end()) {
        m_mistake = move;
        leadMore();
        return;
    }
    m_mistake.reset();
    m_leadsAsked = 0;
    m_attempt.now.apply(move);
    m_attempt.made.push_back(move);
    advance();
}

void LessonRun::advance()
{
    for (; !isDone(); ++m_task) {
        m_advice = m_part.tasks[m_task].guide(m_attempt);
        if (!m_advice.moves.empty())
            return;
        m_attempt = {position(), position(), moves(), {}};
    }
    m_advice = {};
}

} // namespace flipwise
