#include "solver/plus/plus_system.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <bit>

using namespace flipwise;
using plus::System;

namespace {

Board afterTaps(Board board, const Board &taps)
{
    Puzzle puzzle{{Rule::Plus}, Goal::Off, std::move(board)};
    for (const Cell cell : taps.litCells())
        puzzle.apply({cell});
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
            const std::vector<Board> patterns = System(size).quietPatterns();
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
                QCOMPARE(system.isSolvable(wrong), taps.has_value());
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
            const std::vector<Board> patterns = allSums(system.quietPatterns(), size);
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

    void mendsSmallBoardsWithTheFewestChanges()
    {
        for (const Size size : {Size{4, 4}, {3, 5}, {2, 3}}) {
            const System system(size);
            const std::vector<int> minima = test::bruteForceMinima(Rule::Plus, size);
            Random random(3);
            for (int round = 0; round < 50; ++round) {
                const auto bits = static_cast<unsigned>(random.next() % minima.size());
                int fewest = size.cellCount();
                for (unsigned other = 0; other < minima.size(); ++other) {
                    if (minima[other] >= 0)
                        fewest = std::min(fewest, std::popcount(bits ^ other));
                }
                const Board wrong = test::boardFromBits(size, bits);
                const Board mended = system.nearestSolvable(wrong);
                QVERIFY(system.isSolvable(mended));
                QCOMPARE(sumOf(wrong, mended).litCount(), fewest);
            }
        }
    }

    void mendsAFewSlipsWithNoMoreChanges()
    {
        Random random(4);
        for (const auto &[size, slips] : {std::pair{Size{79, 79}, 1}, {{79, 79}, 2}, {{19, 19}, 3}}) {
            Board wrong = solvableBoard(size, random);
            for (int slip = 0; slip < slips; ++slip)
                wrong.flip(size.cellAt(random.below(size.cellCount())));
            const System system(size);
            const Board mended = system.nearestSolvable(wrong);
            QVERIFY(system.isSolvable(mended));
            QVERIFY(sumOf(wrong, mended).litCount() <= slips);
        }
    }

    void mendsAnyBoardWithNoMoreChangesThanTheNullity()
    {
        Random random(5);
        for (const Size size : {Size{39, 39}, {79, 79}, {95, 63}, {123, 123}}) {
            const System system(size);
            const Board wrong = test::randomBoard(size, random);
            const Board mended = system.nearestSolvable(wrong);
            QVERIFY(system.isSolvable(mended));
            QVERIFY(sumOf(wrong, mended).litCount() <= system.nullity());
        }
    }
};

FLIPWISE_TEST(PlusSystemTest)
#include "plus_system_test.moc"
