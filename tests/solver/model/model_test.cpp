#include "solver/model/flaw.h"
#include "solver/model/move_table.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"
#include "tests/support/suite.h"

using namespace flipwise;

class ModelTest : public QObject
{
    Q_OBJECT

private slots:
    void plusFlipsACellAndItsEdgeNeighbours()
    {
        Puzzle puzzle{{Rule::Plus}, Goal::Off, Board({3, 4})};
        puzzle.apply(test::moveAt(puzzle, {1, 1}));
        QCOMPARE(puzzle.board, Board::fromRows({"0100", "1110", "0100"}));
        puzzle.apply(test::moveAt(puzzle, {0, 3}));
        QCOMPARE(puzzle.board, Board::fromRows({"0111", "1111", "0100"}));
    }

    void trioFlipsAnElbowAndItsArms()
    {
        const Puzzle dark{{Rule::Trio}, Goal::Off, Board({3, 3})};
        const auto after = [&](Turn turn) {
            return dark.after(std::array{test::moveAt(dark, {1, 1}, turn)}).board;
        };
        QCOMPARE(after(Turn::DownRight), Board::fromRows({"000", "011", "010"}));
        QCOMPARE(after(Turn::DownLeft), Board::fromRows({"000", "110", "010"}));
        QCOMPARE(after(Turn::UpLeft), Board::fromRows({"010", "110", "000"}));
        QCOMPARE(after(Turn::UpRight), Board::fromRows({"010", "011", "000"}));
    }

    void trioSnapsToASquareThatExists()
    {
        const Puzzle trio{{Rule::Trio}, Goal::Off, Board({3, 4})};
        QCOMPARE(trio.moveNear({{0, 0}, Turn::UpLeft}), test::moveAt(trio, {0, 0}));
        QCOMPARE(trio.moveNear({{2, 1}, Turn::DownLeft}), test::moveAt(trio, {2, 1}, Turn::UpLeft));
        QVERIFY(!trio.isLegal(test::moveAt(trio, {2, 2})));
        QCOMPARE(trio.moves().size(), 24U);
    }

    void eachPartOfTheFamilyChangesItsCells()
    {
        const auto tapped = [](const Rules &rules, const std::vector<std::string> &rows, Spot spot) {
            const Puzzle puzzle{rules, Goal::Off, Board::fromRows(rows)};
            return puzzle.after(std::array{puzzle.layout().moveAt(spot)}).board.toRows();
        };
        using Rows = std::vector<std::string>;
        QCOMPARE(tapped({.states = 3}, {"012"}, {{0, 1}}), Rows{"120"});
        QCOMPARE(tapped({.wrap = true}, {"0000"}, {{0, 0}}), Rows{"1101"});
        // Both neighbours are the same cell, and it changes once.
        QCOMPARE(tapped({.wrap = true}, {"00"}, {{0, 0}}), Rows{"11"});
        QCOMPARE(tapped({Rule::Lines}, {"0_0", "000"}, {{0, 0}}), (Rows{"1_1", "100"}));
        QCOMPARE(tapped({.rule = Rule::Custom, .shape = Board::fromRows({"00001"})}, {"0_0"}, {{0, 0}}),
                 Rows{"0_1"});
        QCOMPARE(tapped({.rule = Rule::Custom, .links = {{{0, 1}, {{{0, 0}}, {{0, 2}}}}}}, {"000"}, {{0, 1}}),
                 Rows{"101"});
        QCOMPARE(tapped({.rule = Rule::Trio, .wrap = true}, {"000", "000", "000"}, {{0, 0}, Turn::UpLeft}),
                 (Rows{"101", "000", "100"}));
        QCOMPARE(tapped({.locked = {{0, 0}}}, {"00"}, {{0, 1}}), Rows{"11"});
        QCOMPARE(tapped({.tiles = Tiles::Hex}, {"000", "000", "000"}, {{1, 1}}), (Rows{"011", "111", "110"}));
        // A step of four changes nothing under four states.
        const Switches lever{{"A", {{{0, 0}, -1}, {{0, 1}, 4}, {{0, 2}, 2}}}};
        QCOMPARE(tapped({.rule = Rule::Switches, .states = 4, .switches = lever}, {"013"}, {{1, 0}}),
                 Rows{"311"});
    }

    void holesLocksAndMissingLinksHaveNoMoves()
    {
        const Puzzle plus{{.locked = {{0, 0}}}, Goal::Off, Board::fromRows({"0_0"})};
        QCOMPARE(plus.moves(), (Plan{Move{2}}));
        QVERIFY(!plus.moveNear({{0, 0}}));
        const Puzzle trio{{Rule::Trio}, Goal::Off, Board::fromRows({"00", "0_"})};
        QCOMPARE(trio.moves(), (Plan{Move{0}}));
        const Puzzle links{{.rule = Rule::Custom, .links = {{{0, 0}, {}}, {{0, 1}, {Flip{{0, 0}}}}}},
                           Goal::Off,
                           Board({1, 3})};
        QCOMPARE(links.moves(), (Plan{Move{1}}));
    }

