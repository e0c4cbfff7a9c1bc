#include "app/jobs/job_runner.h"
#include "solver/search/parallel.h"
#include "tests/support/suite.h"

#include <atomic>
#include <latch>
#include <thread>

using namespace flipwise;
using enum JobRunner::Priority;

namespace {

int untilStopped(JobContext job)
{
    while (!job.stopToken().stop_requested())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return 7;
}

} // namespace

class JobRunnerTest : public QObject
{
    Q_OBJECT

private slots:
    void worksElsewhereAndRepliesHereWithTheLatestProgress()
    {
        JobRunner jobs;
        QList<int> replies;
        const auto here = std::this_thread::get_id();
        const auto note = [&](int reply) { replies << (std::this_thread::get_id() == here ? reply : -1); };
        std::latch posted(1);
        const auto work = [&](JobContext context) {
            context.post([&] { note(1); });
            context.post([&] { note(2); });
            posted.count_down();
            return std::this_thread::get_id() == here ? -1 : 3;
        };
        const Job job = jobs.run(Urgent, work, note);
        QVERIFY(job.isActive());
        posted.wait();
        QTRY_COMPARE(replies, (QList{2, 3}));
        QVERIFY(!job.isActive());
        QVERIFY(jobs.isIdle());
    }

    void aReplacedJobDeliversNothing()
    {
        JobRunner jobs;
        QList<int> replies;
        Job job;
        for (int request = 0; request < 50; ++request) {
            const auto work = [&replies, request](JobContext context) {
                context.post([&replies, request] { replies << request; });
                return request;
            };
            job = jobs.run(Urgent, work, [&](int reply) { replies << reply; });
        }
        QTRY_VERIFY(jobs.isIdle());
        QCOMPARE(replies, (QList{49, 49}));
    }

    void aStoppedJobStillDelivers()
    {
        JobRunner jobs;
        int result = 0;
        Job job = jobs.run(Urgent, untilStopped, [&](int reply) { result = reply; });
        job.stop();
        QTRY_COMPARE(result, 7);
    }

    void backgroundWorkWaitsForHintsAndUrgentWorkDoesNot()
    {
        JobRunner jobs;
        QStringList finished;
        const auto run = [&](JobRunner::Priority priority, auto work, const char *name) {
            return jobs.run(priority, work, [&finished, name](int) { finished << QString::fromUtf8(name); });
        };
        const auto atOnce = [](JobContext) { return 0; };
        Job hint = run(Hint, untilStopped, "hint");
        const Job background = run(Background, atOnce, "background");
        Job dropped = run(Background, atOnce, "dropped");
        const Job urgent = run(Urgent, atOnce, "urgent");
        QTRY_COMPARE(finished.join(u' '), u"urgent");
        dropped.cancel();
        hint.stop();
        QTRY_COMPARE(finished.join(u' '), u"urgent hint background");
    }

    void aJobThatMadeWayStartsAgain()
    {
        JobRunner jobs;
        std::atomic<int> starts = 0;
        QList<int> replies;
        const auto note = [&](int reply) { replies << reply; };
        const Job background =
            jobs.run(Background, [&](JobContext job) { return ++starts == 1 ? untilStopped(job) : 2; }, note);
        const Job hint = jobs.run(Hint, [](JobContext) { return 1; }, note);
        QTRY_COMPARE(replies, (QList{1, 2}));
    }

    void allJobsTogetherStayWithinTheBudget()
    {
        JobRunner jobs;
        std::atomic<std::size_t> held = 0;
        std::atomic<bool> overran = false;
        const auto work = [&](JobContext job) {
            const std::size_t bytes = job.options().limits.memoryBytes;
            if (held.fetch_add(bytes) + bytes > Limits().memoryBytes)
                overran = true;
            untilStopped(job);
            return held -= bytes;
        };
        std::vector<Job> running(21);
        int delivered = 0;
        for (std::size_t request = 0; request < running.size(); ++request) {
            running[request] = jobs.run(std::array{Hint, Urgent, Background}.at(request % 3), work,
                                        [&](std::size_t) { ++delivered; });
        }
        QTRY_COMPARE(held.load(), Limits().memoryBytes);
        std::ranges::for_each(running, &Job::stop);
        QTRY_COMPARE(delivered, 21);
        QVERIFY(!overran);
    }

    void anExceptionOnAnyThreadBecomesAMessage()
    {
        JobRunner jobs;
        QStringList messages;
        connect(&jobs, &JobRunner::failed, this, [&](const QString &text) { messages << text; });
        const auto work = [](JobContext) {
            onThreads(2, [](int worker) {
                if (worker == 1)
                    throw std::runtime_error("no luck");
            });
            return 0;
        };
        const Job job = jobs.run(
            Hint, work, [&](int) { messages << QString(); }, [&] { messages << QStringLiteral("told"); });
        QTRY_VERIFY(!job.isActive());
        QCOMPARE(messages.size(), 2);
        QCOMPARE(messages.back(), u"told");
        QVERIFY(messages.front().contains(u"no luck"));
    }

    void shutsDownInMidWork()
    {
        std::atomic<int> ended = 0;
        bool replied = false;
        Job job;
        {
            JobRunner jobs;
            job = jobs.run(
                Urgent, [&](JobContext context) { return ended = untilStopped(context); },
                [&](int) { replied = true; });
        }
        QCOMPARE(ended.load(), 7);
        QVERIFY(!job.isActive());
        QCoreApplication::processEvents();
        QVERIFY(!replied);
    }
};

FLIPWISE_THREADED_TEST(JobRunnerTest)
#include "job_runner_test.moc"
