#include "tests/support/suite.h"

#include "app/hints/pages.h"
#include "tests/support/family.h"

#include <QRegularExpression>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

/// A few random moves into a random puzzle of the family, unless that is solved on the way.
std::optional<Situation> randomSituation(int states, int moveCount, Random &random)
{
    const Size size = states == 2 ? Size{3, 3} : Size{2, 3};
    const Puzzle start = madeSolvable(randomFamilyPuzzle(size, states, random), random);
    Situation now{start, *solve(start)};
    while (!now.puzzle.isSolved() && moveCount-- > 0) {
        const std::vector<Move> choice = random.below(2) == 0 ? start.moves() : now.rest.plan;
        const Move move = choice[random.below(static_cast<int>(choice.size()))];
        if (std::ranges::count(now.played, move) + 1 == states)
            continue;
        now.played.push_back(move);
        now.puzzle.apply(move);
        now.rest = *solve(now.puzzle);
    }
    return now.puzzle.isSolved() ? std::nullopt : std::optional(now);
}

int lengthOfBestWin(const Puzzle &start, std::span<const Move> moves)
{
    return static_cast<int>(moves.size()) + *bruteForceMinimum(start.after(moves));
}

} // namespace

class HintTest : public QObject
{
    Q_OBJECT

private slots:
    void theMoveThatLostParIsNamedAndUndoingBringsParBack()
    {
        Random random(11);
        int losses = 0;
        for (int round = 0; round < 150; ++round) {
            const int states = 2 + round % 2;
            const auto now = randomSituation(states, round % 5, random);
            if (!now)
                continue;
            const Hint hint = findHint(*now, std::nullopt, Patience::Thorough, {});
            const std::span moves(now->played);
            const Puzzle start = now->puzzle.after(inversePlan(moves, states));
            const int par = *bruteForceMinimum(start);
            QCOMPARE(lengthOfBestWin(now->puzzle, {&hint.next.move, 1}), now->rest.count());
            QCOMPARE(hint.lostPar.has_value(), lengthOfBestWin(start, moves) > par);
            if (!hint.lostPar)
                continue;
            ++losses;
            QVERIFY(hint.lostPar->isExact);
            QCOMPARE(lengthOfBestWin(start, moves.first(hint.lostPar->kept)), par);
            QVERIFY(lengthOfBestWin(start, moves.first(hint.lostPar->kept + 1)) > par);
            std::vector<Move> undone = HintPages(*now, hint).undoing().moves;
            undone.insert(undone.end(), moves.begin(), moves.end());
            QCOMPARE(lengthOfBestWin(start, netPlan(undone, states)), par);
        }
        QVERIFY(losses > 20);
    }

    void aCrossIsWrongOnlyIfNoShortestPlanAvoidsIt()
    {
        Random random(12);
        int wrong = 0;
        for (int round = 0; round < 100; ++round) {
            auto now = randomSituation(2 + round % 2, 0, random);
            if (!now || now->puzzle.layout().handle() != Layout::Handle::Cell)
                continue;
            const Move crossed = now->rest.plan.back();
            now->crossed = {crossed};
            Puzzle without = now->puzzle;
            without.rules.locked.insert(without.layout().spotOf(crossed).cell);
            const Deduction next = findHint(*now, now->rest, Patience::Thorough, {}).next;
            QCOMPARE(next.isWrongCross, bruteForceMinimum(without) != now->rest.count());
            QCOMPARE(next.move == crossed, next.isWrongCross);
            wrong += next.isWrongCross ? 1 : 0;
        }
        QVERIFY(wrong > 10);
    }

    void everyLetterInTheWordsIsOnTheBoardAndEveryHintEndsInADeed()
    {
        const QRegularExpression letter(u"\\b[A-Z]\\b"_s);
        Random random(13);
        int letters = 0;
        for (int round = 0; round < 200; ++round) {
            const auto now = randomSituation(2 + round % 4 / 3, round % 3, random);
            if (!now)
                continue;
            const Hint hint = findHint(*now, std::nullopt, Patience::Thorough, {});
            const std::vector<HintPage> pages = HintPages(*now, hint).wayOn();
            QVERIFY(!pages.front().deed && pages.back().deed);
            for (const HintPage &page : pages) {
                QVERIFY(!page.heading.isEmpty() && !page.slide.text.isEmpty()
                        && !page.slide.text.contains(u'%'));
                for (const QRegularExpressionMatch &match : letter.globalMatch(page.slide.text)) {
                    QCOMPARE(std::ranges::count(page.slide.marks, match.captured().at(0).toLatin1(),
                                                &Mark::letter),
                             1);
                    ++letters;
                }
            }
        }
        QVERIFY(letters > 100);
    }
};

FLIPWISE_TEST(HintTest)
#include "hint_test.moc"
