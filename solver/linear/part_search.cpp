#include "solver/linear/part_search.h"

#include "solver/linear/sweep.h"
#include "solver/linear/windows.h"

#include <numeric>

namespace flipwise::linear {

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

PartSearch::PartSearch(const System &system, const Digits &missing, Digits solution, const Budget &budget)
    : m_system(system), m_budget(budget), m_missing(missing), m_best(std::move(solution))
{
    const std::vector<int> orders = system.quietOrders();
    for (const int order : orders)
        m_bits += bitsOf(order);
    raiseBound(m_bits == 0 ? m_best.sum()
                           : (missing.sum() + equations().largestMove - 1) / equations().largestMove);
    std::vector<int> longestSteps(equations().cellCount, 1);
    for (const std::vector<Change> &changes : equations().changes)
        for (const Change change : changes)
            longestSteps[change.cell] = std::max(longestSteps[change.cell], change.step);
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

    const bool hasChoiceEverywhere = m_bits > instantBits && !equations().hasHelpers()
                                     && 2 * m_bits > equations().moveCount() * bitsOf(equations().states);
    if (!system.listsAllQuietPatterns() || hasChoiceEverywhere)
        return;
    for (auto &[indexes, coset] : factorsOf({m_best, std::move(patterns)}, allowed)) {
        std::vector<Cell> moves;
        moves.reserve(indexes.size());
        for (const int index : indexes)
            moves.push_back(equations().places[index]);
        m_pieces.push_back({std::move(indexes), {std::move(coset), std::move(moves)}});
    }
}

void PartSearch::improve(Bits effort, const ShareCallback &onShare, const std::function<void()> &onNews)
{
    for (Piece &piece : m_pieces) {
        piece.search.offer(m_best.gathered(piece.moves));
        piece.search.improve(effort, m_budget, onShare, [&] {
            gatherPieces();
            onNews();
        });
    }
    gatherPieces();
    if (!isProved() && !m_budget.isSpent() && !equations().hasHelpers())
        sweepMoves(effort, onNews);
}

void PartSearch::sweepMoves(Bits effort, const std::function<void()> &onNews)
{
    Bits hardest = m_pieces.empty() ? m_bits : 0;
    for (const Piece &piece : m_pieces)
        hardest = std::max(hardest, piece.search.bits());
    const int moves = equations().moveCount();
    const Bits aMove = bitsOf(equations().states);
    const auto frontier = Frontier::over(equations(), indexesBelow(moves), m_missing);
    const bool isWorthASweep = frontier && (m_pieces.empty() || frontier->width * aMove < hardest);
    // To carry one state over all moves takes about as long as to try 2^12 sums.
    const Bits beamBits = effort - 12 * oneBit;
    const std::size_t beam = std::size_t{1} << (beamBits / oneBit);
    const bool isNarrow = isWorthASweep && frontier->width * aMove <= 2 * beamBits;

    // A window can only be changed if some quiet patterns fit within it, which takes a great many of them.
    const bool isWorthWindows = !isNarrow && 8 * hardest > moves * aMove;
    if (isWorthWindows) {
        const std::size_t windowBeam = std::size_t{1} << (effort / oneBit / 2 - 4);
        if (effort == firstEffort) {
            const Digits drafted = draft(m_system, m_missing, windowBeam / 2, m_budget);
            if (!m_budget.isSpent() && drafted.sum() < m_best.sum())
                m_best = drafted;
            onNews();
        }
        // Once a round gains little, a wider beam gains more.
        for (int gain = moves; gain * 2000 >= moves && !isProved() && !m_budget.isSpent();) {
            const int before = m_best.sum();
            polish(equations(), windowBeam, m_round++, m_budget, m_best);
            gain = before - m_best.sum();
            onNews();
        }
    }
    if (isWorthASweep && !isProved())
        raiseBound(sweep(*frontier, m_best.sum() - m_lengthStep, beam, m_budget, m_best));
}

void PartSearch::gatherPieces()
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

void PartSearch::raiseBound(int bound)
{
    m_bound = std::max(m_bound, bound + (m_best.sum() - bound) % m_lengthStep);
}

} // namespace flipwise::linear
