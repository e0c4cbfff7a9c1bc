#include "tests/app/session/data_folder.h"
#include "tests/support/suite.h"

#include <filesystem>

using namespace flipwise;
using namespace flipwise::test;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

/// Which games and drawings are kept, with one window and with two.
class StoredGamesTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_data.emplace(); }

    void aFolderThatRelease1WroteOpensWhole()
    {
        copySample("data-1");
        Launch session(m_data->setup());
        const QDate day(2027, 1, 1);
        QCOMPARE(session.game().origin(), Origin::ofDaily(Daily::Plus, day, day));
        QVERIFY(session.game().moveCount() == 1 && session.game().canRedo());
        QCOMPARE(session.draft().puzzle().board.toRows().front(), "10110");

        session.recordBook().finishLesson(u"chase"_s);
        QVERIFY(session.saveNow() && session.problems.isEmpty());
        QVERIFY(contentOf(m_data->path("records.json")).contains("\"version\":3"));
        QCOMPARE(m_data->records().bests,
                 (QMap<QString, Best>{{levelKey(u"plus-spark"_s), {3, true, 1, 1, 0ms}},
                                      {levelKey(u"plus-corners"_s), {1}},
                                      {dailyKey(Daily::Trio, day), {1}}}));
        QCOMPARE(m_data->records().totals[Rule::Trio], (Totals{1, 1, 9, 1170ms}));
    }

    void aFolderThatRelease2WroteOpensWhole()
    {
        copySample("data-2");
        Launch session(m_data->setup());
        const QDate day(2027, 1, 2);
        QVERIFY(session.game().origin().isSamePuzzle(Origin::ofDaily(Daily::Logic, day, day)));
        QVERIFY(session.game().hadHelp() && session.game().stepCount() == 3);
        QCOMPARE(session.game().moveCount(), 1);
        QCOMPARE(session.draft().puzzle().board.toRows().front(), "10110");

        session.recordBook().finishLesson(u"chase"_s);
        QVERIFY(session.saveNow() && session.problems.isEmpty());
        QCOMPARE(m_data->records().bests,
                 (QMap<QString, Best>{{levelKey(u"plus-spark"_s), {3, true, 1, 1, 0ms}},
                                      {levelKey(u"plus-corners"_s), {2, false, 2}},
                                      {dailyKey(Daily::Plus, day), {1}}}));
        QCOMPARE(m_data->records().totals[Rule::Plus], (Totals{3, 2, 14, 8146ms}));
    }

    void aGameIsKeptIfItHoldsWorkAndUntilItIsRemoved()
    {
        Launch session(m_data->setup());
        session.begin(darkBoard(2), {});
        session.game().play({Move{}});
        session.begin(darkBoard(3), {Origin::Kind::Opened});
        session.game().setCrossed({Move{}}, true);
        session.begin(darkBoard(4), {});
        session.game().takeHelp();
        session.begin(darkBoard(5), {Origin::Kind::Drawn});
        for (const Origin::Kind kind : {Origin::Kind::Random, Origin::Kind::Opened, Origin::Kind::Level})
            session.begin(darkBoard(), {kind});
        QVERIFY(session.saveNow());
        QCOMPARE(sidesOf(unfinishedGames(session)), (std::multiset{2, 3, 4, 5}));

        session.games().remove(unfinishedGames(session).front());
        QVERIFY(!session.games().previous());
        QCOMPARE(sidesOf(unfinishedGames(session)), (std::multiset{2, 3, 4}));
        QVERIFY(session.saveNow());
        QCOMPARE(m_data->gameFiles().size(), 4);
    }

    void aDrawingOutlivesItsWins_data()
    {
        QTest::addColumn<bool>("awaitsPar");
        QTest::addColumn<bool>("quits");
        QTest::newRow("par is proved") << false << false;
        QTest::newRow("par is proved later") << true << false;
        QTest::newRow("par is proved at the next launch") << true << true;
    }

    void aDrawingOutlivesItsWins()
    {
        QFETCH(bool, awaitsPar);
        QFETCH(bool, quits);
        std::optional<Launch> session(m_data->setup());
        session->draft().set(darkBoard(3));
        session->draft().replace(darkBoard(4));
        QVERIFY(session->saveNow());
        QVERIFY(session->resume(unfinishedGames(*session).at(0).id));
        for (int win = 0; win < 2; ++win) {
            QVERIFY(awaitsPar || waitForJobs(*session));
            session->game().play(solve(darkBoard(3))->plan);
            QVERIFY(session->game().isWon());
            session->begin(win == 0 ? darkBoard(3) : darkBoard(),
                           {win == 0 ? Origin::Kind::Drawn : Origin::Kind::Random});
        }
        if (quits)
            session.emplace(m_data->setup());
        QVERIFY(waitForJobs(*session));
        session.emplace(m_data->setup());
        const std::vector<GameState> games = unfinishedGames(*session);
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games.front().position(), darkBoard(3));
    }

    void theLastGameResumesWhateverTheTimesSay_data()
    {
        QTest::addColumn<int>("playedDaysAhead");
        QTest::addColumn<int>("writtenDaysAhead");
        QTest::newRow("the clock was set back") << 400 << 400;
        QTest::newRow("the other file was copied later") << -400 << 1;
    }

    void theLastGameResumesWhateverTheTimesSay()
    {
        QFETCH(int, playedDaysAhead);
        QFETCH(int, writtenDaysAhead);
        QVERIFY(setFileTime(m_data->saveOneMove(), daysAhead(-800)));
        QVERIFY(store({.start = darkBoard(3), .playedAt = daysAhead(playedDaysAhead)},
                      daysAhead(writtenDaysAhead)));
        Launch session(m_data->setup());
        QCOMPARE(session.game().start(), darkBoard());
        QCOMPARE(sidesOf(unfinishedGames(session)), std::multiset{3});
    }

    void whereNoLastGameIsNamedTheLatestResumes()
    {
        for (const int side : {2, 3, 4})
            QVERIFY(
                store({.start = darkBoard(side), .playedAt = daysAhead(side - 9)}, daysAhead(-100 * side)));
        for (const QByteArray &name : {QByteArray("torn"), QUuid::createUuid().toByteArray()}) {
            QVERIFY(!StoredFile::write(m_data->path("games/last"), name));
            const Launch session(m_data->setup());
            QCOMPARE(session.game().start(), darkBoard(4));
            QCOMPARE(session.problems, QStringList());
        }
    }

    void aGameThatIsResumedBecomesTheLastAndOneThatIsPutBackDoesNot()
    {
        m_data->saveOneMove();
        {
            Launch session(m_data->setup());
            session.begin(darkBoard(3), {Origin::Kind::Drawn});
            QVERIFY(session.saveNow());
            session.resume(session.games().previous().value());
            const GameState other = unfinishedGames(session).front();
            session.games().remove(other);
            session.games().putBack(other);
        }
        Launch later(m_data->setup());
        QCOMPARE(later.game().start(), darkBoard());
        QCOMPARE(sidesOf(unfinishedGames(later)), std::multiset{3});
    }

    void aLaunchLeavesAllOtherGamesToTheBackground()
    {
        m_data->saveOneMove();
        QVERIFY(!StoredFile::write(GameStore(m_data->path("games")).pathOf(QUuid::createUuid()), "torn"));
        Launch session(m_data->setup());
        QVERIFY(session.hasResumed && session.problems.isEmpty());
        QVERIFY(waitForJobs(session));
        QCOMPARE(session.problems.size(), 1);
    }

    void aListDecodesAFileAgainOnlyOnceItHasChanged()
    {
        const GameStore games(m_data->path("games"));
        GameState game{.start = darkBoard(), .history = {{{Move{}}}}};
        // Every file has the same size. A clock that was set back gives times that are yet to come.
        for (const int days : {-1, -9, 9}) {
            game.applied = 1 - game.applied;
            QVERIFY(store(game, daysAhead(days)));
            const SharedGame listed = games.list().games.at(0);
            QCOMPARE(listed->applied, game.applied);
            QVERIFY(games.list().games.at(0) == listed);
        }
        QVERIFY(QFile::remove(games.pathOf(game.id)));
        QVERIFY(games.list().games.empty());
    }

    void aStaleListRemovesNoMoveOfAnotherWindow()
    {
        const QString file = m_data->saveOneMove();
        Launch first(m_data->setup());
        first.begin(darkBoard(3), {});
        QVERIFY(first.saveNow() && setFileTime(file, daysAhead(-1)));
        const GameState listed = unfinishedGames(first).front();
        {
            Launch second(m_data->setup());
            QVERIFY(second.resume(listed.id));
            second.game().play({Move{1}});
        }
        first.games().remove(listed);
        QVERIFY(first.saveNow());
        QCOMPARE(first.problems.size(), 1);
        QCOMPARE(unfinishedGames(first).front().moves().size(), 2U);
    }

    void aWonGameThatAnotherWindowShowsStays()
    {
        Launch first(m_data->setup());
        winAGame(first, 2);
        QVERIFY(first.saveNow());
        Launch second(m_data->setup());
        QVERIFY(second.game().isWon() && waitForJobs(second) && second.saveNow());
        QCOMPARE(m_data->gameFiles().size(), 1);
        QCOMPARE(m_data->records().totals[Rule::Plus].wins, 1);
        QCOMPARE(second.problems, QStringList());
    }

    void twoWindowsKeepEachOthersGamesAndRecords()
    {
        m_data->saveOneMove();
        {
            Launch first(m_data->setup());
            Launch second(m_data->setup());
            first.game().play({Move{1}, Move{2}});
            second.game().play({Move{1}, Move{2}, Move{3}});
            winAGame(first, 2);
            winAGame(second, 3);
        }
        Launch later(m_data->setup());
        std::set<std::size_t> moveCounts;
        for (const GameState &game : unfinishedGames(later))
            moveCounts.insert(game.moves().size());
        QCOMPARE(moveCounts, (std::set<std::size_t>{3, 4}));
        QCOMPARE(later.records().bests.size(), 2);
        QCOMPARE(later.records().totals[Rule::Plus].wins, 2);
    }

    void aSecondWindowStoresItsCopyOnlyOnceItDiffers()
    {
        m_data->saveOneMove();
        const Launch first(m_data->setup());
        Launch second(m_data->setup());
        second.game().setAttended(true);
        QVERIFY(second.saveNow());
        QCOMPARE(m_data->gameFiles().size(), 1);

        second.begin(darkBoard(3), {});
        second.resume(second.games().previous().value());
        QCOMPARE(second.game().position(), first.game().position());
        QVERIFY(second.game().id() != first.game().id());
    }

    void aGameThatAnotherWindowHasIsNotRemoved()
    {
        const QString file = m_data->saveOneMove();
        const Launch first(m_data->setup());
        Launch second(m_data->setup());
        second.games().remove(unfinishedGames(second).front());
        QVERIFY(second.saveNow() && QFile::exists(file));
        QCOMPARE(second.problems.size(), 1);
    }

    void aLockThatNobodyHoldsForksNothing_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another host") << QByteArray("1\nflipwise\nelsewhere\n");
    }

    void aLockThatNobodyHoldsForksNothing()
    {
        QFETCH(QByteArray, lock);
        const QString file = m_data->saveOneMove();
        for (const QString &locked : {file, m_data->path("records.json")})
            QVERIFY(!StoredFile::write(locked + u".lock"_s, lock));
        Launch session(m_data->setup());
        session.game().play({Move{1}});
        session.recordBook().finishLesson(u"chase"_s);
        QVERIFY(session.saveNow());
        QCOMPARE(m_data->gameFiles(), QStringList{file});
        QCOMPARE(readGame(file).value().moves().size(), 2U);
    }

    void aDisplacedDrawingIsShelvedAndABorrowedBoardDisplacesNothing()
    {
        m_data->saveOneMove();
        {
            Launch session(m_data->setup());
            session.draft().set(darkBoard(3));
            session.draft().borrow(darkBoard(4));
            QVERIFY(session.saveNow());
            QCOMPARE(m_data->drawing(), darkBoard(3));
            paint(session.draft(), {0, 0}, 1);
            session.draft().replace(darkBoard(7));
        }
        Launch later(m_data->setup());
        QCOMPARE(later.game().moveCount(), 1);
        QCOMPARE(later.draft().puzzle(), darkBoard(7));
        QCOMPARE(sidesOf(unfinishedGames(later)), (std::multiset{3, 4}));
    }

    void twoWindowsKeepEachOthersDrawing()
    {
        Launch first(m_data->setup());
        Launch second(m_data->setup());
        for (int side = 1; side <= 8; ++side) {
            Launch &session = side % 2 == 1 ? first : second;
            session.draft().set(darkBoard(side));
            QVERIFY(session.saveNow());
        }
        QCOMPARE(m_data->drawing(), darkBoard(8));
        QCOMPARE(sidesOf(unfinishedGames(first)), std::multiset{7});
    }

private:
    void copySample(const char *name) const
    {
        std::filesystem::copy(std::filesystem::path(FLIPWISE_SOURCE "/tests/app/storage/samples") / name,
                              m_data->folder.path().toStdU16String(),
                              std::filesystem::copy_options::recursive);
    }

    static QDateTime daysAhead(int days) { return QDateTime::currentDateTimeUtc().addDays(days); }

    static bool setFileTime(const QString &path, const QDateTime &time)
    {
        QFile file(path);
        return file.open(QIODevice::Append) && file.setFileTime(time, QFile::FileModificationTime);
    }

    bool store(const GameState &game, const QDateTime &fileTime) const
    {
        const QString path = GameStore(m_data->path("games")).pathOf(game.id);
        return QDir().mkpath(m_data->path("games")) && !writeGame(path, game) && setFileTime(path, fileTime);
    }

    static std::multiset<int> sidesOf(const std::vector<GameState> &games)
    {
        std::multiset<int> sides;
        for (const GameState &game : games)
            sides.insert(game.start.size().rows);
        return sides;
    }

    std::optional<DataFolder> m_data;
};

FLIPWISE_TEST(StoredGamesTest)
#include "stored_games_test.moc"