    void goalsSayWhatIsMissing()
    {
        Puzzle puzzle{{.states = 3}, Goal::On, Board::fromRows({"012_"})};
        QCOMPARE(puzzle.wrongCells(), Board::fromRows({"210_"}));
        QCOMPARE(puzzle.aimedAt(Board::fromRows({"100_"})).wrongCells(), Board::fromRows({"121_"}));
        puzzle.goal = Goal::Same;
        QCOMPARE(puzzle.targets().size(), 3U);
        QVERIFY(!puzzle.isSolved());
        puzzle.board = Board::fromRows({"111_"});
        QVERIFY(puzzle.isSolved());
    }

    void flawsAreFound()
    {
        const auto causeOf = [](const Puzzle &puzzle) { return flawOf(puzzle).value().cause; };
        using enum Flaw::Cause;
        QCOMPARE(causeOf({{.states = 10}, Goal::On, Board({1, 1})}), StateCount);
        QCOMPARE(causeOf({{.rule = Rule::Trio, .wrap = true}, Goal::On, Board({2, 5})}), TooSmall);
        QCOMPARE(causeOf({{.wrap = true}, Goal::On, Board({2, 101})}), TooLarge);
        QCOMPARE(causeOf({{.wrap = true}, Goal::On, Board({1, 1001})}), TooLarge);
        QCOMPARE(causeOf({{}, Goal::On, Board::fromRows({"__"})}), NoCells);
        QCOMPARE(causeOf({{}, Goal::On, Board::fromRows({"02"})}), StateTooHigh);
        QCOMPARE(causeOf({{}, Goal::Picture, Board::fromRows({"0_"}), Board({1, 2})}), PictureMismatch);
        QCOMPARE(causeOf({{.rule = Rule::Custom, .shape = Board({2, 3})}, Goal::On, Board({1, 1})}),
                 BadShape);
        QCOMPARE(causeOf({{.shape = Board({3, 3})}, Goal::On, Board({1, 1})}), NotCustom);
        QCOMPARE(causeOf({{.locked = {{0, 1}}}, Goal::On, Board({1, 1})}), NoSuchCell);
        QCOMPARE(causeOf({{.rule = Rule::Trio, .tiles = Tiles::Hex}, Goal::On, Board({2, 2})}), NeedsSquares);
        const auto switched = [](const Switches &switches) {
            return Puzzle{{.rule = Rule::Switches, .switches = switches}, Goal::On, Board({1, 2})};
        };
        QCOMPARE(causeOf(switched({})), SwitchCount);
        QCOMPARE(causeOf(switched({{"A", {}}, {"A", {}}})), SwitchName);
        QCOMPARE(causeOf(switched({{"A", {{{0, 1}}, {{0, 1}}}}})), NamedTwice);
        QCOMPARE(causeOf(switched({{"A", {Flip{{0, 2}}}}})), NoSuchCell);
    }

    void movesSurviveTheirNamesTheirSpotsTheirTableAndBeingTakenBack()
    {
        Random random(1);
        for (int sample = 0; sample < 200; ++sample) {
            const Puzzle puzzle = (sample % 3 == 0 ? test::randomWiredPuzzle : test::randomFamilyPuzzle)(
                {3, 4}, 2 + sample % 8, random);
            QVERIFY(!flawOf(puzzle));
            const MoveTable table(puzzle);
            for (const Move move : puzzle.moves()) {
                QCOMPARE(puzzle.moveNamed(puzzle.layout().nameOf(move)), move);
                QCOMPARE(puzzle.moveNear(puzzle.layout().spotOf(move)), move);
                const int index = indexOf(move);
                QCOMPARE(table.cellsOf(index).size(), puzzle.changedBy(move).size());
                for (const Cell cell : puzzle.changedBy(move))
                    QVERIFY(std::ranges::binary_search(table.movesOver(puzzle.size().indexOf(cell)), index));
            }
            QCOMPARE(puzzle.after(table.moves()).after(inversePlan(table.moves(), puzzle.states())), puzzle);
        }
    }

    void boardsTurnMirrorAndResize()
    {
        const Board board = Board::fromRows({"110", "001"});
        QCOMPARE(board.transposed(), Board::fromRows({"10", "10", "01"}));
        QCOMPARE(board.mirrored(), Board::fromRows({"011", "100"}));
        QCOMPARE(board.inverted(), Board::fromRows({"001", "110"}));
        QCOMPARE(board.resized({3, 2}), Board::fromRows({"11", "00", "00"}));
    }

    void aMoveMadeTwiceDropsOutOfAPlan()
    {
        const Move a{0};
        const Move b{1};
        QCOMPARE(netPlan({b, a, b, a, b}, 2), Plan{b});
    }

    void aSolutionFollowsThePlayer()
    {
        const Move a{0};
        const Move b{1};
        const Move c{2};
        const Solution solution{{a, c}, 2};
        QCOMPARE(solution.after(a, 2), (Solution{{c}, 1}));
        QCOMPARE(solution.after(b, 2), (Solution{{a, b, c}, 1}));
        QCOMPARE(solution.after(b, 3), (Solution{{a, b, b, c}, 1}));
    }
};

FLIPWISE_TEST(ModelTest)
#include "model_test.moc"
