#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

#include "app/game/session.h"

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace flipwise;
using namespace Qt::StringLiterals;

namespace {

constexpr Move tap{{0, 0}};

Puzzle dark(int side = 6)
{
    return {{Rule::Plus}, Goal::On, Board({side, side})};
}

void win(Session &session, int columns)
{
    session.begin({{Rule::Plus}, Goal::On, Board({1, columns})}, {});
    session.game().play({{{0, columns / 2}}});
}

/// Writes fail beyond this many bytes of a file, as they do on a full disk.
auto fillDisk(rlim_t room, void (*onOverflow)(int) = SIG_IGN)
{
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{room, before.rlim_max};
    std::signal(SIGXFSZ, onOverflow);
    setrlimit(RLIMIT_FSIZE, &full);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

/// Root may write anywhere, so it becomes somebody else for the while.
auto makeReadOnly(const QString &folder)
{
    const uid_t self = geteuid();
    const auto permit = [folder](QFile::Permissions more) {
        for (const QString &path : {folder, folder + u"/games"_s})
            QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther
                                            | QFile::ExeOther | more);
    };
    permit({});
    if (self == 0 && seteuid(65534) != 0)
        qFatal("Cannot give up root");
    return qScopeGuard([=] {
        if (seteuid(self) == 0)
            permit(QFile::WriteOwner);
    });
}

/// What the test's other process does, until it is killed.
int playUntilKilled(const QString &folder, bool diesInMidWrite)
{
    Session session(folder);
    if (!session.resumeLast())
        session.begin(dark(), {});
    session.game().play({tap});
    session.game().play({{{1, 1}}});
    session.game().undoStack().undo();
    if (diesInMidWrite) {
        const auto full = fillDisk(100, [](int) { std::raise(SIGKILL); });
        session.saveNow();
    }
    return QCoreApplication::exec();
}

} // namespace

class NothingLostTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void aKilledGameResumesWithItsUndoHistory()
    {
        QProcess player;
        player.start(QCoreApplication::applicationFilePath(), {u"play"_s, folder()});
        QTRY_COMPARE_WITH_TIMEOUT(gameFiles().size(), 1, 30'000);
        player.kill();
        QVERIFY(player.waitForFinished());

        Session session(folder());
        QVERIFY(session.resumeLast());
        QCOMPARE(session.game().moves(), std::vector{tap});
        QVERIFY(session.game().undoStack().canRedo());
        // The dead process's lock does not make it a copy.
        QCOMPARE(session.game().id(), QUuid(QFileInfo(gameFiles().first()).baseName()));
    }

    void aKillInMidWriteLeavesTheEarlierSave()
    {
        const QByteArray before = saveOneMove();
        QProcess player;
        player.start(QCoreApplication::applicationFilePath(), {u"die"_s, folder()});
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.exitStatus(), QProcess::CrashExit);
        QCOMPARE(contentOf(gameFiles().first()), before);
        QCOMPARE(resumedMoveCount(), 1);
    }

    void aFullDiskIsReportedAndLosesNothing()
    {
        survivesFailingWrites([] { return fillDisk(100); });
    }

    void aReadOnlyFolderIsReportedAndLosesNothing()
    {
        survivesFailingWrites([this] { return makeReadOnly(folder()); });
    }

    void aDrawingOutlastsAFullDisk()
    {
        Session(folder()).drawing().keep(dark(3));
        Session session(folder());
        const QSignalSpy problems(&session, &Session::problem);
        session.drawing().keep(dark(20));
        const bool saved = [&] {
            const auto full = fillDisk(100);
            return session.saveNow();
        }();
        QVERIFY(!saved);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(storedDrawing(), dark(3));
        QCOMPARE(session.drawing().last(), dark(20));
        QVERIFY(session.saveNow());
        QCOMPARE(storedDrawing(), dark(20));
    }

    void aDrawingReplacesNoDamagedOrNewerFile()
    {
        const QString path = folder() + u"/drawing.flipwise"_s;
        const QByteArray newer = R"({"format":"flipwise-game","version":2})";
        Session session(folder());
        const QSignalSpy problems(&session, &Session::problem);

        QVERIFY(!StoredFile::write(path, newer));
        session.drawing().keep(dark());
        QTRY_COMPARE(problems.size(), 1);
        QCOMPARE(contentOf(path), newer);

        QVERIFY(!StoredFile::write(path, newer.left(9)));
        QVERIFY(session.saveNow());
        QCOMPARE(problems.size(), 2);
        QCOMPARE(contentOf(path + u".damaged"_s), newer.left(9));
        QCOMPARE(storedDrawing(), dark());
    }

    void twoWindowsKeepEachOthersGamesAndRecords()
    {
        saveOneMove();
        {
            Session first(folder());
            Session second(folder());
            QVERIFY(first.resumeLast() && second.resumeLast());
            first.game().play({tap, tap});
            second.game().play({tap, tap, tap});
            win(first, 2);
            win(second, 3);
        }
        Session later(folder());
        QList<std::size_t> moveCounts;
        for (const GameState &game : later.recent())
            moveCounts << game.moves().size();
        std::ranges::sort(moveCounts);
        QCOMPARE(moveCounts, (QList<std::size_t>{3, 4}));
        later.reloadRecords();
        QCOMPARE(later.records().bests.size(), 2);
        QCOMPARE(later.records().totals[Rule::Plus].wins, 2);
    }

    void aSecondWindowCanGoBackToItsUntouchedCopy()
    {
        saveOneMove();
        Session first(folder());
        Session second(folder());
        QVERIFY(first.resumeLast() && second.resumeLast());
        second.begin(dark(3), {});
        second.goBack();
        QCOMPARE(second.game().position(), first.game().position());
        QVERIFY(second.game().id() != first.game().id());
    }

    void damagedFilesAreSetAside()
    {
        const QByteArray torn = saveOneMove().left(50);
        const QString game = gameFiles().first();
        const QString records = folder() + u"/records.json"_s;
        for (const QString &path : {game, records, records + u".damaged"_s})
            QVERIFY(!StoredFile::write(path, torn + path.toUtf8()));

        Session session(folder());
        QSignalSpy problems(&session, &Session::problem);
        QVERIFY(!session.resumeLast());
        win(session, 2);
        QVERIFY(session.saveNow());
        QCOMPARE(problems.size(), 2);
        QCOMPARE(contentOf(game + u".damaged"_s), torn + game.toUtf8());
        QCOMPARE(contentOf(records + u".damaged2"_s), torn + records.toUtf8());
    }

    void newerFilesAreLeftAlone()
    {
        const QByteArray newerGame = saveOneMove().replace("\"version\":1", "\"version\":2");
        const QByteArray newerRecords = R"({"format":"flipwise-records","version":2})";
        const QString game = gameFiles().first();
        const QString records = folder() + u"/records.json"_s;
        QVERIFY(!StoredFile::write(game, newerGame) && !StoredFile::write(records, newerRecords));

        Session session(folder());
        QSignalSpy problems(&session, &Session::problem);
        QVERIFY(!session.resumeLast());
        for (int count = 0; count < GameStore::gamesKept + 3; ++count)
            session.begin(dark(), {});
        win(session, 2);
        QTRY_COMPARE(gameFiles().size(), GameStore::gamesKept + 2);
        QVERIFY(!session.saveNow());
        QCOMPARE(problems.size(), 2);
        QVERIFY(problems.last().first().toString().contains(u"newer"));
        QCOMPARE(contentOf(game), newerGame);
        QCOMPARE(contentOf(records), newerRecords);
    }

    void theLastTwentyAreKeptAndProgressOutlastsBrowsing()
    {
        Session session(folder());
        session.begin(dark(7), {});
        session.game().play({tap});
        for (int count = 0; count < 30; ++count)
            session.begin(dark(), {});
        QTRY_COMPARE(session.recent().size(), 20U);
        QCOMPARE(session.recent().back().start, dark(7));
    }

