#include "tests/support/suite.h"

#include "app/game/hint.h"
#include "tests/support/family.h"

using namespace flipwise;
using namespace flipwise::test;

namespace {

/// A few random moves into a random puzzle of the family, unless that is solved on the way.
std::optional<HintQuestion> randomQuestion(int states, int moveCount, Random &random)
{
    const Size size = states == 2 ? Size{3, 3} : Size{2, 3};
    const Puzzle start = madeSolvable(randomFamilyPuzzle(size, states, random), random);
    if (start.isSolved())
        return std::nullopt;
    HintQuestion question{.start = start, .par = *solve(start)};
    question.rest = question.par;
    for (int made = 0; made < moveCount; ++made) {
        const std::vector<Move> choice = random.below(2) == 0 ? start.moves() : question.rest.plan;
        question.moves.push_back(choice[random.below(static_cast<int>(choice.size()))]);
        question.rest = *solve(start.after(question.moves));
        if (question.rest.plan.empty())
            return std::nullopt;
    }
    return question;
}

int distanceAfter(const Puzzle &start, std::span<const Move> moves)
{
    return *bruteForceMinimum(start.after(moves));
}

} // namespace

class HintTest : public QObject
{
    Q_OBJECT

private slots:
    void theMoveIsGoodAndTheMoveThatLostParIsNamed()
    {
        Random random(11);
        int losses = 0;
        for (int round = 0; round < 150; ++round) {
            const auto question = randomQuestion(2 + round % 2, round % 5, random);
            if (!question)
                continue;
            const Hint hint = findHint(*question, {});
            const std::span moves(question->moves);
            const int par = *bruteForceMinimum(question->start);
            const int left = distanceAfter(question->start, moves);
            QCOMPARE(hint.next.kind, ReasonedHint::Kind::Play);
            QCOMPARE(distanceAfter(question->start.after(moves), {&hint.next.move, 1}), left - 1);
            QCOMPARE(hint.lostPar.has_value(), std::ssize(moves) + left > par);
            if (!hint.lostPar)
                continue;
            ++losses;
            const int kept = hint.lostPar->kept;
            QVERIFY(hint.lostPar->isExact);
            QCOMPARE(hint.lostPar->over, std::ssize(moves) + left - par);
            QCOMPARE(kept + distanceAfter(question->start, moves.first(kept)), par);
            QVERIFY(kept + 1 + distanceAfter(question->start, moves.first(kept + 1)) > par);
        }
        QVERIFY(losses > 20);
    }

    void aCrossIsWrongOnlyIfNoShortestPlanAvoidsIt()
    {
        Random random(12);
        int wrong = 0;
        for (int round = 0; round < 100; ++round) {
            auto question = randomQuestion(2 + round % 2, 0, random);
            if (!question || question->start.rule() == Rule::Trio)
                continue;
            const Move crossed = question->rest.plan.back();
            question->crosses = {crossed};
            Puzzle without = question->start;
            without.rules.locked.insert(without.layout().spotOf(crossed).cell);
            const Hint hint = findHint(*question, {});
            QCOMPARE(hint.isWrongCross(), bruteForceMinimum(without) != question->rest.count());
            QCOMPARE(hint.next.move == crossed, hint.isWrongCross());
            wrong += hint.isWrongCross();
        }
        QVERIFY(wrong > 10);
    }
};

FLIPWISE_TEST(HintTest)
#include "hint_test.moc"
