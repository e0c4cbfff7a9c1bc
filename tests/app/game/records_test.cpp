#include "app/game/records.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace std::chrono_literals;

namespace {

const QString wonLevel = levelKey(QStringLiteral("x"));

/// The records ask only how many moves stand, and not whether they solve.
GameState wonIn(int moves, std::chrono::milliseconds time, bool hadHelp = false,
                const Origin &origin = {Origin::Kind::Level, QStringLiteral("x")})
{
    GameState game{.start = {.board = Board({9, 9})},
                   .origin = origin,
                   .applied = moves,
                   .hadHelp = hadHelp,
                   .time = time};
    for (int move = 0; move < moves; ++move)
        game.history.push_back({{Move{move}}});
    return game;
}

} // namespace

class RecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void starsMeasureTheSolutionAndTheCrownNeedsParWithoutHelp()
    {
        QCOMPARE(scoreFor(10, 10, false), (Score{3, true}));
        QCOMPARE(scoreFor(10, 10, true), (Score{3, false}));
        QCOMPARE(scoreFor(14, 10, false), (Score{2, false}));
        QCOMPARE(starsFor(16, 10), 1);
        QCOMPARE(starsFor(3, 1), 2);
    }

    void theBestOfEachIsKeptInAnyOrder()
    {
        std::array games{wonIn(8, 5s), wonIn(7, 9s), wonIn(6, 1s, true), wonIn(7, 9s)};
        games.back().counted = true;
        std::array order{0, 1, 2, 3};
        do {
            Records records;
            for (const int index : order)
                records += records.gainFromWin(games.at(index), 6);
            QCOMPARE(records.bests[wonLevel], (Best{3, false, 6, 7, 5s}));
            QCOMPARE(records.totals[Rule::Plus], (Totals{3, 1, 21, 15s}));
        } while (std::ranges::next_permutation(order).found);
    }

    void aLaterProofScoresAWinAgain()
    {
        for (const bool hadHelp : {false, true}) {
            Records records = Records().gainFromWin(wonIn(40, 5s, hadHelp), 0);
            QCOMPARE(records.bests[wonLevel].stars, 1);
            records += records.gainFromPar(wonLevel, 40);
            QCOMPARE(records.bests[wonLevel].stars, 3);
            QCOMPARE(records.bests[wonLevel].hasCrown, !hadHelp);
            QCOMPARE(records.gainFromPar(levelKey({}), 40), Records());
        }
    }

    void onlyAFirstWinWithoutHelpSetsTheTimeOfItsGrade()
    {
        Records records;
        const auto win = [&](char16_t name, std::chrono::milliseconds time, bool hadHelp) {
            const Origin origin{.kind = Origin::Kind::Level, .name = QChar(name), .grade = 2};
            records += records.gainFromWin(wonIn(5, time, hadHelp, origin), 5);
        };
        win(u'a', 60s, false);
        win(u'a', 5s, false);
        win(u'b', 9s, true);
        win(u'c', 50s, false);
        win(u'd', 70s, false);
        QCOMPARE(records.timesByGrade, (QMap<int, std::chrono::milliseconds>{{2, 50s}}));
        QCOMPARE(records.levels().keys().join(QString()), u"abcd");
    }

    void aDailyPuzzleKeepsItsBestWinWhole()
    {
        const Origin origin = Origin::ofDaily(Daily::Hard, firstFairDay, firstFairDay);
        Records records;
        for (const GameState &game : {wonIn(3, 1s, false, origin), wonIn(2, 2s, true, origin),
                                      wonIn(2, 3s, false, origin), wonIn(2, 1s, true, origin)})
            records += records.gainFromWin(game, 2);
        QCOMPARE(records.resultOf(Daily::Hard, firstFairDay).value().result.value(),
                 (Best::Result{{Move{0}, Move{1}}, 3s, false}));
    }

    void anyPuzzleOfADayKeepsUpTheStreakButNoneMakesUpForADay()
    {
        Records records;
        const auto win = [&](int day, int slot, int daysLate = 0) {
            const QDate date = firstFairDay.addDays(day);
            const Origin origin = Origin::ofDaily(dailiesOf(date).at(slot), date, date.addDays(daysLate));
            records += records.gainFromWin(wonIn(1, 1s, false, origin), 1);
        };
        for (const int day : {-4, -2, -1, 0})
            win(day, -day % 3);
        win(-3, 0, 1);
        win(-1, 1, 1);
        QVERIFY(records.bests.contains(QStringLiteral("daily/trio/2027-01-02")));
        QVERIFY(records.bests.contains(QStringLiteral("daily/warm-up/2027-01-03")));
        QCOMPARE(records.streak(firstFairDay), 3);
        QCOMPARE(records.streak(firstFairDay.addDays(1)), 3);
        QCOMPARE(records.streak(firstFairDay.addDays(2)), 0);
        QCOMPARE(records.longestStreak(), 3);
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
