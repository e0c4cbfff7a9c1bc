#include "app/game/plan_search.h"
#include "app/game/review.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::test;

namespace {

constexpr int patience = 60'000;

/// No proof is in reach, so its search goes on until it is stopped.
Puzzle hardPuzzle()
{
    Random random(1);
    return {{Rule::Trio}, Goal::Off, randomBoard({100, 100}, random)};
}

Move anyMove(const Puzzle &puzzle, Random &random)
{
    const std::vector<Move> moves = puzzle.moves();
    return moves[random.below(static_cast<int>(moves.size()))];
}

} // namespace

class PlanSearchTest : public QObject
{
    Q_OBJECT

private slots:
    void everyReplyBelongsToTheCurrentBoard()
    {
        JobRunner jobs;
        OwnedSearch hints(jobs);
        int wrongReplies = 0;
        connect(&hints, &PlanSearch::changed, this, [&] {
            if (hints.solution() && !solves(hints.puzzle(), hints.solution()->plan))
                ++wrongReplies;
        });
        Random random(2);
        for (int game = 0; game < 20; ++game) {
            hints.setPuzzle(scrambledPuzzle(mainRules.at(game % 2), Goal::Off, {9, 9}, random));
            for (int move = 0; move < 10; ++move) {
                hints.follow(std::array{anyMove(hints.puzzle(), random)});
                if (random.below(3) == 0)
                    QTest::qWait(random.below(8));
            }
            QTRY_VERIFY_WITH_TIMEOUT(!hints.isSearching(), patience);
            QVERIFY(hints.solution()->isOptimal());
            QCOMPARE(hints.solution()->count(), solve(hints.puzzle())->count());
        }
        QCOMPARE(wrongReplies, 0);
    }

    void aSlowSearchNeverAnswersForTheNextGame()
    {
        JobRunner jobs;
        OwnedSearch hints(jobs);
        hints.setPuzzle(hardPuzzle());
        hints.setPuzzle({{Rule::Plus}, Goal::On, Board({1, 1})});
        QTRY_VERIFY_WITH_TIMEOUT(jobs.isIdle(), patience);
        QCOMPARE(*hints.solution(), (Solution{{Move{}}, 1}));
    }

    void followingAProvedPlanOrUndoingNeedsNoSearch()
    {
        JobRunner jobs;
        OwnedSearch hints(jobs);
        hints.setPuzzle({{Rule::Plus}, Goal::On, Board({5, 5})});
        QTRY_VERIFY(!hints.isSearching());
        const Solution first = *hints.solution();
        hints.follow(std::span(first.plan).first(1));
        QVERIFY(!hints.isSearching());
        hints.follow(std::span(first.plan).first(1));
        QVERIFY(!hints.isSearching());
        QCOMPARE(*hints.solution(), first);
    }

    void stoppingKeepsTheBestPlanAndSearchingOnNeverLosesIt()
    {
        JobRunner jobs;
        OwnedSearch hints(jobs);
        hints.setPuzzle(hardPuzzle());
        QVERIFY(hints.progress());
        hints.stop();
        QTRY_VERIFY_WITH_TIMEOUT(hints.canSearchOn(), patience);
        QVERIFY(hints.isReady());
        const Solution stopped = *hints.solution();
        QVERIFY(solves(hints.puzzle(), stopped.plan));

        hints.keepSearching();
        QVERIFY(hints.isSearching());
        hints.follow(std::span(stopped.plan).first(1));
        QVERIFY(hints.solution()->count() < stopped.count());
    }

    void aSearchStoppedBeforeItsFirstPlanCallsNothingUnsolvable()
    {
        Random random(1);
        JobRunner jobs;
        OwnedSearch hints(jobs);
        hints.setPuzzle(madeSolvable({{.states = 6, .wrap = true}, Goal::Off, Board({100, 100})}, random));
        hints.stop();
        QTRY_VERIFY_WITH_TIMEOUT(!hints.isSearching(), patience);
        QVERIFY(!hints.witness());
        QVERIFY(hints.isSettled() || hints.canSearchOn());
    }

    void shutsDownInMidSearch()
    {
        int replies = 0;
        {
            JobRunner jobs;
            OwnedSearch hints(jobs);
            hints.setPuzzle(hardPuzzle());
            QTRY_VERIFY_WITH_TIMEOUT(hints.solution(), patience);
            connect(&hints, &PlanSearch::changed, this, [&] { ++replies; });
        }
        QCoreApplication::processEvents();
        QCOMPARE(replies, 0);
    }

