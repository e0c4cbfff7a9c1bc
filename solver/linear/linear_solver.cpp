#include "solver/linear/linear_solver.h"

#include "solver/linear/factor_search.h"
#include "solver/linear/frontier.h"

#include <numeric>

namespace flipwise::linear {

namespace {

/// The search for the fewest moves in one part of a puzzle.
class PartSearch
{
public:
    /// Starts from any solution for the missing advances.
    PartSearch(const System &system, const Digits &missing, Digits solution, const Budget &budget)
        : m_system(system), m_budget(budget), m_missing(missing), m_best(std::move(solution))
    {
        const std::vector<int> orders = system.quietOrders();
        for (const int order : orders)
            m_bits += bitsOf(order);
        raiseBound(m_bits == 0 ? m_best.sum()
                               : (missing.sum() + equations().largestMove - 1) / equations().largestMove);
        std::vector<int> longestSteps(equations().cellCount, 1);
        std::size_t changeCount = 0;
        for (const std::vector<CellChange> &changes : equations().changes) {
            changeCount += changes.size();
            for (const CellChange change : changes)
                longestSteps[change.cell] = std::max(longestSteps[change.cell], change.step);
        }
        m_isLocal = 8 * changeCount <= equations().changes.size() * equations().cellCount;
        for (int cell = 0; cell < missing.size(); ++cell)
            m_bound = std::max(m_bound, (missing[cell] + longestSteps[cell] - 1) / longestSteps[cell]);

        const bool fitsMemory =
            !system.listsAllQuietPatterns()
            || 4 * orders.size() * (equations().moveCount() + equations().cellCount) <= budget.tableBytes();
        if (isProved() || (m_bits > instantBits && (budget.isSpent() || !fitsMemory)))
            return;

        const Budget unlimited = Budget::unlimited();
        const Budget &allowed = m_bits > instantBits ? budget : unlimited;
        std::vector<Pattern> patterns = system.quietPatterns(allowed);
        if (allowed.isSpent())
            return;
        m_lengthStep = lengthStep(system, patterns);
        raiseBound(m_bound);

        if (m_bits > instantBits && !equations().hasHelpers())
            m_frontier = Frontier::over(equations(), indexesBelow(equations().moveCount()), m_missing);
        // Where moves act nearby and most are free, as in Trio, the frontier does far better than the
        // factors.
        const bool isFrontierOnly = m_isLocal && !equations().hasHelpers() && m_bits > instantBits
                                    && 2 * m_bits > equations().moveCount() * bitsOf(equations().states)
                                    && (equations().moveCount() > maxSwitches
                                        || (m_frontier && 2 * m_frontier->width <= equations().cellCount));
        if (!system.listsAllQuietPatterns() || isFrontierOnly)
            return;
        for (auto &[indexes, coset] : factorsOf({m_best, std::move(patterns)}, allowed)) {
            std::vector<Cell> places(indexes.size());
            std::ranges::transform(indexes, places.begin(),
                                   [this](int move) { return equations().places[move]; });
            m_pieces.push_back({std::move(indexes), {std::move(coset), std::move(places)}});
        }
    }

    const Equations &equations() const { return m_system.equations(); }
    const Digits &best() const { return m_best; }
    int bound() const { return m_bound; }
    bool isProved() const { return m_bound == m_best.sum(); }

    /// Calls onNews() when best() or bound() may have changed, and there is more to do.
    void improve(Bits effort, const ShareCallback &onShare, const std::function<void()> &onNews)
    {
        Bits hardest = m_pieces.empty() ? m_bits : 0;
        for (const Piece &piece : m_pieces)
            hardest = std::max(hardest, piece.search.bits());
        if ((m_pieces.empty() || !FactorSearch::isInReach(hardest, effort)) && !m_budget.isSpent()
            && !equations().hasHelpers())
            crossBoard(effort, hardest, onNews);
        for (Piece &piece : m_pieces) {
            // No piece can gain more than the whole.
            piece.search.offer(m_best.gathered(piece.moves));
            piece.search.raiseBound(piece.search.best().sum() - (m_best.sum() - m_bound));
            piece.search.improve(effort, m_budget, onShare, [&] {
                gatherPieces();
                onNews();
            });
        }
        gatherPieces();
    }

private:
    struct Piece
    {
        std::vector<int> moves;
        FactorSearch search;
    };

    /// For moves that have many small quiet patterns, or lie on a narrow board.
    void crossBoard(Bits effort, Bits hardest, const std::function<void()> &onNews)
    {
        const int moves = equations().moveCount();
        const Bits aMove = bitsOf(equations().states);
        const bool isWorthCrossing = m_frontier && (m_pieces.empty() || m_frontier->width * aMove < hardest);
        // To carry one state over all moves takes about as long as to try 2^12 sums.
        const Bits beamBits = effort - 12 * oneBit;
        const std::size_t beam = std::size_t{1} << (beamBits / oneBit);
        const bool isNarrow = isWorthCrossing && m_frontier->width * aMove <= 2 * beamBits;

        // A window can only be changed if some quiet patterns fit within it, which takes a great many of
        // them.
        const bool isWorthWindows = m_isLocal && !isNarrow && 8 * hardest > moves * aMove;
        if (isWorthWindows) {
            const std::size_t windowBeam = std::size_t{1} << (effort / oneBit / 2 - 4);
            if (effort == firstEffort) {
                const Digits planned = planByStrips(m_system, m_missing, windowBeam / 2, m_budget);
                if (!m_budget.isSpent() && planned.sum() < m_best.sum())
                    m_best = planned;
                onNews();
            }
            // Once a round gains little, a wider beam gains more.
            for (int gain = moves; gain * 2000 >= moves && !isProved() && !m_budget.isSpent();) {
                const int before = m_best.sum();
                polishWindows(equations(), windowBeam, m_round++, m_budget, m_best);
                gain = before - m_best.sum();
                onNews();
            }
        }
        if (isWorthCrossing && (m_isLocal || isNarrow || m_pieces.empty()) && !isProved())
            raiseBound(searchFrontier(*m_frontier, m_best.sum() - m_lengthStep, beam, m_budget, m_best));
    }