private:
    QString folder() const { return m_folder->path(); }
    static QByteArray contentOf(const QString &path) { return StoredFile::read(path).value_or(QByteArray()); }

    QStringList gameFiles() const
    {
        QStringList paths;
        for (const QFileInfo &file : QDir(folder() + u"/games"_s).entryInfoList({u"*.flipwise"_s}))
            paths << file.filePath();
        return paths;
    }

    QByteArray saveOneMove() const
    {
        Session session(folder());
        session.begin(dark(), {});
        session.game().play({tap});
        session.saveNow();
        return contentOf(gameFiles().first());
    }

    std::optional<Puzzle> storedDrawing() const { return Session(folder()).drawing().last(); }

    int resumedMoveCount() const
    {
        Session session(folder());
        return session.resumeLast() ? session.game().moveCount() : -1;
    }

    void survivesFailingWrites(const auto &breakWrites)
    {
        const QByteArray before = saveOneMove();
        const QString file = gameFiles().first();
        Session session(folder());
        QSignalSpy problems(&session, &Session::problem);
        QVERIFY(session.resumeLast());
        bool reported = false;
        bool saved = true;
        {
            // Nothing is printed in here, as the test's own output may be a file.
            const auto broken = breakWrites();
            session.game().play({tap});
            reported = QTest::qWaitFor([&] { return !problems.isEmpty(); });
            win(session, 2);
            saved = session.saveNow();
        }
        QVERIFY(reported && !saved);
        QVERIFY(problems.first().first().toString().contains(u"could not be saved"));
        QCOMPARE(contentOf(file), before);
        QCOMPARE(session.recent().front().moves().size(), 2U);

        QVERIFY(session.saveNow());
        QCOMPARE(readGame(file).value().moves().size(), 2U);
        QCOMPARE(decodeRecords(contentOf(folder() + u"/records.json"_s)).value().totals[Rule::Plus].wins, 1);
    }

    std::optional<QTemporaryDir> m_folder;
};

FLIPWISE_CHILD(play, [](const QStringList &words) { return playUntilKilled(words[0], false); })
FLIPWISE_CHILD(die, [](const QStringList &words) { return playUntilKilled(words[0], true); })
FLIPWISE_TEST(NothingLostTest)

#include "nothing_lost_test.moc"
