#include "app/game/records.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace std::chrono_literals;

class RecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void starsFollowMovesAgainstParUpToWhatHelpAllows()
    {
        QCOMPARE(starsFor(10, 10, Help::None), 3);
        QCOMPARE(starsFor(14, 10, Help::None), 2);
        QCOMPARE(starsFor(16, 10, Help::None), 1);
        QCOMPARE(starsFor(3, 1, Help::None), 2);
        QCOMPARE(starsFor(10, 10, Help::Reason), 2);
        QCOMPARE(starsFor(16, 10, Help::Reason), 1);
        QCOMPARE(starsFor(10, 10, Help::Move), 1);
    }

    void theBestOfEachIsKeptAndHelpSetsNone()
    {
        const QString key = levelKey(QStringLiteral("x"));
        Records records;
        records.add({key, Rule::Plus, 8, 5s, 6});
        records.add({key, Rule::Plus, 6, 9s, 6});
        records.add({key, Rule::Plus, 6, 1s, 6, Help::Move});
        records.add({key, Rule::Plus, 6, 9s, 6, Help::None, false});
        QCOMPARE(records.bests[key], (Best{3, 6, 5s}));
        QCOMPARE(records.totals[Rule::Plus], (Totals{3, 1, 20, 15s}));
    }

    void aLaterProofRaisesStarsAsFarAsHelpAllows()
    {
        for (const Help help : allHelps) {
            const QString key = levelKey(QStringLiteral("x"));
            Records records;
            records.add({key, Rule::Trio, 40, 5s, 0, help});
            QCOMPARE(records.bests[key].stars, 1);
            records.raisePar(key, 40);
            QCOMPARE(records.bests[key].stars, mostStars(help));
            QCOMPARE(records.bests[key].help(), help);
        }
    }

    void aStreakLastsUntilADayIsMissedAndCannotBeMadeUp()
    {
        const QDate newYear(2027, 1, 1);
        Records records;
        const auto win = [&](int day, bool isLate) {
            records.add({.key = dailyKey(Daily::Trio, newYear.addDays(day)), .moves = 1, .isLate = isLate});
        };
        for (const int day : {-4, -2, -1, 0})
            win(day, false);
        win(-3, true);
        win(-1, true);
        QVERIFY(records.resultOf(Daily::Trio, newYear.addDays(-3)).value().isLate);
        QCOMPARE(records.streak(Daily::Trio, newYear), 3);
        QCOMPARE(records.streak(Daily::Trio, newYear.addDays(1)), 3);
        QCOMPARE(records.streak(Daily::Trio, newYear.addDays(2)), 0);
        QCOMPARE(records.streak(Daily::Logic, newYear), 0);
    }

    void everyPartOfAPuzzleIsPartOfItsKey()
    {
        const Board board = Board::fromRows({"010", "100"});
        const std::vector<Puzzle> puzzles{
            {{}, Goal::On, board},
            {{}, Goal::Same, board},
            {{}, Goal::Picture, board, Board({2, 3})},
            {{}, Goal::Picture, board, Board({2, 3}, 1)},
            {{.states = 3}, Goal::On, board},
            {{.wrap = true}, Goal::On, board},
            {{.locked = {{0, 0}}}, Goal::On, board},
            {{.rule = Rule::Custom, .shape = Board::fromRows({"101"})}, Goal::On, board},
            {{.rule = Rule::Custom, .shape = Board::fromRows({"111"})}, Goal::On, board},
            {{.rule = Rule::Custom, .links = {{{0, 0}, {Flip{{0, 1}}}}}}, Goal::On, board},
            {{.rule = Rule::Custom, .links = {{{0, 1}, {Flip{{0, 0}}}}}}, Goal::On, board},
        };
        std::set<QString> keys;
        for (const Puzzle &puzzle : puzzles)
            keys.insert(boardKey(puzzle));
        QCOMPARE(keys.size(), puzzles.size());
    }
};

FLIPWISE_TEST(RecordsTest)
#include "records_test.moc"
