#pragma once

#include "solver/search/budget.h"
#include "solver/trio/line_kernels.h"

namespace flipwise::trio {

/// The ways to leave the first cells of the new row, sorted into classes. Two ways are in one class if every
/// way to go on costs the same after both, give or take one constant. A class becomes a node of the new
/// diagram.
struct Classes
{
    std::size_t count() const { return shares.size(); }

    /// For each class, its cost with each carry and each node of the old diagram.
    CostTable costs;
    /// For each class, the cheapest way to it along the new diagram and the guide, by the guide's node.
    CostTable approaches;
    /// For each class, its share of all ways.
    std::vector<float> shares;
};

/// Where a class went when classes were joined.
struct Placing
{
    std::size_t index = 0;
    /// What the new class's costs lack of the old one's. Nothing for a class that was dropped.
    std::optional<int> shift;
};

/// Which classes may be joined although they differ, so that some states come to look cheaper than they are.
enum class Joining {
    Exact,
    /// Those that are rare and alike. It needs no guide.
    Blind,
    /// The same, as long as no state comes to look better than the best, by the guide.
    Smooth,
    /// Any, as long as no state even comes to look as good as the best.
    Sharp
};

struct JoinOptions
{
    Joining joining = Joining::Exact;
    /// With more classes than this, Joining::Exact gives up, and Joining::Sharp gives way to Joining::Smooth.
    std::size_t mostClasses = 0;
    /// Classes are rare and alike if joining them lowers the average cost of all states by less than this.
    float loss = 0;
};

/// What lies ahead of the classes after a step.
struct Outlook
{
    /// For each node of the guide, the least cost of the rest of the board: a line like those of
    /// Classes::costs.
    const CostTable &remaining;
    /// The nodes of the old diagram that such a line goes by.
    const Level &oldNodes;
};

/// Joins classes, so that no cost rises and each class's least cost is 0.
class Joiner
{
public:
    explicit Joiner(const Budget &budget) : m_budget(budget) {}

    /// Joins those that are equal, and drops those that cannot be reached.
    void joinEqual(Classes &from, Classes &to, std::vector<Placing> &placings);
    /// The options then say whether the joining gave way. Returns false if the budget runs out.
    bool joinAlike(const Classes &from, Outlook outlook, JoinOptions &options, Classes &to,
                   std::vector<Placing> &placings);

private:
    /// Asks the budget now and then.
    bool isSpentAt(std::size_t index) const;
    /// Finds m_rests and m_bests.
    bool lookAhead(const Classes &from, const CostTable &remaining);
    /// Sets m_weights, and returns their sum.
    int weighBy(const Level &oldNodes, std::size_t paddedLength);
    std::size_t anchorOf(ConstCostLine costs, std::size_t index) const;
    void absorb(const Classes &from, std::size_t index, Placing placing, Classes &to) const;

    const Budget &m_budget;
    const LineKernels &m_kernels = lineKernels();
    std::vector<std::uint64_t> m_hashes;
    /// For each class, what the rest of the board adds to each of its costs, and the least sum.
    CostTable m_rests;
    std::vector<int> m_bests;
    std::vector<std::size_t> m_order;
    std::vector<std::int16_t> m_weights;
    /// For each joined class.
    CostTable m_floors;
    std::vector<int> m_weighed;
};

} // namespace flipwise::trio
