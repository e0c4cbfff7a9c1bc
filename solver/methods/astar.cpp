#include "solver/methods/algorithms.h"
#include "solver/methods/recorder.h"

#include <deque>
#include <map>

namespace flipwise::methods {

namespace {

/// A tap puts five cells right at most, so at this price the count of wrong cells never overestimates.
constexpr int tapCost = 5;

/// Best-first search over sets of taps.
///
/// Some tap must flip the first wrong cell, so a node branches on those alone. A branch also rules out the
/// taps of its elder siblings, which have every plan with those below them. No set is then reached twice, so
/// there is no table of visited boards, and a node is one tap however large the board is.
class AStar
{
public:
    explicit AStar(const Puzzle &puzzle)
        : m_puzzle(puzzle),
          m_size(puzzle.size()),
          m_wrong(m_size.cellCount(), 0),
          m_ruledOut(m_size.cellCount(), 0)
    {
        const std::vector<Cell> wrong = puzzle.wrongCells().litCells();
        for (const Cell cell : wrong)
            m_wrong[m_size.indexOf(cell)] = 1;
        m_open[static_cast<int>(wrong.size())].push_back(root);
    }

    MethodResult run(const Budget &budget)
    {
        for (int explored = 1;; ++explored) {
            if (explored % 16 == 1) {
                if (const auto gaveUp = overrun(budget, m_nodes.size() * bytesOfNode, explored - 1))
                    return tl::unexpected(*gaveUp);
            }
            const auto [cost, node] = takeCheapest();
            togglePath(node);
            const auto first = firstWrong();
            if (first)
                branch(node, cost, *first);
            togglePath(node);
            if (!first)
                return record(node, explored);
        }
    }

private:
    struct Node
    {
        int parent = -1;
        int tap = 0;
    };

    static constexpr int root = 0;
    /// With its place in the open list, and the deques' own books.
    static constexpr std::size_t bytesOfNode = 16;

    /// The cells that a tap flips are also the taps that flip its cell.
    std::vector<Cell> around(int index) const { return m_puzzle.changedBy({m_size.cellAt(index)}); }

    /// Among equals the newest, which is the closest to the goal. A solvable puzzle never runs out.
    std::pair<int, int> takeCheapest()
    {
        auto &[cost, nodes] = *m_open.begin();
        const std::pair cheapest{cost, nodes.back()};
        nodes.pop_back();
        if (nodes.empty())
            m_open.erase(m_open.begin());
        return cheapest;
    }

    void flipAround(int tap)
    {
        for (const Cell cell : around(tap))
            m_wrong[m_size.indexOf(cell)] ^= 1;
    }

    /// Goes from the start to this node's board, or back.
    void togglePath(int node)
    {
        for (; node != root; node = m_nodes[node].parent) {
            flipAround(m_nodes[node].tap);
            for (int elder = node; m_nodes[elder].parent == m_nodes[node].parent; --elder)
                m_ruledOut[m_nodes[elder].tap] ^= 1;
        }
    }

    std::optional<int> firstWrong() const
    {
        const std::size_t index = m_wrong.find(1);
        return index == std::string::npos ? std::nullopt : std::optional(static_cast<int>(index));
    }

    void branch(int node, int cost, int wrongCell)
    {
        for (const Cell tapped : around(wrongCell)) {
            const int tap = m_size.indexOf(tapped);
            if (m_ruledOut[tap] != 0)
                continue;
            int newCost = cost + tapCost;
            for (const Cell cell : around(tap))
                newCost += m_wrong[m_size.indexOf(cell)] != 0 ? -1 : 1;
            m_open[newCost].push_back(static_cast<int>(m_nodes.size()));
            m_nodes.push_back({node, tap});
        }
    }

    int siblingCount(int node) const
    {
        const auto siblings = [&](const Node &other) { return other.parent == m_nodes[node].parent; };
        const auto place = m_nodes.begin() + node;
        return static_cast<int>(
            std::find_if_not(place, m_nodes.end(), siblings)
            - std::find_if_not(std::reverse_iterator(place), m_nodes.rend(), siblings).base());
    }

    Walkthrough record(int goal, int explored)
    {
        std::deque<int> path;
        for (int node = goal; node != root; node = m_nodes[node].parent)
            path.push_front(node);

        Recorder recorder(m_puzzle, Method::AStar);
        recorder.begin({Phase::Kind::FoundPath});
        for (const int node : path) {
            const int tap = m_nodes[node].tap;
            recorder.play({m_size.cellAt(tap)}, reason::BestBranch{siblingCount(node)},
                          {m_size.cellAt(*firstWrong())});
            flipAround(tap);
        }
        Walkthrough walkthrough = std::move(recorder).finish();
        walkthrough.lowerBound = walkthrough.moveCount();
        walkthrough.boardsExplored = explored;
        return walkthrough;
    }

    const Puzzle &m_puzzle;
    Size m_size;
    /// A byte a cell, as a string for its fast find().
    std::string m_wrong;
    std::vector<std::uint8_t> m_ruledOut;
    /// Siblings lie side by side, the eldest first.
    std::deque<Node> m_nodes{Node{}};
    /// Nodes yet to be explored, by cost so far plus wrong cells.
    std::map<int, std::deque<int>> m_open;
};

} // namespace

MethodResult aStar(const Puzzle &puzzle, const Budget &budget)
{
    return AStar(puzzle).run(budget);
}

} // namespace flipwise::methods