    void gatherPieces()
    {
        if (m_pieces.empty())
            return;
        int slack = 0;
        for (Piece &piece : m_pieces) {
            piece.search.offer(m_best.gathered(piece.moves));
            m_best.scatter(piece.moves, piece.search.best());
            slack += piece.search.best().sum() - piece.search.bound();
        }
        raiseBound(m_best.sum() - slack);
    }

    void raiseBound(int bound) { m_bound = std::max(m_bound, bound + (m_best.sum() - bound) % m_lengthStep); }

    const System &m_system;
    const Budget &m_budget;
    Digits m_missing;
    Digits m_best;
    int m_bound = 0;
    int m_lengthStep = 1;
    /// Whether a move changes only a small share of the cells.
    bool m_isLocal = false;
    /// How many solutions there are.
    Bits m_bits = 0;
    /// None where the solutions are so many that listing their differences is of no use.
    std::vector<Piece> m_pieces;
    std::optional<Frontier> m_frontier;
    int m_round = 0;
};

Digits countsIn(const Plan &plan, const Equations &equations)
{
    Digits counts(equations.moveCount(), equations.states);
    auto next = plan.begin();
    for (int move = 0; move < counts.size(); ++move) {
        const auto made = std::ranges::equal_range(next, plan.end(), equations.moves[move]);
        counts.set(move, static_cast<int>(made.size()));
        next = made.end();
    }
    return counts;
}

void publish(const std::vector<PartSearch> &parts, Search &search)
{
    Plan plan;
    int bound = 0;
    for (const PartSearch &part : parts) {
        appendMoves(part.equations().moves, part.best(), plan);
        bound += part.bound();
    }
    if (parts.size() > 1)
        std::ranges::sort(plan);
    search.offer(std::move(plan), bound);
}

} // namespace

void appendMoves(std::span<const Move> moves, const Digits &counts, Plan &plan)
{
    for (int move = 0; move < counts.size(); ++move)
        plan.insert(plan.end(), counts[move], moves[move]);
}

int lengthStep(const System &system, std::span<const Pattern> quietPatterns)
{
    const Equations &equations = system.equations();
    int step = equations.states;
    if (system.listsAllQuietPatterns()) {
        for (const Pattern &pattern : quietPatterns)
            step = std::gcd(step, pattern.digits.sum());
        return step;
    }
    // Moves of one size all add the same to the sum of the cells.
    return equations.smallestMove == equations.largestMove ? step / std::gcd(step, equations.largestMove) : 1;
}

Solver::Solver(const Puzzle &puzzle, const Budget &budget)
{
    for (Equations &equations : partsOf(puzzle, budget)) {
        if (!budget.isSpent())
            m_parts.emplace_back(std::move(equations), budget);
    }
}

tl::expected<Plan, Board> Solver::firstPlan(const Board &wrong, const Budget &budget) const
{
    Plan plan;
    const System *smallestUnsolvable = nullptr;
    for (const System &part : m_parts) {
        const Equations &equations = part.equations();
        if (const std::optional<Digits> counts = part.solve(equations.digitsOf(wrong), budget))
            appendMoves(equations.moves, *counts, plan);
        else if (smallestUnsolvable == nullptr
                 || equations.cellCount < smallestUnsolvable->equations().cellCount)
            smallestUnsolvable = &part;
    }
    if (smallestUnsolvable == nullptr) {
        if (m_parts.size() > 1)
            std::ranges::sort(plan);
        return plan;
    }

    const Equations &equations = smallestUnsolvable->equations();
    const Digits witness = smallWitness(*smallestUnsolvable, equations.digitsOf(wrong), budget);
    Board weights(wrong.size());
    for (int cell = 0; cell < witness.size(); ++cell)
        weights.setState(equations.cells[cell], witness[cell]);
    return tl::unexpected(std::move(weights));
}

void Solver::improve(const Board &wrong, const Plan &plan, Search &search) const
{
    const Budget &budget = search.budget();
    const Plan known = search.hasPlan() ? search.best().plan : plan;
    std::vector<PartSearch> parts;
    for (const System &system : m_parts) {
        const Equations &equations = system.equations();
        Digits start =
            std::min(countsIn(known, equations), countsIn(plan, equations),
                     [](const Digits &first, const Digits &second) { return first.sum() < second.sum(); });
        parts.emplace_back(system, equations.digitsOf(wrong), std::move(start), budget);
    }

    // Every part gets a little effort before any gets much, as the time may end at any moment.
    const ShareCallback onShare = [&](double share) { search.setFraction(share); };
    for (Bits effort = firstEffort; effort <= lastEffort; effort += effortGain) {
        for (PartSearch &part : parts) {
            // Publishing takes as long as the whole plan, which small parts do not repay.
            const bool isLarge = part.equations().cellCount * 16 >= wrong.size().cellCount();
            if (!part.isProved())
                part.improve(effort, onShare, [&] { isLarge ? publish(parts, search) : search.remind(); });
        }
        publish(parts, search);
        if (search.isProved() || budget.isSpent())
            return;
    }
}

} // namespace flipwise::linear
