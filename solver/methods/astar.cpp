#include "solver/methods/recorder.h"
#include "solver/model/move_table.h"

#include <deque>
#include <map>
#include <ranges>

namespace flipwise::methods {

namespace {

/// Best-first search over sets of moves.
///
/// Some move must flip the first wrong cell, so a node branches on those alone. A branch also rules out the
/// moves of its elder siblings, which have every plan with those below them. No set is then reached twice, so
/// there is no table of visited boards, and a node is one move however large the board is.
class AStar
{
public:
    explicit AStar(const Puzzle &puzzle) : m_table(puzzle), m_ruledOut(m_table.moveCount(), 0)
    {
        for (int move = 0; move < m_table.moveCount(); ++move)
            m_moveCost = std::max(m_moveCost, static_cast<int>(m_table.cellsOf(move).size()));
        for (Board &target : puzzle.targets()) {
            Root &root = m_roots.emplace_back(Root{puzzle.aimedAt(std::move(target))});
            root.wrong.resize(puzzle.size().cellCount());
            const std::vector<Cell> wrong = root.aimed.wrongCells().litCells();
            for (const Cell cell : wrong)
                root.wrong[puzzle.size().indexOf(cell)] = 1;
            m_open[static_cast<int>(wrong.size())].push_back(static_cast<int>(m_nodes.size()));
            m_nodes.emplace_back();
        }
    }

    MethodResult run(const Budget &budget)
    {
        for (int explored = 0;; ++explored) {
            if (explored % 16 == 0) {
                if (const auto gaveUp = overrun(budget, bytes(), m_boardsByDepth))
                    return tl::unexpected(*gaveUp);
            }
            const auto [cost, node] = takeCheapest();
            Root &root = m_roots[tracePath(node)];
            m_boardsByDepth.resize(std::max(m_boardsByDepth.size(), m_path.size() + 1));
            ++m_boardsByDepth[m_path.size()];

            togglePath(root.wrong);
            const std::size_t first = root.wrong.find(1);
            if (first != std::string::npos)
                branch(node, cost, root.wrong, static_cast<int>(first));
            togglePath(root.wrong);
            if (first == std::string::npos)
                return record(root);
        }
    }

private:
    struct Node
    {
        int parent = -1;
        int move = 0;
    };

    /// The start, as one target sees it. Root i is node i.
    struct Root
    {
        Puzzle aimed;
        /// A byte a cell, as a string for its fast find().
        std::string wrong;
    };

    std::size_t bytes() const
    {
        // A node has a place in the open list too, and the deques keep books.
        constexpr std::size_t bytesOfNode = 16;
        const std::size_t bytesOfMove = sizeof(Move) + (2 * m_moveCost + 2) * sizeof(int);
        return m_nodes.size() * bytesOfNode + m_table.moveCount() * bytesOfMove;
    }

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

    /// Notes the nodes from this one back to its root, which it returns.
    int tracePath(int node)
    {
        m_path.clear();
        for (; m_nodes[node].parent >= 0; node = m_nodes[node].parent)
            m_path.push_back(node);
        return node;
    }

    void flip(int move, std::string &wrong) const
    {
        for (const int cell : m_table.cellsOf(move))
            wrong[cell] ^= 1;
    }

    /// Goes from the start to the board at the end of the path, or back.
    void togglePath(std::string &wrong)
    {
        for (const int node : m_path) {
            flip(m_nodes[node].move, wrong);
            for (int elder = node; m_nodes[elder].parent == m_nodes[node].parent; --elder)
                m_ruledOut[m_nodes[elder].move] ^= 1;
        }
    }

    void branch(int node, int cost, const std::string &wrong, int wrongCell)
    {
        for (const int move : m_table.movesOver(wrongCell)) {
            if (m_ruledOut[move] != 0)
                continue;
            int newCost = cost + m_moveCost;
            for (const int cell : m_table.cellsOf(move))
                newCost += wrong[cell] != 0 ? -1 : 1;
            m_open[newCost].push_back(static_cast<int>(m_nodes.size()));
            m_nodes.push_back({node, move});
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

    Walkthrough record(Root &root)
    {
        Recorder recorder(root.aimed, Method::AStar);
        recorder.begin({Phase::Kind::FoundPath});
        for (const auto node : std::views::reverse(m_path)) {
            const int move = m_nodes[node].move;
            recorder.play(Move{move}, reason::BestBranch{siblingCount(node)},
                          {m_table.size().cellAt(static_cast<int>(root.wrong.find(1)))});
            flip(move, root.wrong);
        }
        return std::move(recorder).finishSearch(m_boardsByDepth);
    }

    MoveTable m_table;
    /// The most cells that a move puts right. At this price the count of wrong cells never overestimates.
    int m_moveCost = 1;
    std::vector<Root> m_roots;
    std::vector<std::uint8_t> m_ruledOut;
    /// Siblings lie side by side, the eldest first.
    std::deque<Node> m_nodes;
    /// Nodes yet to be explored, by cost so far plus wrong cells.
    std::map<int, std::deque<int>> m_open;
    std::vector<int> m_path;
    std::vector<int> m_boardsByDepth{0};
};

} // namespace

MethodResult aStar(const Puzzle &puzzle, const Budget &budget)
{
    return AStar(puzzle).run(budget);
}

} // namespace flipwise::methods