    void aWitnessOutlastsAnyMove()
    {
        JobRunner jobs;
        OwnedSearch hints(jobs);
        hints.setPuzzle({{Rule::Plus}, Goal::Off, boardFromBits({5, 5}, 1)});
        QTRY_VERIFY(hints.witness());
        hints.follow(std::array{Move{6}});
        QVERIFY(hints.isReady());
        QVERIFY(refutes(hints.puzzle(), *hints.witness()));
    }

    void aReviewIsRightWhereAWastedMoveCostsOtherThanTwo()
    {
        Random random(5);
        for (const Puzzle &solved : {Puzzle{{.states = 3}, Goal::Off, Board({2, 3})},
                                     Puzzle{{.wrap = true}, Goal::Same, Board({1, 7})},
                                     Puzzle{{Rule::Lines}, Goal::Off, Board({3, 3})}}) {
            std::vector<Move> moves(20);
            std::ranges::generate(moves, [&] { return anyMove(solved, random); });
            Puzzle puzzle = solved.after(inversePlan(moves, solved.states()));
            JobRunner jobs;
            Review review(jobs);
            review.begin(puzzle, moves, {});
            QTRY_VERIFY_WITH_TIMEOUT(!review.isWorking(), patience);
            for (int move = 0; move < std::ssize(moves); ++move) {
                const int before = bruteForceMinimum(puzzle).value();
                QCOMPARE(review.distances()[move].atLeast, before);
                QCOMPARE(review.distances()[move].atMost, before);
                puzzle.apply(moves[move]);
                QCOMPARE(review.verdict(move),
                         bruteForceMinimum(puzzle) < before ? Verdict::Closer : Verdict::Wasted);
            }
        }
    }

    void aLongReviewReportsNoMoreOftenThanAShortOne()
    {
        JobRunner jobs;
        Review review(jobs);
        int reports = 0;
        connect(&review, &Review::changed, this, [&] { ++reports; });
        std::vector<Move> moves(2000, Move{});
        moves.push_back(Move{1});
        review.begin({{Rule::Plus}, Goal::On, Board({1, 3})}, moves, {});
        QTRY_VERIFY_WITH_TIMEOUT(!review.isWorking(), patience);
        QVERIFY(reports <= 51);
        QCOMPARE(review.movesJudged(Verdict::Wasted).size(), 1000U);
    }

    void aReviewCallsWastedExactlyWhatBruteForceDoes()
    {
        Random random(4);
        for (const Rule rule : mainRules) {
            const Size size{4, 4};
            const std::vector<int> minima = bruteForceMinima(rule, size);
            const auto distanceOf = [&](const Puzzle &puzzle) {
                unsigned pattern = 0;
                for (const Cell cell : puzzle.board.litCells())
                    pattern |= 1U << size.indexOf(cell);
                return minima[pattern];
            };
            const Puzzle solved{{rule}, Goal::Off, Board(size)};
            std::vector<Move> moves(30);
            std::ranges::generate(moves, [&] { return anyMove(solved, random); });
            Puzzle puzzle = solved.after(moves);

            JobRunner jobs;
            Review review(jobs);
            review.begin(puzzle, moves, {});
            QTRY_VERIFY_WITH_TIMEOUT(!review.isWorking(), patience);
            for (int move = 0; move < std::ssize(moves); ++move) {
                const int before = distanceOf(puzzle);
                if (before > 0)
                    QCOMPARE(distanceOf(puzzle.after(std::array{review.bestMove(move).value()})), before - 1);
                puzzle.apply(moves[move]);
                QCOMPARE(review.verdict(move),
                         distanceOf(puzzle) < before ? Verdict::Closer : Verdict::Wasted);
            }
        }
    }

    void noVerdictWithoutProof()
    {
        QCOMPARE(judgeMove({10, 14}, {9, 15}), Verdict::Unproved);
        QCOMPARE(judgeMove({10, 10}, {9, 11}), Verdict::Unproved);
        QCOMPARE(judgeMove({10, 10}, {11, 11}), Verdict::Wasted);
        QCOMPARE(judgeMove({10, 10}, {10, 10}), Verdict::Wasted);
        QCOMPARE(judgeMove({10, 12}, {9, 9}), Verdict::Closer);
    }
};

FLIPWISE_THREADED_TEST(PlanSearchTest)
#include "plan_search_test.moc"
