#include "solver/trio/pricing.h"

#include "solver/trio/strip_threads.h"

namespace flipwise::trio {

namespace {

constexpr int moveCost = oneMove<PricedCost>;
/// A cell takes three moves to flip alone, so no higher price could help. It also keeps costs in range.
constexpr int highestPrice = 3 * moveCost;
constexpr int firstStride = moveCost / 3;

Board partOf(const Board &board, Columns columns)
{
    return drawBoard({board.rows(), columns.width()},
                     [&](Cell cell) { return board.state({cell.row, columns.first + cell.column}); });
}

} // namespace

Pricing::Pricing(const Board &wrong, int width, int rounds) : m_wrongCount(wrong.litCount()), m_rounds(rounds)
{
    for (const Columns columns : cutEvenly(wrong.columns(), width)) {
        PricedStrip strip{partOf(wrong, columns)};
        if (!m_strips.empty()) {
            // Whoever clears a wrong cell earns its share of a move.
            for (int row = 0; row < wrong.rows(); ++row)
                strip.leftPrices.push_back(strip.wrong.isLit({row, 0}) ? -moveCost / 3 : 0);
            m_strips.back().rightPrices = strip.leftPrices;
        }
        m_strips.push_back(std::move(strip));
    }
}

bool Pricing::playRound(const Budget &budget)
{
    if (m_round == m_rounds)
        return false;
    std::vector<SquarePlan> plans(m_strips.size());
    const auto solveOne = [&](std::size_t index, ProfileOptions options) {
        options.seed = m_round * m_strips.size() + index;
        plans[index] = cheapestPlan(m_strips[index], budget, options).value_or(SquarePlan());
    };
    if (!forEachStrip<PricedCost>(m_strips.size(), m_strips.back().wrong.size(), budget, solveOne))
        return false;

    int cost = 0;
    for (std::size_t index = 0; index < m_strips.size(); ++index)
        cost += m_strips[index].costOf(plans[index]);
    m_bestCost = std::max(m_bestCost, cost);
    adjustPrices(plans);
    ++m_round;
    return true;
}

/// A subgradient step: a flip gets dearer where it is offered and not wanted, and cheaper the other way
/// round.
void Pricing::adjustPrices(const std::vector<SquarePlan> &plans)
{
    const int roundsLeft = m_rounds - m_round;
    const int stride = 1 + firstStride * roundsLeft / m_rounds * roundsLeft / m_rounds;
    for (std::size_t index = 1; index < m_strips.size(); ++index) {
        PricedStrip &left = m_strips[index - 1];
        PricedStrip &right = m_strips[index];
        for (int row = 0; row < left.wrong.rows(); ++row) {
            const int offered = plans[index - 1].flips({row, left.wrong.columns() - 1});
            const int wanted = plans[index].flips({row, 0}) != right.wrong.isLit({row, 0});
            int &price = left.rightPrices[row];
            price = std::clamp(price + (offered - wanted) * stride, -highestPrice, highestPrice);
        }
        right.leftPrices = left.rightPrices;
    }
}

} // namespace flipwise::trio
