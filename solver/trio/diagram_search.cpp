#include "solver/trio/diagram_search.h"

#include <algorithm>
#include <limits>

namespace flipwise::trio {

namespace {

/// The best way found to one node and carry, on the way back through a row.
struct Route
{
    int cost = std::numeric_limits<int>::max();
    /// The node that it came from.
    std::size_t node = 0;
    Play play;
};

using Routes = std::vector<std::array<Route, carryCount>>;

/// From the routes after a step, those before it.
Routes stepBack(const Routes &after, const Level &level, const SquareCosts &costs, unsigned left,
                std::size_t nodesBefore)
{
    Routes before(nodesBefore);
    for (std::size_t node = 0; node < level.size(); ++node) {
        for (Carry carry = 0; carry < carryCount; ++carry) {
            const int soFar = after[node][carry].cost;
            for (unsigned choice = 0; choice < 2 * carryCount && soFar != Route().cost; ++choice) {
                const Play play{choice / 2, carry, choice % 2, left};
                const Edge edge = level[node].edges[play.taken];
                const Excess cost = costs.forwards[play.taken][left][play.before ^ carry][carry];
                Route &route = before[edge.to][play.before];
                if (edge.cost != unreachable && cost != unreachable && soFar + edge.cost + cost < route.cost)
                    route = {soFar + edge.cost + cost, node, play};
            }
        }
    }
    return before;
}

/// The way back over one row. `wrong` says, by level, which cells of the new row are to be left wrong. It
/// fills in the squares that do so most cheaply, by the old row's diagram, and changes `wrong` to the state
/// of the old row that they start from. Returns false if there are none.
bool traceRow(const Crossing &crossing, const Diagram &old, std::vector<bool> &wrong, SquarePlan &plan)
{
    const int steps = crossing.stepCount();
    std::vector<Routes> routes(steps + 1, Routes(1));
    routes[steps][0][0].cost = 0;
    for (int step = steps - 1; step >= 0; --step) {
        routes[step] = stepBack(routes[step + 1], old.levels[steps - 1 - step], crossing.costsAt(step),
                                wrong[step], old.nodesAt(steps - step));
    }
    Route route = routes[0][0][0];
    if (route.cost == Route().cost)
        return false;
    for (int step = 0; step < steps; ++step) {
        crossing.record(step, route.play, plan);
        wrong[steps - 1 - step] = route.play.taken != 0;
        route = routes[step + 1][route.node][route.play.after];
    }
    return true;
}

/// Rounds that all smoothed alike would soon repeat themselves.
constexpr std::array losses{1.5e-3F, 2e-3F, 1.5e-3F, 3e-3F, 2e-3F, 4e-3F, 2.5e-3F, 6e-3F};
/// Where too many states tie for a sharp pass, it smooths for this long before it tries again.
constexpr int rowsToRecover = 6;
/// For the diagrams of both sides. They are broad in a few places at most.
constexpr std::size_t ampleBytesPerCell = std::size_t{12} << 10U;

std::size_t bytesOf(const Diagram &diagram)
{
    std::size_t bytes = 0;
    for (const Level &level : diagram.levels)
        bytes += level.size() * sizeof(Node) + 2 * sizeof(Level);
    return bytes;
}

/// The guide that knows nothing: every state costs the same.
Diagram blindGuide(int columns)
{
    return {std::vector(columns + 1, Level{{.edges = {{{0, 0}, {0, 0}}}}})};
}

/// Turns the other side's diagram of a row into one by the cells that this side leaves wrong, which are those
/// that the other side must flip.
Diagram asGuide(Diagram diagram, const Field &field, int row)
{
    for (int level = 0; level < std::ssize(diagram.levels); ++level) {
        const bool isWrong = isWrongAt(field, row, level);
        // If both sides flip a cell that was right, each has counted it as made wrong.
        diagram.offset -= !isWrong;
        for (auto &[edges, share] : diagram.levels[level]) {
            if (isWrong)
                std::swap(edges[0], edges[1]);
            else if (edges[0].cost != unreachable)
                ++edges[0].cost;
        }
    }
    return diagram;
}

} // namespace

DiagramSearch::DiagramSearch(const Field &field, std::size_t bytes, const Budget &budget,
                             BoundCallback onBound)
    : m_field(field),
      m_budget(budget),
      m_rows(field.size().rows),
      m_wrongCount(field.wrong().litCount()),
      m_onBound(std::move(onBound)),
      m_freeBytes(std::min(bytes / 2, field.size().cellCount() * ampleBytesPerCell)),
      m_top(sideFrom(true)),
      m_bottom(sideFrom(false)),
      m_crosser(bytes - m_freeBytes, budget)
{}

void DiagramSearch::extend(std::size_t mostNodes)
{
    JoinOptions options{Joining::Exact, mostNodes};
    while (!isExact() && advance(m_top, m_top.exactCount, options))
        ++m_top.exactCount;
    while (!isExact() && advance(m_bottom, m_bottom.exactCount, options))
        ++m_bottom.exactCount;
}

bool DiagramSearch::isExact() const
{
    return m_top.exactCount + m_bottom.exactCount >= m_rows;
}

std::optional<SquarePlan> DiagramSearch::playRound(std::size_t mostNodes)
{
    const float loss = losses[m_round++ % losses.size()];
    // A gain leaves many ties, which smoothing breaks. Without one, it is the ties that smoothing adds that
    // hinder.
    const Joining upwards = m_idleRounds % 3 == 0 ? Joining::Smooth : Joining::Sharp;
    const int before = m_bound;
    const bool isDone = pass(m_bottom, m_rows - m_top.exactCount, {upwards, mostNodes, loss})
                        && pass(m_top, m_rows, {Joining::Sharp, mostNodes, loss});
    m_idleRounds = m_bound > before ? 0 : m_idleRounds + 1;
    return isDone ? trace() : std::nullopt;
}

bool DiagramSearch::pass(Side &side, int end, JoinOptions options)
{
    const Joining wanted = options.joining;
    int rowsGivenWay = 0;
    for (int index = side.exactCount; index < end; ++index) {
        if (oppositeOf(side).diagrams[m_rows - 1 - index].levels.empty())
            options.joining = Joining::Blind;
        else if (options.joining != Joining::Smooth || ++rowsGivenWay % rowsToRecover == 0)
            options.joining = wanted;
        if (!advance(side, index, options))
            return false;
    }
    return true;
}

DiagramSearch::Side DiagramSearch::sideFrom(bool isTop) const
{
    Side side{isTop, std::vector<Diagram>(m_rows)};
    // Before any square is played, a row has just one state.
    for (int level = 0; level <= m_field.size().columns; ++level)
        side.diagrams[0].levels.emplace_back(1)[0].edges[isWrongAt(m_field, side.rowAt(0), level)].cost = 0;
    return side;
}

Crossing DiagramSearch::crossingTo(const Side &side, int index) const
{
    return {m_field, side.rowAt(index - 1), side.rowAt(index)};
}

bool DiagramSearch::advance(Side &side, int index, JoinOptions &options)
{
    const bool isGuided = options.joining == Joining::Smooth || options.joining == Joining::Sharp;
    const Diagram guide =
        isGuided ? asGuide(oppositeOf(side).diagrams[m_rows - 1 - index], m_field, side.rowAt(index))
                 : blindGuide(m_field.size().columns);
    const Crossing crossing = crossingTo(side, index);
    const std::optional<int> excess = m_crosser.lookAhead(crossing, side.diagrams[index - 1], guide);
    if (excess && isGuided)
        m_bound = std::max(m_bound, m_wrongCount + 2 * *excess);
    if (!excess || !m_onBound(m_bound))
        return false;
    if (index == m_rows - 1)
        return true;
    std::optional<Diagram> diagram = m_crosser.cross(options);
    return diagram && keep(std::move(*diagram), side.diagrams[index]);
}

bool DiagramSearch::keep(Diagram diagram, Diagram &place)
{
    const std::size_t room = m_freeBytes + bytesOf(place);
    if (bytesOf(diagram) > room)
        return false;
    m_freeBytes = room - bytesOf(diagram);
    place = std::move(diagram);
    return true;
}

std::optional<SquarePlan> DiagramSearch::trace() const
{
    SquarePlan plan(m_field.size());
    std::vector<bool> wrong(m_field.size().columns + 1);
    for (int index = m_rows - 1; index > 0; --index) {
        if (m_budget.isSpent() || !traceRow(crossingTo(m_top, index), m_top.diagrams[index - 1], wrong, plan))
            return std::nullopt;
    }
    return plan;
}

} // namespace flipwise::trio
