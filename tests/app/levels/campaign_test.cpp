#include "tests/support/suite.h"

#include "app/levels/level_catalog.h"
#include "app/levels/level_texts.h"
#include "solver/methods/run_method.h"
#include "tests/app/levels/skills.h"

#include <set>

using namespace flipwise;
using namespace Qt::StringLiterals;

class CampaignTest : public QObject
{
    Q_OBJECT

    const LevelCatalog &m_catalog = LevelCatalog::instance();

private slots:
    void theSkillThatALevelNamesBringsItToPar_data()
    {
        QTest::addColumn<QString>("id");
        for (const Level &level : m_catalog.levels())
            QTest::newRow(qPrintable(level.id)) << level.id;
    }

    void theSkillThatALevelNamesBringsItToPar()
    {
        QFETCH(QString, id);
        const Level &level = *m_catalog.find(id);
        const std::vector<Move> moves = test::movesBySkill(level.puzzle, level.par, level.needs);
        QCOMPARE(std::ssize(moves), level.par);
        QVERIFY(level.puzzle.after(moves).isSolved());
    }

    void everySkillIsTaughtBeforeItIsNeeded()
    {
        const std::map<Skill, QString> lessonOf{{Skill::Chase, u"chase"_s},
                                                {Skill::Table, u"table"_s},
                                                {Skill::Quiet, u"quiet"_s},
                                                {Skill::Tally, u"count"_s}};
        std::set<Skill> taught;
        QStringList lessons;
        for (const Chapter &chapter : m_catalog.chapters()) {
            if (!chapter.lesson.isEmpty())
                lessons << chapter.lesson;
            for (const Level &level : chapter.levels) {
                if (!taught.insert(level.needs).second)
                    continue;
                QVERIFY2(!translatedLine(level.id).isEmpty(), qPrintable(level.id));
                QVERIFY(!lessonOf.contains(level.needs) || lessons.contains(lessonOf.at(level.needs)));
                // A kind of reason leans on those listed before it.
                QVERIFY(level.needs <= Skill::LastMove
                        || taught.contains(static_cast<Skill>(static_cast<int>(level.needs) - 1)));
            }
        }
        QCOMPARE(taught.size(), allSkills.size());
        QCOMPARE(lessons.join(u' '), u"chase table sweep count quiet");
    }

    void everyLevelAndChapterHasItsWords()
    {
        Goal goal = m_catalog.first().puzzle.goal;
        for (const Level &level : m_catalog.levels()) {
            QVERIFY2(!level.name().isEmpty() && !reminderOf(level.needs).isEmpty(), qPrintable(level.id));
            QCOMPARE(level.text().startsWith(wordOnGoal(level.puzzle.goal)), level.puzzle.goal != goal);
            goal = level.puzzle.goal;
        }
        for (const Chapter &chapter : m_catalog.chapters()) {
            QVERIFY2(!chapter.title().isEmpty() && !chapter.idea().isEmpty(), qPrintable(chapter.id));
            QVERIFY2(!translatedLine(chapter.levels.front().id).isEmpty(), qPrintable(chapter.id));
        }
    }

    void whatTheTipsSayIsTrue()
    {
        const auto puzzleOf = [&](const QString &id) { return m_catalog.find(id)->puzzle; };
        for (const Level &level : m_catalog.chapterOf(*m_catalog.find(u"plus-eclipse"_s)).levels)
            QCOMPARE(level.puzzle.board.mirrored(), level.puzzle.board);
        QCOMPARE(runMethod(puzzleOf(u"plus-knot"_s), Method::Chase)->moveCount(), 12);
        QCOMPARE(puzzleOf(u"trio-rabbit"_s).board.litCount(), 20);
        QCOMPARE(puzzleOf(u"trio-logic-camel"_s).board.litCount(), 12);
        QCOMPARE(m_catalog.find(u"plus-seam"_s)->par, 1);
    }
};

FLIPWISE_TEST(CampaignTest)
#include "campaign_test.moc"
