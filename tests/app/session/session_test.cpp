#include "app/levels/level_catalog.h"
#include "app/session/game_wording.h"
#include "tests/app/session/data_folder.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

/// How hints, par, help and records follow the game.
class SessionTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_data.emplace(); }

    void aWinIsOneNoticeAfterAllHasFollowed()
    {
        Launch session(m_data->setup());
        session.begin({{Rule::Plus}, Goal::On, Board({1, 3})}, {});
        QList<bool> notices;
        connect(&session, &Session::changed, this, [&] {
            notices << (session.hints().puzzle().isSolved() && session.par() && session.game().canUndo()
                        && session.records().bests.size() == 1 && session.unsavedGames().front().counted);
        });
        session.game().play({Move{1}});
        QCOMPARE(notices, QList{true});
    }

    void hintsAndParStayTrueAcrossTheFamily()
    {
        Random random(3);
        for (const Puzzle &solved :
             {Puzzle{{Rule::Trio}, Goal::Off, Board({6, 6})}, Puzzle{{.states = 3}, Goal::Off, Board({3, 4})},
              Puzzle{{.states = 4, .wrap = true}, Goal::Same, Board({1, 7})}}) {
            const std::vector<Move> moves = solved.moves();
            const auto anyMove = [&] { return moves[random.below(static_cast<int>(moves.size()))]; };
            const Puzzle start =
                solved.after(std::array{anyMove(), anyMove(), anyMove(), anyMove(), anyMove()});
            Launch session(m_data->setup());
            session.begin(start, {});
            for (int step = 0; step < 16; ++step) {
                if (step % 3 == 2)
                    session.game().undo();
                else
                    session.game().play({anyMove()});
                if (step < 5)
                    continue;
                QVERIFY(waitForJobs(session));
                const Puzzle &position = session.game().position();
                QVERIFY(solves(position, session.hints().solution()->plan)
                        && solves(start, session.par()->plan));
                QCOMPARE(session.hints().solution()->lowerBound, solve(position)->count());
                QCOMPARE(session.par()->lowerBound, solve(start)->count());
            }
        }
    }

    void aProofAfterTheWinReachesTheRecords_data()
    {
        QTest::addColumn<bool>("leaves");
        QTest::addColumn<bool>("quits");
        QTest::newRow("staying") << false << false;
        QTest::newRow("leaving") << true << false;
        QTest::newRow("quitting") << false << true;
        QTest::newRow("leaving and quitting") << true << true;
    }

    void aProofAfterTheWinReachesTheRecords()
    {
        QFETCH(bool, leaves);
        QFETCH(bool, quits);
        const Puzzle frame = trioFrame(30);
        const Plan plan = solve(frame)->plan;
        std::optional<Launch> session(m_data->setup());
        session->begin(frame, {});
        session->game().play({plan.begin() + 1, plan.end()});
        session.emplace(m_data->setup());
        // No reply can arrive before the event loop runs, so the win comes before any bound.
        session->game().play({plan.front()});
        QCOMPARE(session->records().bests.first().stars, 1);
        QVERIFY(GameWording::winDetails(*session).startsWith(u"Par is not known yet."));
        if (leaves)
            session->begin(darkBoard(), {});
        if (quits)
            session.emplace(m_data->setup());
        QVERIFY(waitForJobs(*session) && session->saveNow());
        QCOMPARE(m_data->records().bests.first().stars, 3);
        QCOMPARE(m_data->records().totals[Rule::Trio].wins, 1);
        QCOMPARE(m_data->gameFiles().size(), 1);
        QVERIFY(leaves || (session->stars() == 3 && session->par()->lowerBound == std::ssize(plan)));
    }

    void aProofReachesAWinThatWasUndoneAndLeft()
    {
        const Puzzle frame = trioFrame(6);
        Launch session(m_data->setup());
        session.begin(frame, {});
        session.game().play(solve(frame)->plan);
        session.game().undo();
        session.begin(darkBoard(), {});
        QVERIFY(waitForJobs(session) && session.saveNow());
        QCOMPARE(m_data->records().bests.first().stars, 3);
        QCOMPARE(session.unfinished().size(), 1U);
    }

    void helpCountsAgainstAReplayUntilTheNextDay()
    {
        const auto helpInANewGame = [this] {
            Launch session(m_data->setup());
            session.begin(darkBoard(), {Origin::Kind::Drawn});
            return session.game().help();
        };
        {
            Launch session(m_data->setup());
            session.begin(darkBoard(), {});
            session.game().play({Move{}});
            session.takeHelp(session.game().position(), Help::Reason);
            QCOMPARE(session.game().help(), Help::Reason);
        }
        QCOMPARE(helpInANewGame(), Help::Reason);
        m_data->today = m_data->today.addDays(1);
        QCOMPARE(helpInANewGame(), Help::None);
    }

    void aFinishedLessonIsStored()
    {
        Launch session(m_data->setup());
        session.finishLesson(u"chase"_s);
        QVERIFY(session.saveNow() && m_data->records().lessons.contains(u"chase"_s));
    }

    void aPastDayIsPlayedButAddsToNoStreak()
    {
        Launch session(m_data->setup());
        for (const QDate day : {m_data->today.addDays(-1), m_data->today}) {
            session.launcher().playDaily(Daily::Plus, day);
            QVERIFY(waitForJobs(session));
            session.game().play(session.par()->plan);
            QCOMPARE(session.records().resultOf(Daily::Plus, day).value().stars, 3);
        }
        QCOMPARE(session.records().streak(Daily::Plus, m_data->today), 1);
    }

    void anOpenedFileIsNoLevelAndNoDailyPuzzle()
    {
        const Level &level = LevelCatalog::instance().first();
        Launch session(m_data->setup());
        for (const Origin &pose : {Origin{Origin::Kind::Level, level.id},
                                   Origin::ofDaily(Daily::Plus, m_data->today, m_data->today)}) {
            session.open({level.puzzle, pose}, u"mine"_s);
            session.game().play(solve(level.puzzle)->plan);
        }
        QCOMPARE(session.records().bests.keys(), QStringList{boardKey(level.puzzle)});
    }

    void aHugeTimeDamagesNoFile()
    {
        {
            Launch session(m_data->setup());
            for (int win = 0; win < 2; ++win) {
                session.open({.start = darkBoard(1), .time = std::chrono::milliseconds(largestTally + 1)},
                             {});
                session.game().play({Move{}});
            }
        }
        const Launch later(m_data->setup());
        QCOMPARE(later.problems, QStringList());
        QVERIFY(later.hasResumed);
        QCOMPARE(later.records().totals[Rule::Plus].wins, 2);
    }

    void changesThatNeverPauseAreSavedInTheBackground()
    {
        Launch session(m_data->setup());
        winAGame(session, 2);
        session.begin(darkBoard(), {});
        // A timer that each change restarted would never fire.
        QVERIFY(QTest::qWaitFor(
            [&] {
                session.draft().setBoard(session.draft().puzzle().board.inverted());
                session.draft().paint({0, 0}, 1, false);
                session.draft().paint({0, 1}, 0, false);
                session.game().play({Move{}});
                return m_data->drawing().board.rows() > 0 && !m_data->records().bests.isEmpty()
                       && GameStore(m_data->path("games")).read(session.game().id());
            },
            60'000));
    }

    void aFlushDuringAWriteCountsEachWinOnce()
    {
        Launch session(m_data->setup());
        winAGame(session, 2);
        QVERIFY(waitForJobs(session));
        // The only job to come is the write.
        QVERIFY(QTest::qWaitFor([&] { return !session.jobs().isIdle() || !session.hasUnsavedRecords(); },
                                60'000));
        winAGame(session, 3);
        QVERIFY(session.saveNow());
        QCOMPARE(m_data->records().totals[Rule::Plus].wins, 2);
    }

private:
    static Puzzle trioFrame(int side)
    {
        return {{Rule::Trio}, Goal::Off, drawBoard({side, side}, [side](Cell cell) {
                    return std::min(cell.row, cell.column) == 0 || std::max(cell.row, cell.column) == side - 1
                               ? 1
                               : 0;
                })};
    }

    std::optional<DataFolder> m_data;
};

FLIPWISE_THREADED_TEST(SessionTest)
#include "session_test.moc"
