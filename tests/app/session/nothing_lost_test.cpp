#include "app/system/os.h"
#include "tests/app/session/data_folder.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <csignal>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

#ifdef Q_OS_UNIX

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
            QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup
                                            | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther | more);
    };
    permit({});
    if (self == 0 && seteuid(65534) != 0)
        qFatal("Cannot give up root");
    return qScopeGuard([=] {
        if (seteuid(self) == 0)
            permit(QFile::WriteOwner);
    });
}

/// What the other process does under nohup. It exits with the number of signals that asked it to end.
int countEndsUnderNohup()
{
    std::signal(SIGHUP, SIG_IGN);
    QObject context;
    int ends = 0;
    os::onTermination(&context, [&ends] { ++ends; });
    for (const int number : {SIGHUP, SIGTERM}) {
        std::raise(number);
        QCoreApplication::processEvents();
    }
    return ends;
}

int dieInMidWrite(const QString &folder)
{
    Launch session({folder, folder + u"/settings.ini"_s});
    session.game().play({Move{1}});
    const auto full = fillDisk(200, [](int) { std::raise(SIGKILL); });
    return session.saveNow() ? 0 : 1;
}

#endif

int playUntilKilled(const QString &folder)
{
    Launch session({folder, folder + u"/settings.ini"_s});
    session.begin(darkBoard(), {});
    session.game().play({Move{}});
    session.game().play({Move{1}});
    session.game().undo();
    return QCoreApplication::exec();
}

/// A file stands where the folder should be, so nothing in it can be written until the result is gone.
auto blockFolder(const QString &path)
{
    QDir(path).removeRecursively();
    StoredFile::write(path, {});
    return qScopeGuard([path] { QFile::remove(path); });
}

/// A folder stands in the file's place, so it can be neither read nor replaced until the result is gone.
auto hideFile(const QString &path)
{
    QFile::rename(path, path + u".hidden"_s);
    QDir().mkdir(path);
    return qScopeGuard([path] {
        QDir().rmdir(path);
        QFile::rename(path + u".hidden"_s, path);
    });
}

} // namespace

/// Crashes, full disks, read-only folders, and files that cannot be read.
class NothingLostTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_data.emplace(); }

    void aKilledGameResumesWithItsUndoHistory()
    {
        QProcess player;
        player.start(QCoreApplication::applicationFilePath(), {u"play"_s, m_data->folder.path()});
        QTRY_COMPARE_WITH_TIMEOUT(m_data->gameFiles().size(), 1, 30'000);
        player.kill();
        QVERIFY(player.waitForFinished());

        const Launch session(m_data->setup());
        QCOMPARE(session.game().moves(), std::vector{Move{}});
        QVERIFY(session.game().canRedo());
        // The dead process's lock does not make it a copy.
        QCOMPARE(session.game().id(), QUuid(QFileInfo(m_data->gameFiles().first()).baseName()));
    }

#ifdef Q_OS_UNIX
    void aKillInMidWriteLeavesTheEarlierSave()
    {
        const QString file = m_data->saveOneMove();
        const QByteArray before = contentOf(file);
        QProcess player;
        player.start(QCoreApplication::applicationFilePath(), {u"die"_s, m_data->folder.path()});
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.exitStatus(), QProcess::CrashExit);
        QCOMPARE(contentOf(file), before);
        QCOMPARE(Launch(m_data->setup()).game().moveCount(), 1);
    }

    void aGameUnderNohupOutlivesItsTerminal()
    {
        QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(), {u"nohup"_s}), 1);
    }

    void aFullDiskIsReportedAndLosesNothing()
    {
        survivesFailingWrites([] { return fillDisk(20); });
    }

    void aReadOnlyFolderIsReportedAndLosesNothing()
    {
        survivesFailingWrites([this] { return makeReadOnly(m_data->folder.path()); });
    }

    void whatAnotherWindowSavedDuringAReadOnlySpellStays()
    {
        const QString file = m_data->saveOneMove();
        std::optional<Launch> first;
        {
            const auto readOnly = makeReadOnly(m_data->folder.path());
            first.emplace(m_data->setup());
        }
        QVERIFY(first->hasResumed);
        Launch(m_data->setup()).game().play({Move{1}, Move{2}});
        first->game().play({Move{3}});
        QVERIFY(first->saveNow());
        QCOMPARE(m_data->gameFiles().size(), 2);
        QCOMPARE(readGame(file).value().moves().size(), 3U);
    }

    void aPipeInThePlaceOfAStoredFileHoldsNothingUp()
    {
        const QString game = m_data->saveOneMove();
        for (const QString &path : {game, m_data->path("games/last"), m_data->path("records.json"),
                                    m_data->path("drawing.flipwise")}) {
            QFile::remove(path);
            QCOMPARE(mkfifo(QFile::encodeName(path).constData(), S_IRWXU), 0);
        }
        const Launch session(m_data->setup());
        QCOMPARE(session.problems.filter(u"not an ordinary file"_s).size(), 2);
        QCOMPARE(QDir(m_data->folder.path()).entryList({u"*.damaged"_s}), QStringList());
    }
