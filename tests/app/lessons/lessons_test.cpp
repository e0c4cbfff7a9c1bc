#include "tests/support/suite.h"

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
        run.answer(run.exercise().answers[random.next() % run.exercise().answers.size()]);
    return run;
}

} // namespace

class LessonsTest : public QObject
{
    Q_OBJECT

private slots:
    void theChaptersNameEachLesson()
    {
        QStringList named;
        for (const Chapter &chapter : LevelCatalog::instance().chapters())
            named << chapter.lesson;
        named.removeAll(QString());
        QStringList ids;
        std::ranges::transform(Lessons::all(), std::back_inserter(ids), &Lesson::id);
        QCOMPARE(QSet(named.begin(), named.end()), QSet(ids.begin(), ids.end()));
    }

    void everyAllowedMoveLeadsToTheEnd()
    {
        Random random(1);
        for (const Lesson &lesson : Lessons::all()) {
            const std::vector<LessonPart> parts = lesson.parts();
            QCOMPARE(parts.front().tasks.front().freeClues > 0, true);
            QCOMPARE(parts.back().tasks.front().freeClues, 0);
            for (const LessonPart &part : parts) {
                QVERIFY(!LessonRun(part).isDone());
                const LessonRun run = played(part, random);
                QVERIFY2(run.isDone(), qPrintable(part.title));
                QCOMPARE(run.position().isSolved(), part.tableBefore == part.tableAfter);
                if (part.par > 0 || !part.prelude.empty())
                    QCOMPARE(std::ssize(netPlan(run.moves(), 2)), solve(part.puzzle)->count());
            }
        }
    }

    void aWrongMoveIsNotMadeAndGetsAWordAndAClue()
    {
        for (const Lesson &lesson : Lessons::all()) {
            LessonRun run(lesson.parts().back());
            const Puzzle start = run.position();
            for (const Move move : start.moves()) {
                if (std::ranges::count(run.exercise().answers, Act{move}) > 0)
                    continue;
                run.answer({move});
                QCOMPARE(run.position(), start);
                QVERIFY(run.clue() && !run.exercise().objection(run.mistake().value()).isEmpty());
            }
            QVERIFY(run.mistake());
            run.answer(run.exercise().answers.front());
            QVERIFY(!run.mistake() && !run.clue());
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

    void eachTechniqueIsNeededOnItsBoardsAndItsConclusionIsLeftToThePlayer()
    {
        for (const Technique technique : allTechniques) {
            for (const LessonPart &part : Lessons::named(QString::fromUtf8(keyword(technique))).parts()) {
                const auto steps = reasonOut(part.puzzle, *solve(part.puzzle), Budget::unlimited());
                QVERIFY(std::ranges::count(steps, technique, techniqueOf) > 0);
                QVERIFY(std::ranges::all_of(steps, [technique](const ReasonStep &step) {
                    return techniqueOf(step) && techniqueOf(step) <= technique;
                }));
                const LessonRun run(part);
                for (const Mark &mark : run.clue() ? run.clue()->marks : Marks())
                    QVERIFY(mark.kind != Mark::Kind::Next && mark.kind != Mark::Kind::Struck);
            }
        }
    }

    void whatIsTaughtWorksOnAnyBoard()
    {
        Random random(3);
        LessonPart chase = Lessons::named(u"table"_s).parts().back();
        for (int round = 0; round < 40; ++round) {
            chase.puzzle = scramble(chase.puzzle, random.next()).puzzle;
            const LessonRun chased = played(chase, random);
            QVERIFY(chased.position().isSolved());

            const Plan dots = netPlan(chased.moves(), 2);
            const LessonRun shortened = played(
                {.puzzle = chase.puzzle, .prelude = dots, .tasks = {{.exerciseFor = Lessons::shorten}}},
                random);
            QCOMPARE(std::min(std::ssize(dots), std::ssize(netPlan(shortened.moves(), 2))),
                     solve(chase.puzzle)->count());
        }
    }
};

FLIPWISE_TEST(LessonsTest)
#include "lessons_test.moc"
