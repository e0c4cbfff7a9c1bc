#include "app/game/hint_service.h"

namespace flipwise {

namespace {
constexpr std::chrono::milliseconds fairTry(900);
constexpr std::size_t positionsRemembered = 32;
} // namespace

HintService::HintService(JobRunner &jobs) : m_jobs(jobs)
{
    m_fairTry.setSingleShot(true);
    connect(&m_fairTry, &QTimer::timeout, this, &HintService::changed);
}

void HintService::setPuzzle(const Puzzle &puzzle, const std::optional<Solution> &known)
{
    m_puzzle = puzzle;
    m_solution = known;
    m_witness.reset();
    m_previous.reset();
    m_earlier.clear();
    m_fairTry.start(fairTry);
    search({});
}

void HintService::follow(std::span<const Move> moves)
{
    remember();
    m_puzzle = m_puzzle.after(moves);
    if (m_solution) {
        const int before = m_solution->count();
        m_solution = m_solution->after(moves, m_puzzle.states());
        for (const auto &[board, solution] : m_earlier) {
            if (board == m_puzzle.board)
                take(solution);
        }
        if (m_solution->count() >= before)
            m_fairTry.start(fairTry);
    }
    search({});
}

void HintService::stop()
{
    m_job.stop();
}

void HintService::keepSearching()
{
    if (canSearchOn())
        search({.time = std::nullopt});
}

std::optional<double> HintService::progress() const
{
    if (!isSearching())
        return std::nullopt;
    if (m_deadline.isForever())
        return m_fraction.value_or(0);
    const std::chrono::duration<double> left = m_deadline.remainingTimeAsDuration();
    return std::max(m_fraction.value_or(0), 1 - left / *Limits().time);
}

bool HintService::isReady() const
{
    return m_witness || (m_solution && (m_solution->isOptimal() || !isSearching() || !m_fairTry.isActive()));
}

void HintService::search(const Limits &limits)
{
    m_job.cancel();
    m_fraction.reset();
    if (m_puzzle.isSolved())
        m_solution = Solution{};
    m_deadline = limits.time ? QDeadlineTimer(*limits.time) : QDeadlineTimer::Forever;
    // No move changes what a witness shows.
    if (!m_witness && !(m_solution && m_solution->isOptimal())) {
        const auto onProgress = [this](const Progress &progress) {
            m_fraction = progress.fraction;
            take(progress.best);
            emit changed();
        };
        const auto work = [puzzle = m_puzzle, known = m_solution, limits, onProgress](JobContext job) {
            return solve(puzzle, {known, limits, job.stopToken(), [&](const Progress &progress) {
                                      job.post([onProgress, progress] { onProgress(progress); });
                                  }});
        };
        m_job = m_jobs.run(JobRunner::Priority::Hint, work, [this](const Answer &answer) {
            if (answer)
                take(*answer);
            else
                m_witness = answer.error();
            emit changed();
        });
    }
    emit changed();
}

void HintService::take(const Solution &solution)
{
    m_solution = m_solution ? bestOf(*m_solution, solution) : solution;
}

void HintService::remember()
{
    m_previous = m_solution;
    if (!m_solution)
        return;
    m_earlier.emplace_back(m_puzzle.board, *m_solution);
    if (m_earlier.size() > positionsRemembered)
        m_earlier.pop_front();
}

} // namespace flipwise
