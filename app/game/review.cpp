#include "app/game/review.h"

#include "solver/solve.h"

namespace flipwise {

namespace {

using Report = std::function<void(int position, Distance, std::optional<Move> best)>;

std::optional<Move> nearestBestMove(const Solution &solution, Cell cell)
{
    if (!solution.isOptimal() || solution.plan.empty())
        return std::nullopt;
    return std::ranges::min(solution.plan, {}, [cell](Move move) {
        return std::abs(move.cell.row - cell.row) + std::abs(move.cell.column - cell.column);
    });
}

/// A position whose move follows a shortest plan needs no search, so the time goes to the detours.
void measure(Puzzle puzzle, const std::vector<Move> &moves, Solution known, const std::stop_token &stop,
             const Report &report)
{
    constexpr std::chrono::milliseconds allTime(20'000);
    const int count = static_cast<int>(moves.size());
    const Limits limits{.time = std::clamp(allTime / count, allTime / 1000, allTime / 10)};
    for (int position = 0; position < count && !stop.stop_requested(); ++position) {
        known = *solve(puzzle, {known, limits, stop});
        report(position, Distance::of(known), nearestBestMove(known, moves[position].cell));
        puzzle.apply(moves[position]);
        known = known.after(moves[position], 2);
    }
}

} // namespace

void Review::begin(const Puzzle &start, const std::vector<Move> &moves, const std::optional<Solution> &par)
{
    const int count = static_cast<int>(moves.size());
    m_distances.clear();
    for (int position = 0; position <= count; ++position)
        m_distances.push_back({0, count - position});
    m_bestMoves.assign(count, std::nullopt);
    m_progress = 0;

    const auto work = [=, this, known = par.value_or(Solution{netPlan(moves, 2)})](JobContext job) {
        measure(start, moves, known, job.stopToken(),
                [&](int position, Distance distance, std::optional<Move> best) {
                    job.post([this, position, distance, best] {
                        m_bestMoves[position] = best;
                        learn(position, distance);
                    });
                });
        return true;
    };
    m_job = m_jobs.run(JobRunner::Priority::Urgent, work, [this](bool /*done*/) { emit changed(); });
    emit changed();
}

std::vector<int> Review::movesJudged(Verdict wanted) const
{
    std::vector<int> moves;
    for (int move = 0; move + 1 < std::ssize(m_distances); ++move) {
        if (verdict(move) == wanted)
            moves.push_back(move);
    }
    return moves;
}

void Review::learn(int position, Distance distance)
{
    // Positions that are n moves apart differ by at most n.
    for (int other = 0; other < std::ssize(m_distances); ++other) {
        const int apart = std::abs(other - position);
        Distance &known = m_distances[other];
        known = {std::max(known.atLeast, distance.atLeast - apart),
                 std::min(known.atMost, distance.atMost + apart)};
    }
    // A few times in all is enough: each one redraws the chart.
    const double progress = (position + 1.0) / static_cast<double>(m_distances.size());
    if (progress - m_progress >= 0.02) {
        m_progress = progress;
        emit changed();
    }
}

} // namespace flipwise
