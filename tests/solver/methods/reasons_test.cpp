#include "solver/methods/plan_walkthrough.h"
#include "solver/methods/run_method.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"
#include "tests/support/suite.h"

#include <ranges>
#include <set>

using namespace flipwise;

namespace {

using Cells = std::vector<Cell>;

/// Whether a step's reason is true of the board that the step finds.
struct ReasonHolds
{
    const Walkthrough &walkthrough;
    const Step &step;
    const Puzzle &now;
    /// The cells that the last looking step marked.
    const Cells &noted;

    Cells wrong = now.wrongCells().litCells();
    int rows = now.size().rows;
    int columns = now.size().columns;

    Cells flippedWhere(auto wanted) const
    {
        Cells cells;
        std::ranges::copy_if(now.changedBy(*step.move), std::back_inserter(cells), wanted);
        return cells;
    }
    Cells flipped() const
    {
        return flippedWhere([](Cell) { return true; });
    }
    bool flips(Cell cell) const { return std::ranges::count(flipped(), cell) == 1; }
    bool wrongOnlyFrom(int row, int column) const
    {
        return std::ranges::all_of(wrong,
                                   [=](Cell cell) { return cell.row >= row && cell.column >= column; });
    }
    bool tapsNotedCell() const
    {
        return step.cells == Cells{now.layout().spotOf(*step.move).cell}
               && std::ranges::count(noted, now.layout().spotOf(*step.move).cell) == 1;
    }
    /// The marked cells are the wrong ones of the first unfinished column, and all that the move flips there.
    bool clearsColumn() const
    {
        const int column = step.cells.front().column;
        const auto upToColumn = [=](Cell cell) { return cell.column <= column; };
        return wrongOnlyFrom(rows - 2, column) && flippedWhere(upToColumn) == step.cells
               && flippedWhere([&](Cell cell) { return cell.row < rows - 2; }).empty()
               && std::ranges::equal(step.cells, wrong | std::views::filter(upToColumn));
    }
    bool clearsStartOfRow() const
    {
        return std::ranges::equal(step.cells, wrong | std::views::take(step.cells.size()))
               && flippedWhere([&](Cell cell) { return cell.row <= wrong.front().row; }) == step.cells;
    }

    bool operator()(reason::PlanMove reason) const
    {
        const Cells fixed = flippedWhere([&](Cell cell) { return now.missing(cell) == 1; });
        const Cells advanced = flippedWhere([&](Cell cell) { return now.missing(cell) > 1; });
        const Cells spoiled = flippedWhere([&](Cell cell) { return !now.isWrong(cell); });
        return reason.fixed == std::ssize(fixed) && reason.spoiled == std::ssize(spoiled)
               && reason.advanced == std::ssize(advanced)
               && step.cells == (spoiled.empty() ? flipped() : spoiled);
    }
    bool operator()(reason::TapBelow /*reason*/) const
    {
        return clearsStartOfRow()
               && now.layout().spotOf(*step.move).cell == Cell{wrong.front().row + 1, wrong.front().column};
    }
    bool operator()(reason::ReadLastRow /*reason*/) const
    {
        return !step.move && step.cells == wrong && wrongOnlyFrom(rows - 1, 0);
    }
    bool operator()(reason::LookUp /*reason*/) const
    {
        Board lastRow(now.size());
        Board taps(now.size());
        for (const ChaseTable::Entry &entry :
             walkthrough.chaseTable->entries | std::views::filter(&ChaseTable::Entry::used)) {
            for (const int column : entry.lastRow)
                lastRow.flip({rows - 1, column});
            for (const int column : entry.topTaps)
                taps.flip({0, column});
        }
        return !step.move && lastRow.litCells() == wrong && taps.litCells() == step.cells;
    }
    bool operator()(reason::TapTop /*reason*/) const { return tapsNotedCell(); }
    bool operator()(reason::StartRows /*reason*/) const
    {
        return !step.move && std::ssize(step.cells) == columns && step.cells.back() == Cell{0, columns - 1};
    }
    bool operator()(reason::PairInRow /*reason*/) const
    {
        return clearsStartOfRow() && step.cells.size() == 2 && step.move == test::moveAt(now, wrong.front());
    }
    bool operator()(reason::StartColumns /*reason*/) const
    {
        return !step.move && wrongOnlyFrom(rows - 2, 0) && step.cells == Cells{{rows - 2, 0}, {rows - 1, 0}};
    }
    bool operator()(reason::TapBeside /*reason*/) const
    {
        return clearsColumn()
               && step.cells
                      == Cells{{now.layout().spotOf(*step.move).cell.row,
                                now.layout().spotOf(*step.move).cell.column - 1}};
    }
    bool operator()(reason::PairInColumn /*reason*/) const
    {
        return clearsColumn() && step.cells.size() == 2 && step.move == test::moveAt(now, step.cells.front());
    }
    bool operator()(reason::ReadLastSquare reason) const
    {
        return !step.move && wrongOnlyFrom(rows - 2, columns - 2) && reason.wrong == std::ssize(wrong)
               && step.cells.size() == 4 && step.cells.front() == Cell{rows - 2, columns - 2};
    }
    bool operator()(reason::LeaveOut reason) const
    {
        const Cell spared = step.cells.front();
        return reason.wrong == std::ssize(wrong) && now.isWrong(spared) == (reason.wrong % 2 == 0)
               && std::ranges::all_of(noted, [&](Cell cell) { return flips(cell) == (cell != spared); });
    }
    bool operator()(reason::NoteWrong /*reason*/) const { return !step.move && step.cells == wrong; }
    bool operator()(reason::TapNoted reason) const
    {
        return tapsNotedCell() && reason.stillWrong == now.isWrong(now.layout().spotOf(*step.move).cell);
    }
    bool operator()(reason::BestBranch reason) const
    {
        const auto movesThatFlipIt = std::ranges::count_if(now.moves(), [&](Move move) {
            return std::ranges::binary_search(now.changedBy(move), wrong.front());
        });
        return step.cells == Cells{wrong.front()} && flips(wrong.front()) && reason.choices >= 1
               && reason.choices <= movesThatFlipIt;
    }
    bool operator()(reason::Overview /*reason*/) const
    {
        return !step.move && &step == walkthrough.steps.data();
    }
    bool operator()(const reason::Argued &reason) const
    {
        // The steps themselves have their own tests. Here they must meet the board that they speak of.
        const ReasonStep &argued = *reason.step;
        const auto wrongInFocus =
            std::ranges::count_if(argued.focus, [&](Cell cell) { return now.isWrong(cell); });
        return step.move
                   == (reason.isLast && argued.plays ? std::optional(argued.moves.front()) : std::nullopt)
               && (argued.isTrial || argued.why == ReasonStep::Why::Given || wrongInFocus == argued.wrong);
    }
    bool operator()(reason::NextLayer reason) const
    {
        // Moves commute, so as many boards lie at a distance from any start as from the goal.
        return step.cells == flipped() && reason.distance == &step - walkthrough.steps.data() + 1
               && reason.boards
                      == std::ranges::count(test::bruteForceMinima(now.rule(), now.size()), reason.distance);
    }
};

void checkReasons(const Walkthrough &walkthrough, std::set<std::size_t> &kindsSeen)
{
    Puzzle now = walkthrough.aimed;
    Cells noted;
    int phase = -1;
    for (const Step &step : walkthrough.steps) {
        QVERIFY(step.phase == phase || step.phase == phase + 1);
        phase = step.phase;
        QVERIFY(!step.move || now.isLegal(*step.move));
        QVERIFY2(std::visit(ReasonHolds{walkthrough, step, now, noted}, step.reason),
                 qPrintable(QStringLiteral("reason %1").arg(step.reason.index())));
        kindsSeen.insert(step.reason.index());
        if (step.move)
            now.apply(*step.move);
        else
            noted = step.cells;
    }
    QVERIFY(now.isSolved());
    QCOMPARE(phase + 1, std::ssize(walkthrough.phases));
}

} // namespace

class ReasonsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyReasonIsTrueOfItsBoard()
    {
        struct Case
        {
            Method method;
            Rule rule;
            std::vector<Size> sizes;
        };
        const std::vector<Case> cases{
            {Method::Optimal, Rule::Plus, {{1, 1}, {5, 5}, {9, 7}}},
            {Method::Optimal, Rule::Trio, {{2, 2}, {6, 8}}},
            {Method::Reasoning, Rule::Plus, {{1, 1}, {5, 5}}},
            {Method::Reasoning, Rule::Trio, {{3, 4}}},
            {Method::Chase,
             Rule::Plus,
             {{1, 1}, {1, 8}, {8, 1}, {3, 3}, {4, 4}, {5, 5}, {6, 6}, {11, 11}, {4, 70}}},
            {Method::Sweep, Rule::Trio, {{2, 2}, {2, 7}, {7, 2}, {3, 3}, {5, 5}, {8, 11}}},
            {Method::Rounds, Rule::Plus, {{1, 1}, {2, 2}, {3, 3}, {3, 7}}},
            {Method::AStar, Rule::Plus, {{1, 5}, {4, 4}, {5, 5}}},
            {Method::Bfs, Rule::Plus, {{1, 2}, {3, 3}}},
            {Method::Bfs, Rule::Trio, {{2, 2}, {2, 4}}},
        };
        Random random(1);
        std::set<std::size_t> kindsSeen;
        for (const auto &[method, rule, sizes] : cases) {
            for (const Size size : sizes) {
                for (int sample = 0; sample < 10; ++sample) {
                    const Puzzle puzzle = test::scrambledPuzzle(rule, plainGoals[sample % 2], size, random);
                    const MethodResult result = runMethod(puzzle, method);
                    QVERIFY(result.has_value());
                    QCOMPARE(result->method, method);
                    QCOMPARE(result->puzzle, puzzle);
                    checkReasons(*result, kindsSeen);
                }
            }
        }
        QCOMPARE(kindsSeen.size(), std::variant_size_v<AnyReason>);
    }

    void reasonsHoldThroughoutTheFamily()
    {
        Random random(2);
        std::set<std::size_t> kindsSeen;
        for (int sample = 0; sample < 120; ++sample) {
            const Puzzle puzzle =
                test::madeSolvable(test::randomFamilyPuzzle({3, 4}, 2 + sample % 3 / 2, random), random);
            for (const Method method :
                 {Method::Optimal, Method::Reasoning, Method::Chase, Method::Sweep, Method::AStar}) {
                if (appliesTo(method, puzzle))
                    checkReasons(runMethod(puzzle, method).value(), kindsSeen);
            }
        }
    }

    void aWalkthroughFinishesOnePatchBeforeTheNext()
    {
        // The first and last of the plan overlap, and the one between them lies apart.
        const Solution solution{{Move{0}, Move{5}, Move{7}}, 1};
        const Puzzle puzzle = Puzzle{{Rule::Plus}, Goal::Off, Board({3, 6})}.after(solution.plan);
        const Walkthrough walkthrough = walkthroughOf(puzzle, solution);
        QCOMPARE(walkthrough.moves(), (std::vector<Move>{Move{0}, Move{7}, Move{5}}));
        QCOMPARE(walkthrough.lowerBound, 1);
    }
};

FLIPWISE_TEST(ReasonsTest)
#include "reasons_test.moc"
