#include "solver/reasons/finders.h"

#include <algorithm>
#include <array>
#include <bit>

namespace flipwise::reasons {

namespace {

/// Beyond this, the pairs of a cell's neighbours are too many to try.
constexpr std::size_t mostNeighbours = 48;

/// The other cells of the open moves over this one.
std::vector<int> neighboursOf(const Knowledge &known, int cell)
{
    std::vector<int> cells;
    cells.reserve(mostNeighbours);
    for (const int move : known.table().movesOver(cell)) {
        if (known.isOpen(move))
            cells.insert(cells.end(), known.table().cellsOf(move).begin(), known.table().cellsOf(move).end());
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    std::erase(cells, cell);
    return cells;
}

void addIfSole(const Knowledge &known, std::initializer_list<int> cells, Chain &found)
{
    std::uint64_t hash = 0;
    bool isOdd = false;
    for (const int cell : cells) {
        hash ^= known.hash(cell);
        isOdd = isOdd != known.isWrong(cell);
    }
    if (const std::optional<int> move = known.soleMove(hash)) {
        found.push_back({.why = Why::Parity, .plays = isOdd, .moves = {*move}, .cells = cells});
        std::ranges::sort(found.back().cells);
    }
}

/// The one move that fixes most, where the others cannot do without it.
void findNeededMove(Knowledge &known, Chain &found)
{
    const int most = known.mostFixed();
    for (int move = 0; move < known.moveCount(); ++move) {
        if (!known.isOpen(move) || known.fixes(move) != most)
            continue;
        const Knowledge::Supposition supposition(known, move, false);
        if (known.isOutOfMoves())
            found.push_back({.why = Why::Count, .plays = true, .moves = {move}});
        return;
    }
}

/// Checking a step plays each of its moves, and cannot be stopped. So where moves are very large, they are
/// spread over several steps. On a logic puzzle they never are.
void addSkips(const Knowledge &known, std::span<const int> moves, Chain &found)
{
    constexpr int mostWorkAStep = 12'000'000;
    while (!moves.empty()) {
        const std::size_t most = std::max(1, mostWorkAStep / (known.largestMove() * known.largestMove()));
        const std::span<const int> some = moves.first(std::min(moves.size(), most));
        found.push_back({.why = Why::Count, .plays = false, .moves = {some.begin(), some.end()}});
        moves = moves.subspan(some.size());
    }
}

/// Looks for wrong cells of which no open move flips two.
class ApartSearch
{
public:
    static constexpr int mostCells = 64;

    /// There must be at most `mostCells` wrong cells.
    explicit ApartSearch(const Knowledge &known) : m_cells(known.wrongCells())
    {
        std::vector<std::uint64_t> cellsOfMove(known.moveCount());
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            for (const int move : known.table().movesOver(m_cells[i]))
                cellsOfMove[move] |= known.isOpen(move) ? bit(i) : 0;
        }
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            m_all |= bit(i);
            m_joined[i] = bit(i);
            for (const int move : known.table().movesOver(m_cells[i]))
                m_joined[i] |= cellsOfMove[move];
        }
    }

    /// The sets of this size that it finds within so many tries.
    std::vector<std::vector<int>> find(int size, int tries)
    {
        m_tries = tries;
        extend(0, m_all, size);
        return std::move(m_found);
    }

private:
    static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << index; }

    // NOLINTNEXTLINE(misc-no-recursion): at most maxNamedCells deep.
    void extend(std::uint64_t chosen, std::uint64_t free, int missing)
    {
        if (missing == 0) {
            std::vector<int> &cells = m_found.emplace_back();
            for (; chosen != 0; chosen &= chosen - 1)
                cells.push_back(m_cells[std::countr_zero(chosen)]);
            return;
        }
        while (std::popcount(free) >= missing && m_tries-- > 0) {
            const int cell = loneliest(free);
            extend(chosen | bit(cell), free & ~m_joined[cell], missing - 1);
            free &= ~bit(cell);
        }
    }

    int loneliest(std::uint64_t free) const
    {
        int best = 0;
        int fewest = mostCells + 1;
        for (std::uint64_t rest = free; rest != 0; rest &= rest - 1) {
            const int cell = std::countr_zero(rest);
            if (const int joined = std::popcount(m_joined[cell] & free); joined < fewest) {
                fewest = joined;
                best = cell;
            }
        }
        return best;
    }

