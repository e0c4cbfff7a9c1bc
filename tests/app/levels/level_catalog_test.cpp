#include "tests/support/suite.h"

#include "app/levels/level_catalog.h"
#include "solver/solve.h"

#include <QTranslator>

#include <set>

using namespace flipwise;

namespace {

const LevelCatalog &catalog()
{
    return LevelCatalog::instance();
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
    void chaptersHoldEveryLevelInOrder()
    {
        const Level *expected = &catalog().first();
        int number = 0;
        for (const Chapter &chapter : catalog().chapters()) {
            QVERIFY(chapter.levels.size() >= 4 && chapter.levels.size() <= 8);
            QCOMPARE(catalog().find(chapter.id), nullptr);
            for (const Level &level : chapter.levels) {
                QCOMPARE(&level, expected);
                QCOMPARE(level.number, ++number);
                QCOMPARE(catalog().find(level.id), &level);
                QCOMPARE(&catalog().chapterOf(level), &chapter);
                expected = catalog().next(level);
            }
        }
        QCOMPARE(expected, nullptr);
    }

    void pathsHoldEveryChapterInOrder()
    {
        const Chapter *expected = catalog().chapters().data();
        for (const Path &path : catalog().paths()) {
            QCOMPARE(path.chapters.data(), expected);
            QCOMPARE(&path.levels.front(), &path.chapters.front().levels.front());
            QCOMPARE(&path.levels.back(), &path.chapters.back().levels.back());
            for (const Level &level : path.levels)
                QCOMPARE(&catalog().pathOf(level), &path);
            expected += path.chapters.size();
        }
        QCOMPARE(expected - catalog().chapters().data(), std::ssize(catalog().chapters()));
    }

    void everyParIsProved()
    {
        for (const Level &level : catalog().levels()) {
            const Answer answer = solve(level.puzzle);
            QVERIFY2(answer && answer->isOptimal() && answer->count() == level.par, qPrintable(level.id));
        }
    }

    void noTwoAreAlike()
    {
        std::set<QString> names;
        std::set<std::tuple<Rule, bool, std::vector<std::string>>> shapes;
        for (const Level &level : catalog().levels()) {
            QVERIFY2(shapes.emplace(level.rule(), level.puzzle.rules.wrap, shapeOf(level.puzzle.wrongCells()))
                         .second,
                     qPrintable(level.id));
            QVERIFY2(names.insert(level.name()).second, qPrintable(level.id));
        }
    }

    void wordsFollowTheLanguage()
    {
        QCOMPARE(catalog().first().name(), u"Spark");
        ShoutingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(catalog().first().name(), u"SPARK");
    }
};

FLIPWISE_TEST(LevelCatalogTest)
#include "level_catalog_test.moc"
