#include "tests/support/suite.h"

#include "app/levels/level_catalog.h"
#include "solver/methods/chase_table.h"
#include "solver/reasons/reasons.h"
#include "solver/solve.h"
#include "solver/text/board_text.h"

#include <QCryptographicHash>
#include <QFile>
#include <QTranslator>

#include <set>

using namespace flipwise;
using namespace Qt::StringLiterals;

namespace {

const LevelCatalog &catalog()
{
    return LevelCatalog::instance();
}

const Level &levelNamed(const QString &name)
{
    return *std::ranges::find(catalog().levels(), name, &Level::name);
}

std::vector<ReasonStep> stepsOf(const Level &level)
{
    return reasonOut(level.puzzle, *solve(level.puzzle), Budget::unlimited());
}

/// Those that the level is reasoned out by. A given move counts as none.
std::set<std::optional<Technique>> techniquesOf(const Level &level)
{
    std::set<std::optional<Technique>> used;
    for (const ReasonStep &step : stepsOf(level)) {
        used.insert(techniqueOf(step));
        for (const ReasonStep &supposed : step.after)
            used.insert(techniqueOf(supposed));
    }
    return used;
}

int movesLeftWhenApart(const Level &level)
{
    const std::vector<ReasonStep> steps = stepsOf(level);
    const auto apart = std::ranges::find(steps, Technique::Apart, techniqueOf);
    return apart == steps.end() ? 0 : apart->left;
}

/// How many lights each move of the shortest plan flips at the start.
std::multiset<qsizetype> lightsUnderPlan(const Level &level)
{
    std::multiset<qsizetype> counts;
    const Plan plan = solve(level.puzzle)->plan;
    for (const Move move : plan) {
        counts.insert(std::ranges::count_if(level.puzzle.changedBy(move),
                                            [&](Cell cell) { return level.puzzle.board.isLit(cell); }));
    }
    return counts;
}

/// The cells that just one move reaches.
std::vector<Cell> lastChances(const Puzzle &puzzle)
{
    const std::vector<Move> moves = puzzle.moves();
    return cellsWhere(puzzle.size(), [&](Cell cell) {
        return std::ranges::count_if(
                   moves, [&](Move move) { return std::ranges::count(puzzle.changedBy(move), cell) > 0; })
               == 1;
    });
}

/// Taps these columns of the top row, and then below each lit cell. It returns the number of taps.
int chase(Puzzle &puzzle, const std::vector<int> &top = {})
{
    int taps = 0;
    for (const Cell cell : puzzle.board.cells()) {
        if (cell.row == 0 ? std::ranges::count(top, cell.column) > 0
                          : puzzle.board.isLit({cell.row - 1, cell.column})) {
            puzzle.apply(puzzle.movesAt(cell).front());
            ++taps;
        }
    }
    return taps;
}

int tapsByTable(Puzzle puzzle)
{
    Puzzle chased = puzzle;
    chase(chased);
    std::vector<int> lastRow;
    for (const Cell cell : chased.board.litCells())
        lastRow.push_back(cell.column);
    return chase(puzzle, ChaseTable::forSize(puzzle.size()).lookUp(lastRow));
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
    void pathsAndChaptersHoldEveryLevelInOrder()
    {
        const Level *expected = &catalog().first();
        int number = 0;
        for (const Path &path : catalog().paths()) {
            QCOMPARE(path.levels.data(), expected);
            for (const Chapter &chapter : path.chapters) {
                QVERIFY(chapter.levels.size() >= 4 && chapter.levels.size() <= 7);
                QVERIFY(!chapter.title().isEmpty() && !chapter.idea().isEmpty());
                for (const Level &level : chapter.levels) {
                    QCOMPARE(&level, expected);
                    QCOMPARE(level.number, ++number);
                    QCOMPARE(catalog().find(level.id), &level);
                    QCOMPARE(&catalog().chapterOf(level), &chapter);
                    QCOMPARE(&catalog().pathOf(level), &path);
                    expected = catalog().next(level);
                }
            }
        }
        QCOMPARE(expected, nullptr);
    }

    void trioAndLocksComeWithinAFewMovesOfTheFirstTap()
    {
        QCOMPARE(catalog().first().par, 1);
        int moves = 0;
        bool hasTrio = false;
        for (const Level *level = &catalog().first(); level->puzzle.rules.locked.empty(); ++level) {
            moves += level->par;
            hasTrio = hasTrio || level->rule() == Rule::Trio;
        }
        QVERIFY(hasTrio && moves <= 30);
    }

    void everyParIsProved()
    {
        for (const Level &level : catalog().levels()) {
            const Answer answer = solve(level.puzzle);
            QVERIFY2(answer && answer->isOptimal() && answer->count() == level.par, qPrintable(level.id));
        }
    }

    // Nothing is locked, so a path can count only on its own lessons and those of the first.
    void everyLevelIsFairByWhatWasTaught()
    {
        std::set<std::optional<Technique>> basics;
        for (const Path &path : catalog().paths()) {
            auto taught = basics;
            for (const Level &level : path.isOptional ? path.levels.first(0) : path.levels) {
                if (const auto technique =
                        fromKeyword(allTechniques, catalog().chapterOf(level).lesson.toStdString()))
                    taught.insert(technique);
                // Before the first lesson, the player fits a few moves onto the lights by eye.
                const auto allowed = taught.empty() && level.par <= 6
                                         ? decltype(taught){Technique::LastMove, Technique::Counting}
                                         : taught;
                QVERIFY2(level.puzzle.states() > 2 || std::ranges::includes(allowed, techniquesOf(level)),
                         qPrintable(level.id));
            }
            if (basics.empty())
                basics = taught;
        }
    }

    void aChapterPractisesItsLesson()
    {
        for (const Chapter &chapter : catalog().chapters()) {
            const auto technique = fromKeyword(allTechniques, chapter.lesson.toStdString());
            const auto uses = std::ranges::count_if(chapter.levels, [&](const Level &level) {
                return !technique || techniquesOf(level).contains(technique);
            });
            QVERIFY2(uses >= 3, qPrintable(chapter.id));
        }
    }

    void thePlusPathTakesItsTechniquesAndNoChase()
    {
        std::vector<const Level *> levels{&catalog().paths().front().levels.back()};
        for (const Level &level : catalog().pathOf(levelNamed(u"Oak"_s)).levels)
            levels.push_back(&level);
        for (const Level *level : levels) {
            Puzzle chased = level->puzzle;
            chased.rules.locked.clear();
            const int taps = chase(chased);
            QVERIFY2(!chased.isSolved() || taps > level->par, qPrintable(level->id));

            const Chapter &chapter = catalog().chapterOf(*level);
            const auto technique = fromKeyword(allTechniques, chapter.lesson.toStdString());
            QVERIFY2(techniquesOf(*level).contains(technique.value_or(Technique::LastMove)),
                     qPrintable(level->id));
            // A mirror would halve the thinking.
            Board tapped(chased.size());
            const Plan plan = solve(level->puzzle)->plan;
            for (const Move move : plan)
                tapped.setState(chased.layout().spotOf(move).cell, 1);
            QVERIFY2(level != &chapter.levels.back() || tapped != tapped.mirrored(), qPrintable(level->id));
        }
    }

    void theMethodsOfTheOptionalPathReachPar()
    {
        for (const Level &level : catalog().paths().back().levels) {
            const Chapter &chapter = catalog().chapterOf(level);
            const bool isLast = &level == &chapter.levels.back();
            Puzzle puzzle = level.puzzle;
            if (chapter.lesson == u"chase") {
                if (isLast)
                    puzzle.board = puzzle.board.transposed().mirrored().transposed();
                QVERIFY2(chase(puzzle) == level.par && puzzle.isSolved(), qPrintable(level.id));
            } else {
                // Only a level on quiet patterns leaves a shortcut to find.
                QVERIFY2((tapsByTable(puzzle) > level.par) == (chapter.lesson == u"quiet" && !isLast),
                         qPrintable(level.id));
            }
        }
    }

    void everyLevelHasTheOneGoalAndAPicture()
    {
        for (const Level &level : catalog().levels()) {
            QCOMPARE(level.puzzle.goal, Goal::Off);
            QCOMPARE(std::ssize(level.picture), level.puzzle.size().cellCount());
            std::set<std::uint32_t> colours(level.picture.begin(), level.picture.end());
            QVERIFY2(colours.size() > 1, qPrintable(level.id));
        }
    }

    void noBoardNameOrTipIsUsedTwice()
    {
        std::set<QString> seen;
        for (const Level &level : catalog().levels()) {
            for (const QString &text :
                 {level.name(), level.tip(), QString::fromStdString(shareCode(level.puzzle))})
                QVERIFY2(text.isEmpty() || seen.insert(text).second, qPrintable(level.id));
        }
        for (const Chapter &chapter : catalog().chapters()) {
            QVERIFY2(!chapter.levels.front().tip().isEmpty() && !chapter.levels.back().tip().isEmpty(),
                     qPrintable(chapter.id));
        }
    }

    // Other locks do not make another level of it.
    void noTwoLevelsShareLightsAndPlan()
    {
        std::set<std::pair<std::vector<std::string>, std::multiset<Move>>> seen;
        for (const Level &level : catalog().levels()) {
            const Plan plan = solve(level.puzzle)->plan;
            QVERIFY2(
                seen.emplace(level.puzzle.board.toRows(), std::multiset(plan.begin(), plan.end())).second,
                qPrintable(level.id));
        }
    }

    void whatTheTipsSayIsTrue()
    {
        const auto puzzleOf = [](const QString &name) { return levelNamed(name).puzzle; };
        QCOMPARE(puzzleOf(u"Moon"_s).board.litCount(), 18);
        QCOMPARE(puzzleOf(u"Heart"_s).board.litCount(), 16);
        QCOMPARE(lightsUnderPlan(levelNamed(u"Saucer"_s)).count(1), 2U);
        QVERIFY(lightsUnderPlan(levelNamed(u"Melody"_s)).contains(0));
        QCOMPARE(std::ssize(lastChances(puzzleOf(u"Anchor"_s))), 1);
        for (const Cell cell : lastChances(puzzleOf(u"Tulip"_s)))
            QVERIFY(!puzzleOf(u"Tulip"_s).board.isLit(cell));
        for (const auto [row, column] : lastChances(puzzleOf(u"Castle"_s)))
            QVERIFY(row % 4 != 0 && column % 6 != 0);
        for (const ReasonStep &step : stepsOf(levelNamed(u"Owl"_s)))
            QVERIFY(techniqueOf(step) != Technique::Pairs || !step.plays);
        QCOMPARE(movesLeftWhenApart(levelNamed(u"Pencil"_s)), 4);
        QCOMPARE(movesLeftWhenApart(levelNamed(u"Ghost"_s)), 3);
        for (const QString &name : {u"Tractor"_s, u"Snake"_s}) {
            QVERIFY(std::ranges::any_of(stepsOf(levelNamed(name)), [](const ReasonStep &step) {
                return techniqueOf(step) == Technique::WhatIf && step.plays;
            }));
        }
    }

    // Records and saved games name a level by its id. The file also holds the levels that are gone.
    void aReleasedIdKeepsItsPuzzle()
    {
        QFile file(QStringLiteral(FLIPWISE_SOURCE "/tests/app/levels/released.txt"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList released = QString::fromUtf8(file.readAll()).simplified().split(u' ');
        QStringList missing;
        for (const Level &level : catalog().levels()) {
            QByteArray text = QByteArray::number(level.puzzle.states());
            for (const std::string &row : level.puzzle.wrongCells().toRows())
                text += '/' + QByteArray::fromStdString(row);
            for (const Move move : level.puzzle.moves()) {
                for (const auto [cell, step] : level.puzzle.flipsOf(move))
                    text += u" %1,%2,%3,%4"_s.arg(indexOf(move))
                                .arg(cell.row)
                                .arg(cell.column)
                                .arg(step)
                                .toUtf8();
            }
            const QByteArray digest =
                QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(6);
            const QString entry = level.id + u'=' + QString::fromUtf8(digest);
            if (!released.contains(entry))
                missing << entry;
        }
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join(u' ')));
        std::set<QString> ids;
        for (const QString &entry : released)
            QVERIFY2(ids.insert(entry.section(u'=', 0, 0)).second, qPrintable(entry));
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
