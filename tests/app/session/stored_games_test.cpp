#include "tests/app/session/data_folder.h"
#include "tests/support/suite.h"

#include <filesystem>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

/// Which games and drawings are kept, with one window and with two.
class StoredGamesTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_data.emplace(); }

    void aFolderThatRelease1WroteOpensWhole()
    {
        const QString sample = QStringLiteral(FLIPWISE_SOURCE "/tests/app/storage/samples/data-1");
        std::filesystem::copy(sample.toStdString(), m_data->folder.path().toStdString(),
                              std::filesystem::copy_options::recursive);
        const Records before = m_data->records();
        Launch session(m_data->setup());
        const QDate day(2027, 1, 1);
        QCOMPARE(session.game().origin(), Origin::ofDaily(Daily::Plus, day, day));
        QVERIFY(session.game().moveCount() == 1 && session.game().canRedo());
        QCOMPARE(session.draft().puzzle().board.toRows().front(), "10110");
        QCOMPARE(session.records().bests[levelKey(u"plus-spark"_s)].stars, 3);
        QCOMPARE(session.records().resultOf(Daily::Trio, day).value().help(), Help::Move);

        session.finishLesson(u"chase"_s);
        QVERIFY(session.saveNow() && session.problems.isEmpty());
        QVERIFY(contentOf(m_data->path("records.json")).contains("\"version\":2"));
        QCOMPARE(m_data->records().bests, before.bests);
        QCOMPARE(m_data->records().totals, before.totals);
    }

    void everyGameWithAMoveStaysUntilItIsRemoved()
    {
        Launch session(m_data->setup());
        for (int count = 0; count < 50; ++count) {
            session.begin(darkBoard(3), {});
            if (count < 25)
                session.game().play({Move{}});
        }
        // Games that wait to be written are locked, and so outlast one pruning.
        QVERIFY(session.saveNow());
        session.begin(darkBoard(3), {});
        QVERIFY(session.saveNow());
        const std::vector<GameState> games = session.unfinished();
        QCOMPARE(std::ranges::count_if(games, &GameState::isTouched), 25);
        QCOMPARE(m_data->gameFiles().size(), 25 + GameStore::unplayedKept);

        session.remove(games.back());
        QCOMPARE(session.unfinished().size(), games.size() - 1);
        QVERIFY(session.saveNow());
        QCOMPARE(m_data->gameFiles().size(), 24 + GameStore::unplayedKept);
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
        QCOMPARE(sidesOf(session.unfinished()), std::multiset{3});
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
            session.begin(darkBoard(3), {});
            QVERIFY(session.saveNow());
            session.goBack();
            const GameState other = session.unfinished().front();
            session.remove(other);
            session.putBack(other);
        }
        Launch later(m_data->setup());
        QCOMPARE(later.game().start(), darkBoard());
        QCOMPARE(sidesOf(later.unfinished()), std::multiset{3});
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
        const GameState listed = first.unfinished().front();
        {
            Launch second(m_data->setup());
            QVERIFY(second.resume(listed.id));
            second.game().play({Move{}});
        }
        first.remove(listed);
        QVERIFY(first.saveNow());
        QCOMPARE(first.problems.size(), 1);
        QCOMPARE(first.unfinished().front().moves().size(), 2U);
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
            first.game().play({Move{}, Move{}});
            second.game().play({Move{}, Move{}, Move{}});
            winAGame(first, 2);
            winAGame(second, 3);
        }
        Launch later(m_data->setup());
        std::set<std::size_t> moveCounts;
        for (const GameState &game : later.unfinished())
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
        second.goBack();
        QCOMPARE(second.game().position(), first.game().position());
        QVERIFY(second.game().id() != first.game().id());
    }

    void aGameThatAnotherWindowHasIsNotRemoved()
    {
        const QString file = m_data->saveOneMove();
        const Launch first(m_data->setup());
        Launch second(m_data->setup());
        second.remove(second.unfinished().front());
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
        session.game().play({Move{}});
        session.finishLesson(u"chase"_s);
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
            session.draft().paint({0, 0}, 1, false);
            session.draft().replace(darkBoard(7));
        }
        Launch later(m_data->setup());
        QCOMPARE(later.game().moveCount(), 1);
        QCOMPARE(later.draft().puzzle(), darkBoard(7));
        QCOMPARE(sidesOf(later.unfinished()), (std::multiset{3, 4}));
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
        QCOMPARE(sidesOf(first.unfinished()), std::multiset{7});
    }

private:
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
