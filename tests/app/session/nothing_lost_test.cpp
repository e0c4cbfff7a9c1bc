#include "app/system/posix.h"
#include "tests/app/session/data_folder.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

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

/// What the test's other process does, until it is killed.
int playUntilKilled(const QString &folder, bool diesInMidWrite)
{
    Launch session({folder, folder + u"/settings.ini"_s});
    if (!session.hasResumed)
        session.begin(darkBoard(), {});
    session.game().play({Move{}});
    session.game().play({Move{7}});
    session.game().undo();
    if (diesInMidWrite) {
        const auto full = fillDisk(200, [](int) { std::raise(SIGKILL); });
        session.saveNow();
    }
    return QCoreApplication::exec();
}

/// What the other process does under nohup. It exits with the number of signals that asked it to end.
int countEndsUnderNohup()
{
    std::signal(SIGHUP, SIG_IGN);
    QObject context;
    int ends = 0;
    posix::onTermination(&context, [&ends] { ++ends; });
    for (const int number : {SIGHUP, SIGTERM}) {
        std::raise(number);
        QCoreApplication::processEvents();
    }
    return ends;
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
        Launch(m_data->setup()).game().play({Move{}, Move{}});
        first->game().play({Move{}});
        QVERIFY(first->saveNow());
        QCOMPARE(m_data->gameFiles().size(), 2);
        QCOMPARE(readGame(file).value().moves().size(), 3U);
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
        for (int count = 0; count < GameStore::unplayedKept + 3; ++count)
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
            session->game().play({Move{}});
            reported = QTest::qWaitFor([&] { return !session->problems.isEmpty(); }, 60'000);
            winAGame(*session, 2);
            session->draft().set(darkBoard(3));
            saved = session->saveNow();
        }
        QVERIFY(reported && !saved);
        for (const QString &what : {u"game"_s, u"records"_s, u"drawing"_s})
            QVERIFY(!session->problems.filter(what + u" could not be saved"_s).isEmpty());
        QCOMPARE(contentOf(file), before);
        QCOMPARE(session->unfinished().size(), 1U);
        QCOMPARE(session->unfinished().front().moves().size(), 2U);

        QVERIFY(session->saveNow());
        QCOMPARE(readGame(file).value().moves().size(), 2U);
        QCOMPARE(m_data->gameFiles().size(), 2);
        QCOMPARE(m_data->records().totals[Rule::Plus].wins, 1);
        QCOMPARE(m_data->drawing(), darkBoard(3));
    }

    std::optional<DataFolder> m_data;
};

FLIPWISE_CHILD(play, [](const QStringList &words) { return playUntilKilled(words[0], false); })
FLIPWISE_CHILD(die, [](const QStringList &words) { return playUntilKilled(words[0], true); })
FLIPWISE_CHILD(nohup, [](const QStringList &) { return countEndsUnderNohup(); })
FLIPWISE_TEST(NothingLostTest)
#include "nothing_lost_test.moc"
