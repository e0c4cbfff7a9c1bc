#include "tests/support/suite.h"

#include <QTest>
#include <QTranslator>

#include "app/levels/level_catalog.h"
#include "solver/methods/run_method.h"
#include "solver/plus/plus_system.h"

#include <set>

using namespace flipwise;

namespace {

const LevelCatalog &catalog()
{
    return LevelCatalog::instance();
}

const Level &levelWithId(const char *id)
{
    return *catalog().find(QString::fromUtf8(id));
}

/// The same for all turns and mirror images of a board.
std::vector<std::string> shapeOf(Board board)
{
    std::vector<std::string> least = board.toRows();
    for (int turn = 0; turn < 4; ++turn) {
        least = std::min({least, board.toRows(), board.mirrored().toRows()});
        board = board.transposed().mirrored();
    }
    return least;
}

class ShoutingTranslator : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char * /*context*/, const char *source, const char * /*comment*/,
                      int /*n*/) const override
    {
        return QString::fromUtf8(source).toUpper();
    }
};

} // namespace

class LevelCatalogTest : public QObject
{
    Q_OBJECT

private slots:
    void eachRuleHasFiveRisingChaptersOfEight()
    {
        for (const Rule rule : mainRules) {
            QCOMPARE(catalog().levels(rule).size(), 40U);
            QCOMPARE(catalog().levels(rule).front().par, 1);
            QCOMPARE(catalog().chapters(rule).size(), 5U);
            for (const Chapter &chapter : catalog().chapters(rule)) {
                QCOMPARE(chapter.levels.size(), 8U);
                QVERIFY2(std::ranges::is_sorted(chapter.levels, {}, &Level::par), qPrintable(chapter.id));
                for (const Level &level : chapter.levels)
                    QCOMPARE(&catalog().chapterOf(level), &chapter);
            }
        }
    }

    void everyParIsProved()
    {
        for (const Rule rule : mainRules) {
            for (const Level &level : catalog().levels(rule)) {
                QCOMPARE(level.rule(), rule);
                const Answer answer = solve(level.puzzle);
                QVERIFY2(answer && answer->isOptimal() && answer->count() == level.par, qPrintable(level.id));
            }
        }
    }

    void noTwoAreAlike()
    {
        std::set<QString> names;
        for (const Rule rule : mainRules) {
            std::set<std::vector<std::string>> shapes;
            for (const Level &level : catalog().levels(rule)) {
                QVERIFY2(shapes.insert(shapeOf(level.puzzle.wrongCells())).second, qPrintable(level.id));
                QVERIFY2(names.insert(level.name()).second, qPrintable(level.id));
            }
        }
    }

    void everyLevelAndChapterHasItsWords()
    {
        for (const Rule rule : mainRules) {
            for (const Level &level : catalog().levels(rule)) {
                QVERIFY2(!level.name().isEmpty(), qPrintable(level.id));
                const bool mustTeach =
                    level.number <= 5 || &level == catalog().chapterOf(level).levels.data();
                QVERIFY2(!mustTeach || !level.text().isEmpty(), qPrintable(level.id));
            }
            for (const Chapter &chapter : catalog().chapters(rule))
                QVERIFY2(!chapter.title().isEmpty() && !chapter.idea().isEmpty(), qPrintable(chapter.id));
        }
    }

    void wordsFollowTheLanguage()
    {
        QCOMPARE(catalog().first().name(), u"Spark");
        ShoutingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(catalog().first().name(), u"SPARK");
        QVERIFY(levelWithId("plus-oak").text().isEmpty());
    }

    void whatTheTextsSayIsTrue()
    {
        const auto chaseLength = [](const Level &level) {
            return runMethod(level.puzzle, Method::Chase)->moveCount();
        };
        const std::span<const Chapter> plusChapters = catalog().chapters(Rule::Plus);
        for (const Level &level : plusChapters[2].levels)
            QCOMPARE(level.puzzle.board.mirrored(), level.puzzle.board);
        for (const Level &level : plusChapters[3].levels)
            QCOMPARE(chaseLength(level) == level.par, level.number < levelWithId("plus-teacup").number);
        for (const Level &level : plusChapters[4].levels)
            QVERIFY(plus::System(level.puzzle.size()).nullity() > 0);
        QCOMPARE(chaseLength(levelWithId("plus-knot")), 12);

        for (const Level &level : catalog().chapters(Rule::Trio)[2].levels)
            QCOMPARE(level.puzzle.wrongCells().litCount(), 3 * level.par);
        QCOMPARE(levelWithId("trio-rabbit").puzzle.board.litCount(), 20);
    }

    void findAndNextWalkTheCourse()
    {
        for (const Rule rule : mainRules) {
            int count = 0;
            for (const Level *level = catalog().levels(rule).data(); level != nullptr;
                 level = catalog().next(*level)) {
                QCOMPARE(level->number, ++count);
                QCOMPARE(catalog().find(level->id), level);
            }
            QCOMPARE(count, 40);
        }
        QCOMPARE(catalog().find(QStringLiteral("plus-chapter-mirrors")), nullptr);
    }
};

FLIPWISE_TEST(LevelCatalogTest)
#include "level_catalog_test.moc"
