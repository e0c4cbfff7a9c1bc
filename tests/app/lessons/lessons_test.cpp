#include "tests/support/suite.h"

#include "app/lessons/guides.h"
#include "app/lessons/lesson_run.h"
#include "app/lessons/lessons.h"
#include "app/levels/level_catalog.h"
#include "solver/generate/generate.h"
#include "solver/methods/chase_table.h"
#include "solver/search/random.h"
#include "solver/solve.h"

using namespace flipwise;
using namespace Qt::StringLiterals;

namespace {

/// Takes any of the moves that are allowed. No part needs a hundred.
LessonRun played(const LessonPart &part, Random &random)
{
    LessonRun run(part);
    for (int step = 0; step < 100 && !run.isDone(); ++step)
        run.play(run.advice().moves[random.next() % run.advice().moves.size()]);
    return run;
}

} // namespace

class LessonsTest : public QObject
{
    Q_OBJECT

private slots:
    void theChaptersNameEachLessonOnce()
    {
        QStringList named;
        for (const Chapter &chapter : LevelCatalog::instance().chapters())
            named << chapter.lesson;
        named.removeAll(QString());
        QStringList ids;
        std::ranges::transform(Lessons::all(), std::back_inserter(ids), &Lesson::id);
        QCOMPARE(named, ids);
    }

    void everyAllowedMoveLeadsToTheEnd()
    {
        Random random(1);
        for (const Lesson &lesson : Lessons::all()) {
            const std::vector<LessonPart> parts = lesson.parts();
            QCOMPARE(parts.front().tasks.front().lead == Lead::None, false);
            QCOMPARE(parts.back().tasks.front().lead, Lead::None);
            for (const LessonPart &part : parts) {
                QVERIFY(!LessonRun(part).isDone());
                const LessonRun run = played(part, random);
                QVERIFY2(run.isDone(), qPrintable(part.title));
                QCOMPARE(run.position().isSolved(), part.tableBefore == part.tableAfter);
                if (part.countsToPar || !part.prelude.empty())
                    QCOMPARE(std::ssize(netPlan(run.moves(), 2)), solve(part.puzzle)->count());
            }
        }
    }

    void aWrongMoveIsNotMadeAndGetsAWordAndMoreLead()
    {
        for (const Lesson &lesson : Lessons::all()) {
            const LessonPart part = lesson.parts().back();
            LessonRun run(part);
            const Puzzle start = run.position();
            int mistakes = 0;
            for (const Move move : start.moves()) {
                if (std::ranges::count(run.advice().moves, move) > 0)
                    continue;
                run.play(move);
                QCOMPARE(run.position(), start);
                QVERIFY(!run.advice().objection(run.mistake().value()).isEmpty());
                QCOMPARE(run.lead(), ++mistakes == 1 ? Lead::Cells : Lead::Move);
            }
            QVERIFY(mistakes > 0);
            run.play(run.advice().moves.front());
            QVERIFY(!run.mistake());
            QCOMPARE(run.lead(), Lead::None);
        }
    }

    void theExperimentsFindTheWholeTable()
    {
        const ChaseTable table = ChaseTable::forSize(Lessons::tableSize);
        const std::vector<LessonPart> parts = Lessons::named(u"table"_s).parts();
        Random random(2);
        for (const LessonPart &part : std::span(parts).first(4)) {
            std::vector<int> lastRow;
            std::ranges::transform(played(part, random).position().board.litCells(),
                                   std::back_inserter(lastRow), &Cell::column);
            QCOMPARE(ChaseTable(table).lookUp(lastRow), part.tableAfter.at(part.tableBefore.size()));
        }
        for (const ChaseTable::Entry &entry : table.entries)
            QCOMPARE(std::ranges::count(parts.back().tableBefore, entry.topTaps), 1);
    }

    void theCountsInTheTextsAreRight()
    {
        std::vector<std::pair<int, int>> counts;
        for (const LessonPart &part : Lessons::named(u"count"_s).parts())
            counts.emplace_back(part.puzzle.board.litCount(), solve(part.puzzle)->count());
        QCOMPARE(counts, (std::vector<std::pair<int, int>>{{6, 2}, {12, 4}, {7, 3}, {10, 4}}));
    }

    void whatIsTaughtWorksOnAnyBoard()
    {
        Random random(3);
        LessonPart chase = Lessons::named(u"table"_s).parts().back();
        LessonPart sweep = Lessons::named(u"sweep"_s).parts().back();
        for (int round = 0; round < 40; ++round) {
            chase.puzzle = scramble(chase.puzzle, random.next()).puzzle;
            const LessonRun chased = played(chase, random);
            QVERIFY(chased.position().isSolved());

            const Plan dots = netPlan(chased.moves(), 2);
            const LessonRun shortened = played(
                {.puzzle = chase.puzzle, .prelude = dots, .tasks = {{.guide = Guides::shorten}}}, random);
            QCOMPARE(std::min(std::ssize(dots), std::ssize(netPlan(shortened.moves(), 2))),
                     solve(chase.puzzle)->count());

            sweep.puzzle =
                scramble({{Rule::Trio}, Goal::Off, Board({2 + round % 4, 2 + round % 3})}, random.next())
                    .puzzle;
            QVERIFY(played(sweep, random).position().isSolved());
        }
    }
};

FLIPWISE_TEST(LessonsTest)
#include "lessons_test.moc"
