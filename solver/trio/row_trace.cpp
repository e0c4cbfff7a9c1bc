#include "solver/trio/row_trace.h"

#include <limits>

namespace flipwise::trio {

namespace {

/// The best way found to one node and carry, on the way back through a row.
struct Trail
{
    int cost = std::numeric_limits<int>::max();
    /// The node that it came from.
    std::size_t node = 0;
    Play play;
};

using Trails = std::vector<std::array<Trail, carryCount>>;

/// From the trails after a step, those before it.
Trails stepBack(const Trails &after, const Level &level, const SquareCosts &costs, unsigned left,
                std::size_t nodesBefore)
{
    Trails before(nodesBefore);
    for (std::size_t node = 0; node < level.size(); ++node) {
        for (Carry carry = 0; carry < carryCount; ++carry) {
            const int soFar = after[node][carry].cost;
            for (unsigned choice = 0; choice < 2 * carryCount && soFar != Trail().cost; ++choice) {
                const Play play{choice / 2, carry, choice % 2, left};
                const Edge edge = level[node].edges[play.taken];
                const Excess cost = costs.forwards[play.taken][left][play.before ^ carry][carry];
                Trail &trail = before[edge.to][play.before];
                if (edge.cost != unreachable && cost != unreachable && soFar + edge.cost + cost < trail.cost)
                    trail = {soFar + edge.cost + cost, node, play};
            }
        }
    }
    return before;
}

} // namespace

bool traceRow(const Crossing &crossing, const Diagram &old, std::vector<bool> &wrong, SquarePlan &plan)
{
    const int steps = crossing.stepCount();
    std::vector<Trails> trails(steps + 1, Trails(1));
    trails[steps][0][0].cost = 0;
    for (int step = steps - 1; step >= 0; --step) {
        trails[step] = stepBack(trails[step + 1], old.levels[steps - 1 - step], crossing.costsAt(step),
                                wrong[step], old.nodesAt(steps - step));
    }
    Trail trail = trails[0][0][0];
    if (trail.cost == Trail().cost)
        return false;
    for (int step = 0; step < steps; ++step) {
        crossing.record(step, trail.play, plan);
        wrong[steps - 1 - step] = trail.play.taken != 0;
        trail = trails[step + 1][trail.node][trail.play.after];
    }
    return true;
}

} // namespace flipwise::trio
