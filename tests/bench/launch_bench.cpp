#include "tests/bench/launch_bench.h"

#include "tests/bench/measures.h"
#include "tests/bench/window_inputs.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

#include <unistd.h>
#include <xcb/xcb.h>

namespace flipwise::bench {

using namespace Qt::StringLiterals;

namespace {

/// A program with a home of its own, from its start until the X server maps its window.
class Launch
{
public:
    Launch(const QString &program, const QStringList &arguments, const QTemporaryDir &home)
    {
        const std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t *)> x(xcb_connect(nullptr, nullptr),
                                                                                xcb_disconnect);
        const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(x.get())).data->root;
        const std::uint32_t mask = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
        xcb_request_check(x.get(),
                          xcb_change_window_attributes_checked(x.get(), root, XCB_CW_EVENT_MASK, &mask));

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"XDG_DATA_HOME"_s, home.path());
        environment.insert(u"XDG_CONFIG_HOME"_s, home.path());
        m_process.setProcessEnvironment(environment);

        QElapsedTimer clock;
        clock.start();
        m_process.start(program, arguments);
        while (!m_seconds && !clock.hasExpired(10'000)) {
            const std::unique_ptr<xcb_generic_event_t, void (*)(void *)> event(xcb_poll_for_event(x.get()),
                                                                               std::free);
            if (!event)
                QThread::usleep(200);
            else if (event->response_type == XCB_MAP_NOTIFY)
                m_seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        }
    }

    ~Launch()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Launch)

    std::optional<double> seconds() const { return m_seconds; }

    double cpuSeconds() const
    {
        const QList<QByteArray> fields = readProc(u"stat"_s).split(' ');
        return (fields.value(13).toDouble() + fields.value(14).toDouble())
               / static_cast<double>(sysconf(_SC_CLK_TCK));
    }

    double peakMiB() const
    {
        const QList<QByteArray> words = readProc(u"status"_s).simplified().split(' ');
        return words.value(words.indexOf("VmHWM:") + 1).toDouble() / 1024;
    }

private:
    QByteArray readProc(const QString &name) const
    {
        QFile file(u"/proc/%1/%2"_s.arg(m_process.processId()).arg(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QProcess m_process;
    std::optional<double> m_seconds;
};

void addFirstWindow(const std::string &name, const QString &program, int storedGames)
{
    benchmark::RegisterBenchmark(name.c_str(),
                                 [=](benchmark::State &state) {
                                     const QTemporaryDir home;
                                     storeGames(home.filePath(u"flipwise"_s), storedGames);
                                     // Once beforehand, so that the program's files are in the page cache.
                                     if (program.isEmpty() || !Launch(program, {}, home).seconds()) {
                                         state.SkipWithError("the program is missing, or showed no window");
                                         return;
                                     }
                                     while (state.KeepRunning())
                                         state.SetIterationTime(Launch(program, {}, home).seconds().value());
                                 })
        ->Unit(benchmark::kMillisecond)
        ->UseManualTime()
        ->Iterations(20);
}

void measureRest(benchmark::State &state)
{
    const QTemporaryDir home;
    QFile board(home.filePath(u"board.txt"_s));
    if (!board.open(QIODevice::WriteOnly) || board.write("00000/00000/00000/00000/00000") < 0
        || !board.flush())
        state.SkipWithError("cannot write the board");
    const Launch game(QStringLiteral(FLIPWISE_PROGRAM), {board.fileName()}, home);
    QThread::sleep(2);
    const double before = game.cpuSeconds();
    while (state.KeepRunning())
        QThread::sleep(5);
    state.counters["cpuMs"] = 1000 * (game.cpuSeconds() - before);
    state.counters["peakMiB"] = game.peakMiB();
}

} // namespace

void addLaunchBenchmarks()
{
    const QString flip = QStandardPaths::findExecutable(u"sgt-flip"_s, {u"/usr/games"_s, u"/usr/bin"_s});
    for (const int count : {0, 500}) {
        const std::string name = "window/first/stored:" + std::to_string(count);
        addFirstWindow(name, QStringLiteral(FLIPWISE_PROGRAM), count);
        addFirstWindow(name + "/vs:Flip", flip, 0);
    }
    add("window/at-rest/5x5", measureRest)->Iterations(1);
}

} // namespace flipwise::bench