#endif

    void aFileIsReplacedOnceItsReaderHasLeft()
    {
        const QString path = m_data->path("saved.flipwise");
        QVERIFY(!StoredFile::write(path, "old"));
        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const std::jthread leaving([&reader] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            reader.close();
        });
        QVERIFY(!StoredFile::write(path, "new"));
        QCOMPARE(contentOf(path), "new");
    }

    void whatFailedIsTriedAgainAndItsMessageGoes()
    {
        const QString folder = m_data->path("home");
        Launch session({folder, folder + u"/settings.ini"_s});
        {
            const auto blocked = blockFolder(folder);
            session.settings().setTheme(u"dark"_s);
            session.settings().setLessonPart(u"chase"_s, 2);
            winAGame(session, 2);
            session.draft().set(darkBoard(3));
            QVERIFY(!session.saveNow());
            QCOMPARE(session.problems.size(), 4);
        }
        QTRY_COMPARE_WITH_TIMEOUT(session.problems, QStringList(), 30'000);
        const QByteArray settings = contentOf(folder + u"/settings.ini"_s);
        QVERIFY(settings.contains("theme=dark") && settings.contains("chase=2"));
    }

    void recordsThatCannotBeReadAreKeptAndTheirMessageGoes()
    {
        {
            Launch session(m_data->setup());
            winAGame(session, 2);
        }
        std::optional<Launch> session;
        {
            const auto hidden = hideFile(m_data->path("records.json"));
            session.emplace(m_data->setup());
            QCOMPARE(session->problems.size(), 1);
        }
        session->recordBook().reload();
        QCOMPARE(session->problems, QStringList());
        QCOMPARE(session->records().bests.size(), 1);
    }

    void aRescueAddsItsWinsOnce_data()
    {
        QTest::addColumn<bool>("wasRead");
        QTest::addColumn<bool>("isLost");
        QTest::newRow("the records were never read") << false << false;
        QTest::newRow("they were read") << true << false;
        QTest::newRow("they were read, and are lost") << true << true;
    }

    void aRescueAddsItsWinsOnce()
    {
        QFETCH(bool, wasRead);
        QFETCH(bool, isLost);
        const QString path = m_data->path("records.json");
        std::optional<Launch> session(m_data->setup());
        winAGame(*session, 1);
        winAGame(*session, 2);
        QVERIFY(session->saveNow());
        QByteArray rescued;
        {
            const auto hidden = hideFile(path);
            if (!wasRead)
                session.emplace(m_data->setup());
            winAGame(*session, 3);
            QVERIFY(!session->saveNow());
            rescued = encodeRescue(session->recordBook().rescue());
            session.reset();
        }
        QVERIFY(!isLost || QFile::remove(path));
        for (int time = 0; time < 2; ++time) {
            session.emplace(m_data->setup());
            session->recordBook().merge(decodeRescue(rescued).value());
            QVERIFY(session->saveNow());
            QCOMPARE(m_data->records().bests.size(), 3);
            QCOMPARE(m_data->records().totals[Rule::Plus].wins, 3);
        }
    }

    void everyDamagedGameGetsItsMessage()
    {
        m_data->saveOneMove();
        const GameStore store(m_data->path("games"));
        for (int game = 0; game < 3; ++game)
            QVERIFY(!StoredFile::write(store.pathOf(QUuid::createUuid()), "{"));
        Launch session(m_data->setup());
        QVERIFY(session.hasResumed && waitForJobs(session));
        QCOMPARE(session.problems.size(), 3);
    }

    void eachDamagedFileIsSetAsideWithAMessage()
    {
        const QString game = m_data->saveOneMove();
        const QByteArray torn = contentOf(game).left(50);
        const QString records = m_data->path("records.json");
        const QString drawing = m_data->path("drawing.flipwise");
        for (const QString &path : {game, drawing, records, records + u".damaged"_s})
            QVERIFY(!StoredFile::write(path, torn + path.toUtf8()));

        Launch session(m_data->setup());
        QVERIFY(!session.hasResumed);
        QCOMPARE(session.problems.size(), 3);
        winAGame(session, 2);
        QVERIFY(session.saveNow());
        QCOMPARE(contentOf(game + u".damaged"_s), torn + game.toUtf8());
        QCOMPARE(contentOf(drawing + u".damaged"_s), torn + drawing.toUtf8());
        QCOMPARE(contentOf(records + u".damaged2"_s), torn + records.toUtf8());
    }

    void newerFilesAreLeftAlone()
    {
        const QByteArray newerGame = R"({"format":"flipwise-game","version":99})";
        const QMap<QString, QByteArray> files{
            {m_data->saveOneMove(), newerGame},
            {m_data->path("drawing.flipwise"), newerGame},
            {m_data->path("records.json"), R"({"format":"flipwise-records","version":99})"}};
        for (const auto &[path, content] : files.asKeyValueRange())
            QVERIFY(!StoredFile::write(path, content));

        Launch session(m_data->setup());
        QCOMPARE(session.problems.filter(u"newer"_s).size(), 3);
        session.begin(darkBoard(2), {});
        winAGame(session, 2);
        session.draft().set(darkBoard());
        QVERIFY(!session.saveNow());
        for (const auto &[path, content] : files.asKeyValueRange())
            QCOMPARE(contentOf(path), content);
    }

private:
    void survivesFailingWrites(const auto &breakWrites)
    {
        const QString file = m_data->saveOneMove();
        const QByteArray before = contentOf(file);
        std::optional<Launch> session;
        bool reported = false;
        bool saved = true;
        {
            // Nothing is printed in here, as the test's own output may be a file.
            const auto broken = breakWrites();
            session.emplace(m_data->setup());
            session->game().play({Move{1}});
            reported = QTest::qWaitFor([&] { return !session->problems.isEmpty(); }, 60'000);
            winAGame(*session, 2);
            session->draft().set(darkBoard(3));
            saved = session->saveNow();
        }
        QVERIFY(reported && !saved);
        for (const QString &what : {u"game"_s, u"records"_s, u"drawing"_s})
            QVERIFY(!session->problems.filter(what + u" could not be saved"_s).isEmpty());
        QCOMPARE(contentOf(file), before);
        QCOMPARE(unfinishedGames(*session).size(), 1U);
        QCOMPARE(unfinishedGames(*session).front().moves().size(), 2U);

        QVERIFY(session->saveNow());
        QCOMPARE(session->problems, QStringList());
        QCOMPARE(readGame(file).value().moves().size(), 2U);
        QCOMPARE(m_data->gameFiles().size(), 2);
        QCOMPARE(m_data->records().totals[Rule::Plus].wins, 1);
        QCOMPARE(m_data->drawing(), darkBoard(3));
    }

    std::optional<DataFolder> m_data;
};

FLIPWISE_CHILD(play, [](const QStringList &words) { return playUntilKilled(words[0]); })
#ifdef Q_OS_UNIX
FLIPWISE_CHILD(die, [](const QStringList &words) { return dieInMidWrite(words[0]); })
FLIPWISE_CHILD(nohup, [](const QStringList &) { return countEndsUnderNohup(); })
#endif
FLIPWISE_TEST(NothingLostTest)
#include "nothing_lost_test.moc"
