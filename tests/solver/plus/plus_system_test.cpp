#include "solver/plus/plus_system.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace flipwise;
using plus::System;

namespace {

Board afterTaps(Board board, const Board &taps)
{
    Puzzle puzzle{{Rule::Plus}, Goal::Off, std::move(board)};
    for (const Cell cell : taps.litCells())
        puzzle.apply(puzzle.layout().moveAt({cell}));
    return puzzle.board;
}

Board sumOf(Board first, const Board &second)
{
    for (const Cell cell : second.litCells())
        first.flip(cell);
    return first;
}

std::vector<Board> allSums(const std::vector<Board> &boards, Size size)
{
    std::vector<Board> sums{Board(size)};
    for (const Board &board : boards) {
        for (std::size_t index = 0, count = sums.size(); index < count; ++index)
            sums.push_back(sumOf(sums[index], board));
    }
    return sums;
}

Board solvableBoard(Size size, Random &random)
{
    return test::scrambledPuzzle(Rule::Plus, Goal::Off, size, random).board;
}

std::vector<Board> quietBasisOf(const System &system)
{
    std::vector<Board> patterns;
    for (const plus::Line &topRow : system.quietTopRows())
        patterns.push_back(plus::chasedTaps(Board(system.size()), topRow));
    return patterns;
}

} // namespace

class PlusSystemTest : public QObject
{
    Q_OBJECT

private slots:
    void squaresHaveTheNullitiesOfOeisA159257()
    {
        int side = 0;
        for (const int nullity : {0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6}) {
            ++side;
            QCOMPARE(System({side, side}).nullity(), nullity);
        }
    }

    void fewShapesOfTheWindowHaveAHighNullity()
    {
        std::vector<int> nullities;
        for (int rows = 1; rows <= maxPlayableSide; ++rows)
            for (int columns = 1; columns <= rows; ++columns)
                nullities.push_back(System({rows, columns}).nullity());
        QCOMPARE(std::ranges::count(nullities, 0), 3247);
        QCOMPARE(std::ranges::count_if(nullities, [](int nullity) { return nullity > 46; }), 4);
        QCOMPARE(std::ranges::max(nullities), 64);
    }

    void quietPatternsAreIndependentAndChangeNothing()
    {
        for (const Size size : {Size{1, 2}, {4, 4}, {5, 3}, {9, 9}, {2, 999}, {11, 23}}) {
            const std::vector<Board> patterns = quietBasisOf(System(size));
            QVERIFY(!patterns.empty());
            QCOMPARE(std::ssize(patterns), System(size.transposed()).nullity());
            for (const Board &pattern : patterns)
                QCOMPARE(afterTaps(Board(size), pattern), Board(size));
            QCOMPARE(std::ranges::count(allSums(patterns, size), Board(size)), 1);
        }
    }

    void solvesOrRefutes()
    {
        Random random(1);
        for (const Size size : {Size{7, 7}, {5, 17}, {64, 64}, {79, 79}, {123, 123}, {4, maxSide - 1}}) {
            const System system(size);
            for (const Board &wrong : {solvableBoard(size, random), test::randomBoard(size, random)}) {
                const auto taps = system.solve(wrong);
                QVERIFY(taps ? afterTaps(wrong, *taps) == Board(size)
                             : test::refutes({{Rule::Plus}, Goal::Off, wrong}, taps.error()));
            }
        }
    }

    void theWitnessIsTheSmallestThereIs()
    {
        Random random(2);
        for (const Size size : {Size{5, 5}, {9, 9}, {11, 11}}) {
            const System system(size);
            const std::vector<Board> patterns = allSums(quietBasisOf(system), size);
            for (int round = 0; round < 10; ++round) {
                const Puzzle puzzle{{Rule::Plus}, Goal::Off, test::randomBoard(size, random)};
                const auto taps = system.solve(puzzle.board);
                for (const Board &pattern : patterns) {
                    if (test::refutes(puzzle, {{pattern}}))
                        QVERIFY(!taps && std::ssize(taps.error().cells()) <= pattern.litCount());
                }
            }
        }
    }
};

FLIPWISE_TEST(PlusSystemTest)
#include "plus_system_test.moc"