    std::vector<int> m_cells;
    std::array<std::uint64_t, mostCells> m_joined{};
    std::uint64_t m_all = 0;
    std::vector<std::vector<int>> m_found;
    int m_tries = 0;
};

bool mayBeApart(const Knowledge &known, int size)
{
    return known.isCounted() && size >= 2 && size <= maxNamedCells && known.wrongCount() >= size
           && known.wrongCount() <= ApartSearch::mostCells;
}

/// Follows one supposition, in every order of its consequences, to a dead end.
class TrialSearch
{
public:
    TrialSearch(Knowledge &known, bool isWide, const Budget &budget)
        : m_known(known), m_budget(budget), m_start(known.mark()), m_isWide(isWide)
    {}

    std::optional<Inference> refute(int move, bool play, int steps)
    {
        const Knowledge::Supposition supposition(m_known, move, play);
        if (!follow(steps, m_start))
            return std::nullopt;
        m_trial.plays = !play;
        m_trial.moves = {move};
        m_trial.isTrial = true;
        std::ranges::reverse(m_trial.after);
        return std::move(m_trial);
    }

private:
    /// A supposition that forces more at once is no story that a person would follow.
    static constexpr std::size_t mostBranches = 8;

    /// Calls visit() for the cells of the moves settled since the mark, until it returns true.
    bool anyTouched(int mark, auto visit) const
    {
        for (int i = mark; i < m_known.mark(); ++i) {
            if (std::ranges::any_of(m_known.table().cellsOf(m_known.trail()[i].move), visit))
                return true;
        }
        return false;
    }

    bool endAt(Why why, std::vector<int> cells)
    {
        m_trial.why = why;
        m_trial.cells = std::move(cells);
        return true;
    }

    bool isStranded(int cell)
    {
        return m_known.openOver(cell) == 0 && m_known.isWrong(cell) && endAt(Why::Parity, {cell});
    }

    bool hasUnlikeTwin(int cell)
    {
        const std::span<const int> moves = m_known.table().movesOver(cell);
        const auto open = std::ranges::find_if(moves, [&](int move) { return m_known.isOpen(move); });
        return open != moves.end() && std::ranges::any_of(m_known.table().cellsOf(*open), [&](int other) {
                   return m_known.hash(other) == m_known.hash(cell)
                          && m_known.isWrong(other) != m_known.isWrong(cell)
                          && endAt(Why::Parity, {std::min(cell, other), std::max(cell, other)});
               });
    }

    bool findDeadEnd(int mark)
    {
        if (anyTouched(mark, [&](int cell) { return isStranded(cell); }))
            return true;
        if (m_known.isOutOfMoves())
            return endAt(Why::Count, {});
        if (!m_isWide)
            return false;
        if (anyTouched(mark, [&](int cell) { return hasUnlikeTwin(cell); }))
            return true;
        std::vector<int> apart = tooManyApart(m_known);
        return !apart.empty() && endAt(Why::Count, std::move(apart));
    }

    Chain forcedSteps()
    {
        Chain steps;
        findCounts(m_known, m_isWide, m_budget, steps);
        if (m_isWide)
            findApart(m_known, steps);
        anyTouched(m_start, [&](int cell) {
            const auto before = std::ssize(steps);
            findLastMove(m_known, cell, steps);
            if (m_isWide) {
                findPairs(m_known, cell, steps);
                findTriples(m_known, cell, steps);
            }
            const auto isRepeat = [&](const Inference &step) {
                return std::any_of(steps.begin(), steps.begin() + before,
                                   [&](const Inference &earlier) { return earlier.moves == step.moves; });
            };
            steps.erase(std::remove_if(steps.begin() + before, steps.end(), isRepeat), steps.end());
            return steps.size() >= mostBranches;
        });
        return steps;
    }

    // NOLINTNEXTLINE(misc-no-recursion): at most maxTrialSteps deep.
    bool follow(int steps, int lastMark)
    {
        if (steps == 0)
            return findDeadEnd(lastMark);
        for (Inference &step : forcedSteps()) {
            if (steps > 1 && m_budget.isSpent())
                break;
            const int mark = m_known.mark();
            const Knowledge::Supposition supposition(m_known);
            apply(m_known, step);
            if (m_known.left() >= 0 && follow(steps - 1, mark)) {
                m_trial.after.push_back(std::move(step));
                return true;
            }
        }
        return false;
    }

