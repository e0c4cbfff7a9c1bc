#include "solver/generate/daily.h"
#include "solver/generate/presets.h"
#include "solver/generate/reach.h"
#include "solver/solve.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"
#include "tests/support/suite.h"

#include <set>

using namespace flipwise;
using namespace std::chrono_literals;

namespace {

void checkGenerates(const Recipe &recipe)
{
    const auto made = generate(recipe);
    QVERIFY2(made.has_value(), qPrintable(QStringLiteral("%1x%2, par %3")
                                              .arg(recipe.blank.size().rows)
                                              .arg(recipe.blank.size().columns)
                                              .arg(recipe.par)));
    QCOMPARE(made->puzzle.rules, recipe.blank.rules);
    QCOMPARE(made->puzzle.targets(), recipe.blank.targets());
    QCOMPARE(made->puzzle.size(), recipe.blank.size());
    QVERIFY(test::solves(made->puzzle, made->solution.plan));
    QCOMPARE(made->solution.count(), recipe.par);
    QCOMPARE(made->solution.lowerBound, recipe.par);
}

QString drawn(const Recipe &recipe)
{
    QStringList rows;
    for (const std::string &row : makePuzzle(recipe).value().puzzle.board.toRows())
        rows << QString::fromStdString(row);
    return rows.join(u'/');
}

} // namespace

class GenerateTest : public QObject
{
    Q_OBJECT

private slots:
    // Players share seeds and compare their days. If one of these fails, mend the code and leave the board.
    void seedsKeepTheirPuzzles()
    {
        QCOMPARE(drawn({blankPuzzle({Rule::Plus}, {5, 5}, Goal::On), 14, 1}),
                 u"11110/10110/00010/10001/00111");
        QCOMPARE(drawn({blankPuzzle({Rule::Plus}, {7, 4}, Goal::Off), 20, 2}),
                 u"1011/0001/1010/1111/0101/1101/0110");
        QCOMPARE(drawn({blankPuzzle({Rule::Trio}, {6, 9}, Goal::Off), 17, 3}),
                 u"101111110/001101011/110011111/101111111/001011111/111000111");
        QCOMPARE(drawn({blankPuzzle({Rule::Trio}, {5, 5}), 6, UINT64_MAX}), u"01000/00110/11101/00000/00010");
    }

    void datesKeepTheirPuzzles()
    {
        QCOMPARE(drawn(earlyDailyRecipe(0, 2027y / 1 / 4)), u"11111/00101/11100/00001/10001");
        QCOMPARE(drawn(earlyDailyRecipe(0, 2028y / 2 / 29)), u"001011/110100/101100/110110");
        QCOMPARE(drawn(earlyDailyRecipe(1, 2027y / 1 / 3)),
                 u"01000000/00110010/01110010/01010000/11100011/10111100/01111111/00010111");
    }

    void everyParThatExistsOnASmallBoardIsFound()
    {
        for (const Rule rule : mainRules) {
            for (const Size size :
                 {Size{1, 1}, Size{1, 5}, Size{2, 2}, Size{2, 3}, Size{3, 3}, Size{3, 5}, Size{4, 4}}) {
                if (!Rules{rule}.fits(size))
                    continue;
                const std::vector<int> minima = test::bruteForceMinima(rule, size);
                const int hardest = std::ranges::max(minima);
                QVERIFY(reachOf(blankPuzzle({rule}, size)).ceiling >= hardest);
                QVERIFY(reachOf(blankPuzzle({rule}, size)).pars->most <= hardest);
                for (int par = 1; par <= hardest; ++par) {
                    const auto made = generate({blankPuzzle({rule}, size, Goal::Off), par, 5});
                    unsigned pattern = 0;
                    for (const Cell cell : made.value().puzzle.board.litCells())
                        pattern |= 1U << size.indexOf(cell);
                    QCOMPARE(minima[pattern], par);
                }
            }
        }
    }

    void theOfferedParsAreFound()
    {
        for (const Rule rule : mainRules) {
            for (const Size size : {Size{5, 5}, Size{6, 8}, Size{9, 9}, Size{11, 11}, Size{2, 99}}) {
                const ParRange pars = reachOf(blankPuzzle({rule}, size)).pars.value();
                QVERIFY(pars.usual >= 1 && pars.usual <= pars.most);
                for (const int par : {1, pars.usual, pars.most})
                    checkGenerates({blankPuzzle({rule}, size, Goal::On), par, 9});
            }
        }
    }

    void anyMemberOfTheFamilyGetsItsUsualPar()
    {
        Random random(1);
        for (int sample = 0; sample < 150; ++sample) {
            const int states = 2 + sample % 3;
            const Puzzle blank = test::randomFamilyPuzzle({2, 7 - states}, states, random);
            const Reach reach = reachOf(blank);
            const auto [mixed, wayBack, grade] = scramble(blank, sample);
            QVERIFY(test::solves(mixed, wayBack.plan));
            QVERIFY(test::bruteForceMinimum(mixed) <= reach.ceiling);
            QCOMPARE(mixed.isSolved(), !reach.pars);
            if (reach.pars) {
                const auto made = generate({blank, reach.pars->usual, 1});
                QCOMPARE(test::bruteForceMinimum(made.value().puzzle), reach.pars->usual);
                QCOMPARE(made->puzzle.targets(), blank.targets());
            }
        }
    }

