#include "app/game/plan_search.h"

namespace flipwise {

namespace {
constexpr std::chrono::milliseconds fairTry(900);
constexpr std::size_t positionsRemembered = 32;
} // namespace

PlanSearch::PlanSearch(JobRunner &jobs, JobRunner::Priority priority) : m_jobs(jobs), m_priority(priority)
{
    m_fairTry.setSingleShot(true);
    connect(&m_fairTry, &QTimer::timeout, this, [this] {
        if (isSearching())
            emit changed();
    });
}

void PlanSearch::hold(const Puzzle &puzzle, const std::optional<Solution> &known)
{
    m_puzzle = puzzle;
    m_solution = known;
    m_witness.reset();
    m_previous.reset();
    m_earlier.clear();
    m_fairTry.start(fairTry);
    forgetSearch();
}

void PlanSearch::searchOnce()
{
    if (!m_deadline && !isSettled())
        search(Limits().time, m_priority);
}

void PlanSearch::setPuzzle(const Puzzle &puzzle, const std::optional<Solution> &known)
{
    hold(puzzle, known);
    searchOnce();
}

void PlanSearch::follow(std::span<const Move> moves)
{
    remember();
    for (const Move move : moves)
        m_puzzle.apply(move);
    // No move changes what a witness shows.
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
    forgetSearch();
    searchOnce();
}

void PlanSearch::learn(const Solution &solution)
{
    take(solution);
    if (isSettled())
        m_job.cancel();
}

void PlanSearch::prefer(const Plan &plan)
{
    m_solution = bestOf({plan}, m_solution.value_or(Solution{plan}));
}

void PlanSearch::stop()
{
    m_job.stop();
}

void PlanSearch::keepSearching()
{
    if (canSearchOn()) {
        search(std::nullopt, JobRunner::Priority::Hint);
        emit changed();
    }
}

std::optional<double> PlanSearch::progress() const
{
    if (!isSearching())
        return std::nullopt;
    if (isSearchingOn())
        return m_fraction.value_or(0);
    const std::chrono::duration<double> left = m_deadline->remainingTimeAsDuration();
    return std::max(m_fraction.value_or(0), 1 - left / *Limits().time);
}

bool PlanSearch::isReady() const
{
    return isSettled() || (m_solution && (!isSearching() || !m_fairTry.isActive()));
}

void PlanSearch::forgetSearch()
{
    m_job.cancel();
    m_deadline.reset();
    if (m_puzzle.isSolved())
        m_solution = Solution{};
}

void PlanSearch::search(std::optional<std::chrono::milliseconds> time, JobRunner::Priority priority)
{
    m_fraction.reset();
    m_deadline = time ? QDeadlineTimer(*time) : QDeadlineTimer(QDeadlineTimer::Forever);
    const auto onProgress = [this](const Progress &progress) {
        m_fraction = progress.fraction;
        take(progress.best);
        emit changed();
    };
    const auto work = [puzzle = m_puzzle, known = m_solution, time, onProgress](JobContext job) {
        SolveOptions options = job.options();
        options.known = known;
        options.limits.time = time;
        options.onProgress = [&](const Progress &progress) {
            job.post([onProgress, progress] { onProgress(progress); });
        };
        return solve(puzzle, options);
    };
    const auto onAnswer = [this](const Answer &answer) {
        if (answer)
            take(*answer);
        else if (!isUndecided(answer))
            m_witness = answer.error();
        emit changed();
    };
    m_job = m_jobs.run(priority, work, onAnswer, [this] { emit changed(); });
}

void PlanSearch::take(const Solution &solution)
{
    m_solution = m_solution ? bestOf(*m_solution, solution) : solution;
}

void PlanSearch::remember()
{
    m_previous = m_solution;
    if (!m_solution)
        return;
    m_earlier.emplace_back(m_puzzle.board, *m_solution);
    if (m_earlier.size() > positionsRemembered)
        m_earlier.pop_front();
}

} // namespace flipwise
