#include "solver/trio/sparse_layer.h"

#include "solver/parallel.h"
#include "solver/trio/square_plan.h"

namespace flipwise::trio {

namespace {

// The square's cells are a frontier's two lowest bits and its top bit. Nodes that agree on the bits between
// those, the middle, are a family: only they can have a child in common. A sorted layer has two halves, by
// the top bit, each in the order of the middle, so merging the halves finds the families with no hashing.

constexpr std::size_t nodesPerPart = 2048;
constexpr int partsWorthAThread = 3;
constexpr Frontier noMiddle = ~Frontier{0};

using Halves = std::array<std::span<const Node>, 2>;
/// Children by their top two bits. Families are taken in order, so each list comes out sorted.
using Broods = std::array<Layer, 4>;

Frontier middleOf(const Node &node, int boardWidth)
{
    return (node.frontier & ~(Frontier{1} << boardWidth)) >> 2U;
}

/// Cuts the layer between families, into parts that threads can share.
std::vector<Halves> partsOf(const Layer &layer, int boardWidth)
{
    const auto topSet = std::ranges::lower_bound(layer, Frontier{1} << boardWidth, {}, &Node::frontier);
    Halves rest{std::span(layer.begin(), topSet), std::span(topSet, layer.end())};
    const auto middle = [boardWidth](const Node &node) { return middleOf(node, boardWidth); };

    std::vector<Halves> parts;
    while (!rest[0].empty() || !rest[1].empty()) {
        Frontier end = noMiddle;
        for (const auto half : rest)
            end = half.size() > nodesPerPart ? std::min(end, middle(half[nodesPerPart])) : end;
        Halves &part = parts.emplace_back();
        for (const int top : {0, 1}) {
            part[top] = {rest[top].begin(), std::ranges::lower_bound(rest[top], end, {}, middle)};
            rest[top] = rest[top].subspan(part[top].size());
        }
    }
    return parts;
}

/// For each state of the square's three remaining cells, the fewest moves in the upper half of a word, and
/// the origin of the parent that gives them in the lower.
using Family = std::array<std::uint64_t, 8>;

/// Takes the nodes with this middle off the front of both halves.
Family takeFamily(Halves &halves, Frontier middle, const SquareTurn &turn)
{
    Family family;
    family.fill(~std::uint64_t{0});
    for (const unsigned top : {0U, 1U}) {
        auto &half = halves[top];
        for (; !half.empty() && middleOf(half.front(), turn.boardWidth) == middle; half = half.subspan(1)) {
            const Node parent = half.front();
            const unsigned wrong = parent.frontier % 4 + top * bottomLeft + turn.entersWrong * bottomRight;
            for (unsigned left = 0; left < family.size(); ++left) {
                const std::uint64_t moves = parent.moves + movesFor[wrong ^ left * topRight];
                family[left] = std::min<std::uint64_t>(family[left], moves << 32U | parent.origin);
            }
        }
    }
    return family;
}

Broods childrenOf(Halves halves, const SquareTurn &turn)
{
    Broods broods;
    while (!halves[0].empty() || !halves[1].empty()) {
        Frontier middle = noMiddle;
        for (const auto half : halves)
            middle = half.empty() ? middle : std::min(middle, middleOf(half.front(), turn.boardWidth));
        const Family family = takeFamily(halves, middle, turn);
        const Estimate::Far sides = turn.estimate.farOf(middle << 1U);

        for (Frontier left = 0; left < family.size(); left += turn.endsRow ? 2 : 1) {
            const Frontier frontier = left % 2 | middle << 1U | left / 2 << (turn.boardWidth - 1);
            const auto moves = static_cast<int>(family[left] >> 32U);
            const int least = std::max(moves * oneMove<PricedCost> + turn.estimate.of(frontier, sides), 0);
            if (least <= turn.limit)
                broods[left / 2].push_back({frontier, family[left] % largestLayer,
                                            static_cast<unsigned>(moves), static_cast<unsigned>(least)});
        }
    }
    return broods;
}

void forEachInOrder(const std::vector<Broods> &parts, const auto &visit)
{
    for (std::size_t top = 0; top < Broods().size(); ++top)
        for (const Broods &part : parts)
            std::ranges::for_each(part[top], visit);
}

Children mostPromising(const std::vector<Broods> &parts, std::size_t beam)
{
    std::vector<int> ranking;
    forEachInOrder(parts, [&](const Node &node) { ranking.push_back(node.least); });

    Children children;
    children.layer.reserve(std::min(ranking.size(), beam));
    std::ptrdiff_t tiesKept = 0;
    if (ranking.size() > beam) {
        const auto firstDropped = ranking.begin() + static_cast<std::ptrdiff_t>(beam);
        std::ranges::nth_element(ranking, firstDropped);
        children.bestDropped = *firstDropped;
        tiesKept = std::count(ranking.begin(), firstDropped, *firstDropped);
    }
    const int cut = children.bestDropped.value_or(std::numeric_limits<int>::max());
    forEachInOrder(parts, [&](const Node &node) {
        const int least = node.least;
        if (least < cut || (least == cut && tiesKept-- > 0))
            children.layer.push_back(node);
    });
    return children;
}

} // namespace

std::optional<Children> playSquare(const Layer &parents, const SquareTurn &turn, const Budget &budget)
{
    const std::vector<Halves> parts = partsOf(parents, turn.boardWidth);
    std::vector<Broods> broods(parts.size());
    parallelFor(budget.threadsUpTo(parts.size() / partsWorthAThread), parts.size(),
                [&](std::size_t index, int) {
                    if (!budget.isSpent())
                        broods[index] = childrenOf(parts[index], turn);
                });
    if (budget.isSpent())
        return std::nullopt;
    return mostPromising(broods, turn.beam);
}

} // namespace flipwise::trio