    void everyPresetGetsTheOfferedPars()
    {
        for (const Preset preset : allPresets) {
            for (const Size size : {usualSize(preset), Size{7, 9}}) {
                const Puzzle blank = presetPuzzle(preset, size, 3);
                QVERIFY(blank.isSolved());
                QCOMPARE(presetOf(blank).value_or(Preset::RandomShapes), preset);
                const ParRange pars = reachOf(blank).pars.value();
                for (const int par : {1, pars.usual, pars.most})
                    checkGenerates({blank, par, 9});
            }
        }
    }

    void merlinHasTheMovesOfTheToy()
    {
        const Puzzle merlin = presetPuzzle(Preset::Merlin, {});
        QCOMPARE(merlin.changedBy(test::moveAt(merlin, {0, 0})),
                 Board::fromRows({"110", "110", "000"}).litCells());
        QCOMPARE(merlin.changedBy(test::moveAt(merlin, {1, 2})),
                 Board::fromRows({"001", "001", "001"}).litCells());
        QCOMPARE(merlin.changedBy(test::moveAt(merlin, {1, 1})),
                 Board::fromRows({"010", "111", "010"}).litCells());
    }

    void randomShapesFollowTheirSeed()
    {
        const auto linksOf = [](int seed) {
            return presetPuzzle(Preset::RandomShapes, {5, 5}, seed).rules.links;
        };
        QVERIFY(linksOf(1) == linksOf(1) && linksOf(1) != linksOf(2));
        std::set<Wiring> shapes;
        const Links links = linksOf(1);
        for (const auto &[tap, cells] : *links)
            QVERIFY(std::ranges::binary_search(cells, Flip{tap}) && shapes.insert(cells).second);
    }

    void errorsSayWhatStoodInTheWay()
    {
        QCOMPARE(generate({blankPuzzle({Rule::Plus}, {5, 5}, Goal::On), 16}).error(),
                 GenerateError::Impossible);
        QCOMPARE(generate({blankPuzzle({Rule::Plus}, {5, 5}, Goal::On), 0}).error(),
                 GenerateError::Impossible);
        QCOMPARE(generate({blankPuzzle({Rule::Trio}, {50, 50}, Goal::On), 2500}).error(),
                 GenerateError::Impossible);
        // At this nullity a proof is dear, so the solves run out after a few.
        const Puzzle dear = blankPuzzle({Rule::Plus}, {61, 61});
        QCOMPARE(generate({dear, reachOf(dear).ceiling}).error(), GenerateError::NotFound);
        QCOMPARE(generate({blankPuzzle({Rule::Plus}, {79, 79}, Goal::On), 100}).error(),
                 GenerateError::OutOfReach);
        QCOMPARE(generate({blankPuzzle({Rule::Trio}, {maxSide, maxSide}, Goal::On), 100}).error(),
                 GenerateError::OutOfReach);
        QVERIFY(!reachOf(blankPuzzle({Rule::Trio}, {30, 30})).pars);

        std::stop_source stopped;
        stopped.request_stop();
        QCOMPARE(generate({blankPuzzle({Rule::Plus}, {5, 5}, Goal::On), 5}, stopped.get_token()).error(),
                 GenerateError::Stopped);
    }

    void theNearestPuzzleSaysWhatItIs()
    {
        const Generated easier = nearestPuzzle({.blank = blankPuzzle({}, {1, 1}), .grade = 2});
        QCOMPARE(easier.grade, 1);
        const Generated mixed = nearestPuzzle({.blank = blankPuzzle({.states = 3}, {4, 4}), .grade = 2});
        QVERIFY(mixed.grade == 0 && test::solves(mixed.puzzle, mixed.solution.plan));
    }

    void aScrambleIsUnsolvedAndComesWithItsWayBack()
    {
        for (const Rule rule : mainRules) {
            for (const Size size :
                 {Size{1, 1}, Size{1, 2}, Size{2, 2}, Size{2, 3}, Size{4, 4}, Size{79, 79}}) {
                // Only on small boards can the moves cancel out, so those get more seeds.
                const int seeds = size.cellCount() <= 16 ? 20 : 2;
                for (int seed = 0; seed < seeds && Rules{rule}.fits(size); ++seed) {
                    const auto [puzzle, solution, grade] =
                        scramble(blankPuzzle({rule}, size, plainGoals[seed % 2]), seed);
                    QVERIFY(!puzzle.isSolved());
                    QVERIFY(test::solves(puzzle, solution.plan));
                    QCOMPARE(solution.plan, netPlan(solution.plan, 2));
                    QCOMPARE(scramble(puzzle, seed).puzzle, puzzle);
                }
            }
        }
    }
};

FLIPWISE_TEST(GenerateTest)
#include "generate_test.moc"
