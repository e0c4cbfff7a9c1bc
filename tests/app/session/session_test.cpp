#include "app/formats/daily_puzzle.h"
#include "app/levels/level_catalog.h"
#include "app/session/game_wording.h"
#include "tests/app/session/data_folder.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

/// How searches and records follow the game.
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
            notices << (session.searches().position().puzzle().isSolved() && session.par()
                        && session.game().canUndo() && session.records().bests.size() == 1
                        && session.unsavedGames().front().counted);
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
                QVERIFY(solves(position, session.searches().position().solution()->plan)
                        && solves(start, session.par()->plan));
                QCOMPARE(session.searches().position().solution()->lowerBound, solve(position)->count());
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
        QVERIFY(m_data->records().bests.first().hasCrown);
        QCOMPARE(m_data->records().totals[Rule::Trio].wins, 1);
        QCOMPARE(m_data->gameFiles().size(), 1);
        QVERIFY(leaves || (session->score().stars == 3 && session->par()->lowerBound == std::ssize(plan)));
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
        QCOMPARE(unfinishedGames(session).size(), 1U);
    }

    void helpTakesOnlyTheCrownAndOnlyInItsOwnGame()
    {
        const Puzzle puzzle{{Rule::Plus}, Goal::On, Board({1, 3})};
        for (const bool takesHelp : {true, false}) {
            Launch session(m_data->setup());
            session.begin(puzzle, {}, *solve(puzzle));
            session.game().takeHelpOn(takesHelp ? puzzle : darkBoard());
            for (const int cell : {0, 0, 1})
                session.game().play({Move{cell}});
            QCOMPARE(session.score(), (Score{3, !takesHelp}));
            QCOMPARE(session.records().crownCount(), takesHelp ? 0 : 1);
        }
    }

    void eachChangeSaysWhatItIs()
    {
        using enum Change::Kind;
        Launch session(m_data->setup());
        std::vector<Change::Kind> kinds;
        connect(&session, &Session::changed, this,
                [&](const Change &change) { kinds.push_back(change.kind); });
        session.begin(darkBoard(), {});
        session.game().play({Move{}});
        session.game().setCrossed({Move{1}}, true);
        session.game().takeHelp();
        session.game().setAttended(true);
        session.recordBook().master(u"pair"_s);
        session.games().putBack({darkBoard(3)});
        session.draft().set(darkBoard(4));
        session.settings().setHasSound(false);
        QCOMPARE(kinds,
                 (std::vector{Begun, Moved, Crossed, Helped, Clocked, Recorded, Listed, Drawn, Configured}));
        QVERIFY(waitForJobs(session));
        QCOMPARE(kinds.back(), Searched);
    }

    void aJobThatThrowsIsNotStartedAgain()
    {
        Launch session(m_data->setup());
        int starts = 0;
        Job job;
        const auto startUnlessRunning = [&] {
            if (!job.isActive() && ++starts < 5)
                job = session.jobs().run(
                    JobRunner::Priority::Urgent, [](JobContext) -> int { throw std::bad_alloc(); },
                    [](int) {});
        };
        connect(&session, &Session::changed, this, startUnlessRunning);
        startUnlessRunning();
        QVERIFY(waitForJobs(session));
        QCOMPARE(starts, 1);
        QCOMPARE(session.problems.size(), 1);
    }

    void aWonDailyPuzzleIsShownAsItWasWon()
    {
        const Puzzle puzzle{{Rule::Plus}, Goal::On, Board({1, 6})};
        const Origin origin = Origin::ofDaily(Daily::Main, m_data->today, m_data->today);
        std::optional<Launch> session(m_data->setup());
        QVERIFY(!session->showResult(puzzle, origin));
        session->begin(puzzle, origin, *solve(puzzle));
        session->game().takeHelp();
        session->game().play({Move{4}, Move{1}});
        session->begin(darkBoard(), {});
        session.emplace(m_data->setup());
        const Records before = session->records();
        QVERIFY(!session->showResult(darkBoard(), origin));
        QVERIFY(session->showResult(puzzle, origin, *solve(puzzle)));
        QCOMPARE(session->game().moves(), (std::vector{Move{1}, Move{4}}));
        QCOMPARE(session->score(), (Score{3, false}));
        session->game().undo();
        session->game().redo();
        QCOMPARE(session->records(), before);
    }

    void aFinishedLessonIsStored()
    {
        Launch session(m_data->setup());
        session.recordBook().finishLesson(u"chase"_s);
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
        QCOMPARE(session.records().streak(m_data->today), 1);
    }

    void aSavedLevelIsRecognisedByItsBoard()
    {
        const Level &level = LevelCatalog::instance().first();
        const Origin origin{Origin::Kind::Level, level.id};
        Launch session(m_data->setup());
        session.open({darkBoard(1), origin}, u"mine"_s);
        QCOMPARE(session.game().origin(), (Origin{Origin::Kind::Opened, u"mine"_s}));
        // Release 2.0 saved a level that it had opened as an opened board.
        for (const Origin &stated : {origin, Origin{Origin::Kind::Opened}}) {
            session.open({level.puzzle, stated}, u"mine"_s);
            QCOMPARE(session.game().origin(), origin);
        }
        session.game().play(solve(level.puzzle)->plan);
        QVERIFY(waitForJobs(session));
        QCOMPARE(session.records().levels().value(level.id).stars, 3);
    }

    void aSavedDailyPuzzleIsRecognisedByItsBoard()
    {
        const QDate day = m_data->today;
        const Origin stated = Origin::ofDaily(Daily::WarmUp, day, day);
        const Puzzle daily = dailyPuzzle(stated.daily, day, {}).puzzle;
        Launch session(m_data->setup());
        const auto openedAs = [&](const Puzzle &start, int daysLater) {
            m_data->today = day.addDays(daysLater);
            session.open({start, stated}, u"mine"_s);
            return waitForJobs(session) ? session.game().origin() : Origin();
        };
        QCOMPARE(openedAs(darkBoard(), 0).kind, Origin::Kind::Opened);
        QCOMPARE(openedAs(daily, -1).kind, Origin::Kind::Opened);
        QVERIFY(openedAs(daily, 1).isLate);
        QVERIFY(openedAs(daily, 0).isSamePuzzle(stated));
        session.game().play(session.par()->plan);
        QCOMPARE(session.records().streak(day), 1);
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
                paint(session.draft(), {0, 0}, 1);
                paint(session.draft(), {0, 1}, 0);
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
        QVERIFY(QTest::qWaitFor([&] { return !session.jobs().isIdle() || session.recordBook().isSaved(); },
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