    Knowledge &m_known;
    const Budget &m_budget;
    int m_start;
    bool m_isWide;
    Inference m_trial;
};

} // namespace

void findLastMove(const Knowledge &known, int cell, Chain &found)
{
    if (known.openOver(cell) == 1)
        addIfSole(known, {cell}, found);
}

void findPairs(const Knowledge &known, int cell, Chain &found)
{
    // This is the cell with the extra move, and the other lies in all the rest of its moves.
    if (known.openOver(cell) < 2)
        return;
    // So it lies in one of any two of them.
    int looked = 0;
    for (const int move : known.table().movesOver(cell)) {
        if (!known.isOpen(move))
            continue;
        for (const int other : known.table().cellsOf(move)) {
            if (known.openOver(other) == known.openOver(cell) - 1)
                addIfSole(known, {cell, other}, found);
        }
        if (++looked == 2)
            break;
    }
}

void findTriples(const Knowledge &known, int cell, Chain &found)
{
    if (known.openOver(cell) > static_cast<int>(mostNeighbours))
        return;
    const std::vector<int> neighbours = neighboursOf(known, cell);
    if (neighbours.size() > mostNeighbours)
        return;
    for (std::size_t second = 1; second < neighbours.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first)
            addIfSole(known, {cell, neighbours[first], neighbours[second]}, found);
    }
}

void findCounts(Knowledge &known, bool isThorough, const Budget &budget, Chain &found)
{
    if (!known.isCounted() || known.left() < 1)
        return;
    findNeededMove(known, found);

    // A move can take the best of the others down a little at most, unless it is one of the last.
    const int room = (known.left() - 1) * (known.mostFixed() - (isThorough ? 2 : 0));
    if (known.wrongCount() + known.largestMove() <= room)
        return;
    std::vector<std::pair<int, int>> wasteful;
    int most = 0;
    for (int move = 0; move < known.moveCount(); ++move) {
        const int size = static_cast<int>(known.table().cellsOf(move).size());
        const int wrongThen = known.wrongCount() + size - 2 * known.fixes(move);
        if (!known.isOpen(move) || wrongThen <= room)
            continue;
        if (wrongThen > (known.left() - 1) * known.largestMove()) {
            wasteful.emplace_back(move, wrongThen);
            most = known.largestMove();
            continue;
        }
        if (move % 64 == 63 && budget.isSpent())
            return;
        const Knowledge::Supposition supposition(known, move, true);
        if (known.isOutOfMoves()) {
            wasteful.emplace_back(move, wrongThen);
            most = std::max(most, known.mostFixed());
        }
    }
    // One figure must do for all the moves of a step. The rest get their turn later.
    std::vector<int> moves;
    for (const auto &[move, wrongThen] : wasteful) {
        if (wrongThen > (known.left() - 1) * most)
            moves.push_back(move);
    }
    addSkips(known, moves, found);
}

void findApart(const Knowledge &known, Chain &found)
{
    constexpr int tries = 200;
    if (!mayBeApart(known, known.left()))
        return;
    std::vector<bool> isSkipped(known.moveCount());
    for (std::vector<int> &cells : ApartSearch(known).find(known.left(), tries)) {
        // No open move flips two of them, so those that flip any are the odd ones.
        const std::vector<int> reaching = oddMoves(known.table(), cells);
        Inference step{.why = Why::Count, .plays = false, .cells = std::move(cells)};
        for (int move = 0; move < known.moveCount(); ++move) {
            if (known.isOpen(move) && !isSkipped[move] && !std::ranges::binary_search(reaching, move)) {
                step.moves.push_back(move);
                isSkipped[move] = true;
            }
        }
        if (!step.moves.empty())
            found.push_back(std::move(step));
    }
}

std::vector<int> tooManyApart(const Knowledge &known)
{
    const int size = known.left() + 1;
    if (!mayBeApart(known, size))
        return {};
    const std::vector<std::vector<int>> sets = ApartSearch(known).find(size, size);
    return sets.empty() ? std::vector<int>() : sets.front();
}

void findTrial(Knowledge &known, int move, Depth depth, const Budget &budget, Chain &found)
{
    if (!known.isOpen(move))
        return;
    for (const bool play : {true, false}) {
        if (auto trial = TrialSearch(known, depth.isWide, budget).refute(move, play, depth.steps)) {
            found.push_back(std::move(*trial));
            return;
        }
    }
}

} // namespace flipwise::reasons
