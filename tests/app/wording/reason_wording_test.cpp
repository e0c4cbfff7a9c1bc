#include "tests/support/suite.h"

#include "app/wording/reason_wording.h"
#include "tests/solver/reasons/plans.h"

#include <QRegularExpression>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

class ReasonWordingTest : public QObject
{
    Q_OBJECT

    using enum ReasonWording::Form;

private slots:
    void aStepStartsWithWhatOneSeesAndEndsWithWhatFollows()
    {
        const Puzzle puzzle{{}, Goal::On, Board({3, 3})};
        const std::vector<Cell> cells{{0, 0}, {0, 1}};
        const ReasonStep step{.why = ReasonStep::Why::Parity,
                              .plays = false,
                              .moves = {Move{2}},
                              .cells = cells,
                              .focus = cells,
                              .wrong = 2};
        const QString reason =
            u"A and B both have to flip. This move flips just one of them. The other moves flip both or neither, so one would always be left over. So cross this move out."_s;
        QCOMPARE(ReasonWording::lines(puzzle, step, Drawn), QStringList{reason});
        QCOMPARE(ReasonWording::reason(puzzle, step, Spoken),
                 u"Pairs: Look at the move 1,3. Cell A is at 1,1; B is at 1,2. "_s + reason);
        QCOMPARE(ReasonWording::question(puzzle, step, Drawn),
                 u"Which moves can still flip just one of A and B?");
    }

    void lampsDoNotShareTheirLettersWithSwitches()
    {
        Puzzle puzzle{{.rule = Rule::Switches}, Goal::On, Board({1, 1})};
        puzzle.rules.switches = std::vector<Switch>{{"A", {{{0, 0}}}}};
        const ReasonStep step = reasonOut(puzzle, provedSolution({Move{0}}), Budget::unlimited()).front();
        QVERIFY(
            ReasonWording::reason(puzzle, step, Spoken).contains(u"move A. Cell X is at 1,1. X has to flip"));
    }

    void everyStepHasWholeSentencesInBothForms()
    {
        const QRegularExpression sentences(u"^[A-Z0-9][^%]*[.?]$"_s);
        Random random(8);
        for (int round = 0; round < 40; ++round) {
            const Puzzle puzzle = smallPuzzle(random);
            const Solution solution = provedSolution(shortestPlans(puzzle).front());
            for (const ReasonStep &step : reasonOut(puzzle, solution, Budget::unlimited())) {
                for (const ReasonWording::Form form : {Drawn, Spoken}) {
                    const QStringList lines = ReasonWording::lines(puzzle, step, form);
                    QCOMPARE(lines.size(), step.isTrial ? std::ssize(step.after) + 2 : 1);
                    QCOMPARE(lines.front().contains(u"Look at the move"), form == Spoken);
                    for (const QString &line : lines)
                        QVERIFY2(line.contains(sentences), qPrintable(line));
                }
            }
        }
    }
};

FLIPWISE_TEST(ReasonWordingTest)
#include "reason_wording_test.moc"
