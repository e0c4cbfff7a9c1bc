#include "solver/generate/generate.h"
#include "solver/generate/reach.h"
#include "solver/solve.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <set>

using namespace flipwise;
using namespace std::chrono_literals;

namespace {

void checkGenerates(const Recipe &recipe)
{
    const auto made = generate(recipe);
    QVERIFY2(
        made.has_value(),
        qPrintable(
            QStringLiteral("%1x%2, par %3").arg(recipe.size.rows).arg(recipe.size.columns).arg(recipe.par)));
    QCOMPARE(made->puzzle.rule(), recipe.rule);
    QCOMPARE(made->puzzle.goal, recipe.goal);
    QCOMPARE(made->puzzle.size(), recipe.size);
    QVERIFY(test::solves(made->puzzle, made->solution.plan));
    QCOMPARE(made->solution.count(), recipe.par);
    QCOMPARE(made->solution.lowerBound, recipe.par);
}

QString drawn(const Recipe &recipe)
{
    QStringList rows;
    for (const std::string &row : generate(recipe).value().puzzle.board.toRows())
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
        QCOMPARE(drawn({Rule::Plus, Goal::On, {5, 5}, 14, 1}), u"11110/10110/00010/10001/00111");
        QCOMPARE(drawn({Rule::Plus, Goal::Off, {7, 4}, 20, 2}), u"1011/0001/1010/1111/0101/1101/0110");
        QCOMPARE(drawn({Rule::Trio, Goal::Off, {6, 9}, 17, 3}),
                 u"101111110/001101011/110011111/101111111/001011111/111000111");
        QCOMPARE(drawn(recipeFor(Rule::Trio, Difficulty::Medium, UINT64_MAX)),
                 u"01000/00110/11101/00000/00010");
    }

    void datesKeepTheirPuzzles()
    {
        QCOMPARE(drawn(dailyRecipe(Rule::Plus, 2027y / 1 / 4)), u"11111/00101/11100/00001/10001");
        QCOMPARE(drawn(dailyRecipe(Rule::Plus, 2028y / 2 / 29)), u"001011/110100/101100/110110");
        QCOMPARE(drawn(dailyRecipe(Rule::Trio, 2027y / 1 / 3)),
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
                QVERIFY(reachOf(rule, size).ceiling >= hardest);
                QVERIFY(reachOf(rule, size).pars->most <= hardest);
                for (int par = 1; par <= hardest; ++par) {
                    const auto made = generate({rule, Goal::Off, size, par, 5});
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
                const ParRange pars = reachOf(rule, size).pars.value();
                QVERIFY(pars.usual >= 1 && pars.usual <= pars.most);
                for (const int par : {1, pars.usual, pars.most})
                    checkGenerates({rule, Goal::On, size, par, 9});
            }
        }
    }

    void errorsSayWhatStoodInTheWay()
    {
        QCOMPARE(generate({Rule::Plus, Goal::On, {5, 5}, 16}).error(), GenerateError::Impossible);
        QCOMPARE(generate({Rule::Plus, Goal::On, {5, 5}, 0}).error(), GenerateError::Impossible);
        QCOMPARE(generate({Rule::Trio, Goal::On, {50, 50}, 2500}).error(), GenerateError::Impossible);
        QCOMPARE(generate({Rule::Plus, Goal::On, {4, 4}, 8}).error(), GenerateError::NotFound);
        QCOMPARE(generate({Rule::Plus, Goal::On, {79, 79}, 100}).error(), GenerateError::OutOfReach);
        QCOMPARE(generate({Rule::Trio, Goal::On, {maxSide, maxSide}, 100}).error(),
                 GenerateError::OutOfReach);
        QVERIFY(!reachOf(Rule::Trio, {30, 30}).pars);

        std::stop_source stopped;
        stopped.request_stop();
        QCOMPARE(generate({Rule::Plus, Goal::On, {5, 5}, 5}, stopped.get_token()).error(),
                 GenerateError::Stopped);
    }

    void difficultiesRise()
    {
        for (const Rule rule : mainRules) {
            int easier = 0;
            for (const Difficulty difficulty : allDifficulties) {
                for (int seed = 0; seed < 50; ++seed)
                    checkGenerates(recipeFor(rule, difficulty, seed));
                const int par = recipeFor(rule, difficulty, 0).par;
                QVERIFY(std::exchange(easier, par) < par);
            }
        }
    }

    void everyDayOfTwoYearsHasAPuzzle()
    {
        constexpr std::chrono::sys_days start = 2027y / 1 / 1;
        for (const Rule rule : mainRules) {
            std::set<QString> boards;
            for (auto day = start; day < start + std::chrono::days(731); ++day) {
                checkGenerates(dailyRecipe(rule, day));
                boards.insert(drawn(dailyRecipe(rule, day)));
            }
            QVERIFY(boards.size() > 720);
        }
    }

    void aScrambleIsUnsolvedAndComesWithItsWayBack()
    {
        for (const Rule rule : mainRules) {
            for (const Size size :
                 {Size{1, 1}, Size{1, 2}, Size{2, 2}, Size{2, 3}, Size{4, 4}, Size{79, 79}}) {
                for (int seed = 0; seed < 20 && Rules{rule}.fits(size); ++seed) {
                    const auto [puzzle, solution] = scramble(rule, plainGoals[seed % 2], size, seed);
                    QVERIFY(!puzzle.isSolved());
                    QVERIFY(test::solves(puzzle, solution.plan));
                    QCOMPARE(solution.plan, netPlan(solution.plan, 2));
                    QCOMPARE(scramble(rule, puzzle.goal, size, seed).puzzle, puzzle);
                }
            }
        }
    }
};

FLIPWISE_TEST(GenerateTest)
#include "generate_test.moc"
