#include "app/game/review.h"

#include "solver/solve.h"

namespace flipwise {

namespace {

std::optional<Move> nearestBestMove(const Layout &layout, const Solution &solution, Move made)
{
    if (!solution.isOptimal() || solution.plan.empty())
        return std::nullopt;
    return std::ranges::min(solution.plan, {}, [&, cell = layout.spotOf(made).cell](Move move) {
        const Cell other = layout.spotOf(move).cell;
        return std::abs(other.row - cell.row) + std::abs(other.column - cell.column);
    });
}

/// Carries each position's bounds to the others. A move leads to the next position, and making it once for
/// each other state leads back.
void spreadBounds(std::vector<Distance> &distances, int states)
{
    const auto narrow = [](Distance &known, Distance beside, int stepsThere, int stepsBack) {
        known = {std::max(known.atLeast, beside.atLeast - stepsBack),
                 std::min(known.atMost, beside.atMost + stepsThere)};
    };
    for (std::size_t at = 1; at < distances.size(); ++at)
        narrow(distances[at], distances[at - 1], states - 1, 1);
    for (std::size_t at = distances.size() - 1; at > 0; --at)
        narrow(distances[at - 1], distances[at], 1, states - 1);
}

} // namespace

void Review::begin(const Puzzle &start, const std::vector<Move> &moves, const std::optional<Solution> &par)
{
    const int count = static_cast<int>(moves.size());
    m_findings = {.bestMoves = std::vector<std::optional<Move>>(count)};
    for (int position = 0; position <= count; ++position)
        m_findings.distances.push_back({0, count - position});

    // A position whose move follows a shortest plan needs no search, so the time goes to the detours.
    const auto work = [this, start, moves, par, count, blank = m_findings](JobContext job) {
        constexpr std::chrono::milliseconds allTime(20'000);
        constexpr int reports = 50;
        Findings findings = blank;
        const Budget forReasons({.time = allTime / 4}, job.stopToken());
        Puzzle puzzle = start;
        Solution known = par.value_or(Solution{netPlan(moves, start.states())});
        for (int position = 0; position < count && !job.stopToken().stop_requested(); ++position) {
            SolveOptions options = job.options();
            options.known = known;
            options.limits.time = std::clamp(allTime / count, allTime / 1000, allTime / 10);
            known = solve(puzzle, options).value_or(known);
            findings.distances[position] = {known.lowerBound, std::min(known.count(), count - position)};
            findings.bestMoves[position] = nearestBestMove(start.layout(), known, moves[position]);
            if (known.isOptimal() && !forReasons.isSpent()) {
                findings.reasons[position] = flipwise::whyWasted(
                    {puzzle, known, {moves.begin(), moves.begin() + position}, {}}, moves[position],
                    Budget({.time = allTime / 200, .threads = 1}, job.stopToken()));
            }
            puzzle.apply(moves[position]);
            known = known.after(moves[position], start.states());
            if (position % (count / reports + 1) == 0) {
                findings.progress = (position + 1.0) / count;
                spreadBounds(findings.distances, start.states());
                job.post([this, findings] { take(findings); });
            }
        }
        spreadBounds(findings.distances, start.states());
        return findings;
    };
    m_job = m_jobs.run(JobRunner::Priority::Background, work,
                       [this](Findings findings) { take(std::move(findings)); });
}

std::vector<int> Review::movesJudged(Verdict wanted) const
{
    std::vector<int> moves;
    for (int move = 0; move + 1 < std::ssize(distances()); ++move) {
        if (verdict(move) == wanted)
            moves.push_back(move);
    }
    return moves;
}

void Review::take(Findings findings)
{
    m_findings = std::move(findings);
    emit changed();
}

} // namespace flipwise
