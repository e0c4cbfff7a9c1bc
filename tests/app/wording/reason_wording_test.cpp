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
    void aStepReadsAsAReasonAndWhatFollows()
    {
        const Puzzle puzzle{{}, Goal::On, Board({3, 3})};
        const ReasonStep step{.why = ReasonStep::Why::Parity, .moves = {Move{1}}, .cells = {{0, 0}}};
        QCOMPARE(ReasonWording::reason(puzzle, step, Drawn),
                 u"This cell is wrong, and only one move can still reach it. So you need the outlined move.");
        QCOMPARE(ReasonWording::reason(puzzle, step, Spoken),
                 u"Look at row 1, column 1. This cell is wrong, and only one move can still reach it. "
                 "So you need 1,2.");
        QCOMPARE(ReasonWording::nudge(step, Spoken),
                 u"Look at row 1, column 1. Which moves can still reach this cell?");
    }

    void everyStepHasWholeSentencesInBothForms()
    {
        const QRegularExpression sentences(u"^[A-Z][^%]*[.?]$"_s);
        const QRegularExpression position(u"\\d,\\d"_s);
        Random random(8);
        for (int round = 0; round < 40; ++round) {
            const Puzzle puzzle = smallPuzzle(random);
            const Solution solution = provedSolution(shortestPlans(puzzle).front());
            for (const ReasonStep &step : reasonOut(puzzle, solution, Budget::unlimited())) {
                for (const ReasonWording::Form form : {Drawn, Spoken}) {
                    const QStringList lines = ReasonWording::lines(puzzle, step, form);
                    QCOMPARE(lines.size(), step.isTrial ? std::ssize(step.after) + 2 : 1);
                    QVERIFY(ReasonWording::nudge(step, form).contains(sentences));
                    for (const QString &line : lines) {
                        QVERIFY2(line.contains(sentences), qPrintable(line));
                        QCOMPARE(line.contains(position), form == Spoken);
                        QVERIFY(form == Drawn || !line.contains(u"outlined"));
                    }
                }
            }
        }
    }
};

FLIPWISE_TEST(ReasonWordingTest)
#include "reason_wording_test.moc"
