#include "solver/search/search.h"

namespace flipwise {

namespace {
constexpr std::chrono::milliseconds reportInterval(100);
}

Search::Search(const SolveOptions &options)
    : m_budget(options.limits, options.stop),
      m_onProgress(options.onProgress),
      m_progress{options.known.value_or(Solution{})},
      m_hasPlan(options.known.has_value())
{}

void Search::stopAtBound(int bound, std::stop_source source)
{
    m_boundToStopAt = bound;
    m_stopAtBound = std::move(source);
}

void Search::offer(Plan plan, int bound)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_hasPlan || plan.size() < m_progress.best.plan.size())
        m_progress.best.plan = std::move(plan);
    m_hasPlan = true;
    keepBound(bound);
    report();
}

void Search::raiseBound(int bound)
{
    const std::scoped_lock lock(m_mutex);
    keepBound(bound);
    report();
}

void Search::setFraction(double fraction)
{
    const std::scoped_lock lock(m_mutex);
    m_progress.fraction = fraction;
    report();
}

void Search::remind()
{
    const std::scoped_lock lock(m_mutex);
    report();
}

bool Search::hasPlan() const
{
    const std::scoped_lock lock(m_mutex);
    return m_hasPlan;
}

bool Search::isProved() const
{
    const std::scoped_lock lock(m_mutex);
    return m_hasPlan && m_progress.best.isOptimal();
}

Solution Search::best() const
{
    const std::scoped_lock lock(m_mutex);
    return m_progress.best;
}

void Search::keepBound(int bound)
{
    m_progress.best.lowerBound = std::max(m_progress.best.lowerBound, bound);
    if (bound >= m_boundToStopAt)
        m_stopAtBound.request_stop();
}

void Search::report()
{
    if (!m_onProgress || !m_hasPlan)
        return;
    const auto now = Budget::Clock::now();
    if (now < m_nextReport)
        return;
    m_nextReport = now + reportInterval;
    m_onProgress(m_progress);
}

} // namespace flipwise
