#include "tests/bench/window_watch.h"

#include "app/formats/board_file.h"
#include "tests/bench/family_boards.h"
#include "tests/bench/launch_bench.h"
#include "tests/bench/measures.h"
#include "tests/bench/report.h"
#include "tests/bench/window_inputs.h"

#include <QApplication>
#include <QClipboard>

namespace flipwise::bench {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using test::Player;

namespace {

using Scene = std::function<void(const Player &, WindowWatch &)>;

/// Long enough for an animation, and for the save that follows a change.
constexpr std::chrono::milliseconds aftermath(300);

void waitUntil(const WindowWatch::Condition &isDone)
{
    if (!QTest::qWaitFor(isDone, 60'000))
        qFatal("The scene could not be set");
    QTest::qWait(50);
}

void timeKey(const Player &player, WindowWatch &watch, Qt::Key key,
             const WindowWatch::Condition &isShown = {})
{
    watch.time([&] { player.press(key); }, isShown);
}

void timeMenu(const Player &player, WindowWatch &watch, const char *action,
              const WindowWatch::Condition &isShown = {})
{
    watch.time([&] { player.goTo(action); }, isShown);
}

WindowWatch::Condition hasAnotherGame(const Player &player)
{
    return [&player, id = player.game().id()] { return player.game().id() != id; };
}

void timeMove(const Player &player, WindowWatch &watch)
{
    const Move move = player.session().searches().position().solution()->plan.front();
    watch.time([&] { player.click(move); });
    watch.linger(aftermath);
    timeMenu(player, watch, "undo");
}

/// Where to look, and the reason.
void timeHint(const Player &player, WindowWatch &watch)
{
    for (int step = 0; step < 2; ++step) {
        timeKey(player, watch, Qt::Key_H,
                [&, before = player.heard()] { return step > 0 || player.heard() != before; });
        watch.linger(50ms);
    }
}

void timeReview(const Player &player, WindowWatch &watch)
{
    player.game().play(player.session().searches().position().solution()->plan);
    QTest::qWait(aftermath.count());
    timeKey(player, watch, Qt::Key_V);
    watch.linger(aftermath);
    timeKey(player, watch, Qt::Key_Right);
}

void timeSolution(const Player &player, WindowWatch &watch)
{
    timeKey(player, watch, Qt::Key_S, [&] { return player.canClick(u"stepForward"_s); });
    for (int step = 0; step < 10; ++step) {
        timeKey(player, watch, Qt::Key_Right);
        watch.linger(16ms);
    }
}

void timeZoom(const Player &player, WindowWatch &watch)
{
    for (int step = 0; step < 6; ++step)
        watch.time([&] { player.board().zoomIn(); });
}

void timeEditor(const Player &player, WindowWatch &watch)
{
    timeMenu(player, watch, "editBoard");
}

void timeDrag(const Player &player, WindowWatch &watch)
{
    player.goTo("editBoard");
    QTest::qWait(50);
    QWindow *window = player.window().windowHandle();
    watch.time([&] { QTest::mousePress(window, Qt::LeftButton, {}, player.pointOf({})); });
    for (int step = 1; step < std::min(20, player.game().start().size().rows); ++step) {
        watch.time([&] { QTest::mouseMove(window, player.pointOf({{step, step}})); });
        watch.linger(16ms);
    }
    QTest::mouseRelease(window, Qt::LeftButton);
}

void timeExport(const Player &player, WindowWatch &watch)
{
    player.goTo("exportBoard");
    QTest::qWait(50);
    watch.time([&] { player.chooseFile(player.path(u"board.png"_s)); },
               [&] { return player.reads(u"Exported"_s); });
}

void timeOpening(const Player &player, WindowWatch &watch, const QString &path)
{
    player.goTo("open");
    QTest::qWait(50);
    watch.time([&] { player.chooseFile(path); }, hasAnotherGame(player));
}

void timeOpen(const Player &player, WindowWatch &watch)
{
    timeOpening(player, watch, player.write(u"game.flipwise"_s, encodeGame(player.session().snapshot())));
}

void timePasting(const Player &player, WindowWatch &watch, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    timeMenu(player, watch, "paste", hasAnotherGame(player));
}

void timePaste(const Player &player, WindowWatch &watch)
{
    timePasting(player, watch, BoardFile::write(player.game().position()));
}

void timeNewGame(const Player &player, WindowWatch &watch)
{
    timeMenu(player, watch, "newGame");
    watch.linger(50ms);
    timeKey(player, watch, Qt::Key_Return, hasAnotherGame(player));
}

void timeLevel(const Player &player, WindowWatch &watch)
{
    const Level &last = LevelCatalog::instance().chapters().back().levels.back();
    watch.time([&] { player.session().launcher().playLevel(last); }, hasAnotherGame(player));
}

void addScene(const std::string &name, std::function<void(Player &)> prepare, Scene scene)
{
    addWatched(name, [prepare = std::move(prepare), scene = std::move(scene)](WindowWatch &watch) {
        Player player;
        prepare(player);
        waitUntil([&] { return player.session().searches().position().isReady(); });
        scene(player, watch);
        watch.linger(aftermath);
    });
}

void addScenesOfGames()
{
    const std::map<std::string, Scene> scenes{
        {"move", timeMove}, {"hint", timeHint},     {"review", timeReview}, {"solution", timeSolution},
        {"zoom", timeZoom}, {"editor", timeEditor}, {"drag", timeDrag},     {"export", timeExport},
        {"open", timeOpen}, {"paste", timePaste}};
    for (const auto &[name, scene] : scenes) {
        for (const NamedGame &game : gamesToTime())
            addScene(
                name + "/" + game.name, [game](Player &player) { player.session().open(game.make(), {}); },
                scene);
    }
}

void addScenesOfStores()
{
    std::map<std::string, Scene> scenes{{"newGame", timeNewGame}, {"level", timeLevel}};
    for (const char *page : {"home", "levels", "calendar", "records", "unfinished"}) {
        scenes[page] = [page](const Player &player, WindowWatch &watch) {
            timeMenu(player, watch, page, [&] { return player.session().jobs().isIdle(); });
        };
    }
    for (const char *daily : {"daily"}) {
        scenes[daily] = [daily](const Player &player, WindowWatch &watch) {
            timeMenu(player, watch, daily, hasAnotherGame(player));
        };
    }
    for (const auto &[name, scene] : scenes) {
        for (const int count : {50, 500}) {
            const auto prepare = [count](Player &player) {
                player.quit();
                storeGames(player.path(u"data"_s), count);
                player.launch();
                player.settle();
            };
            addScene(name + "/stored:" + std::to_string(count), prepare, scene);
        }
    }
}

void addScenesOfPack(int side, int count)
{
    const auto text = [=] { return (BoardFile::write(familyBoard("plain", side)) + u'\n').repeated(count); };
    const std::string name = "/pack:" + std::to_string(count) + "/" + nameOf({side, side});
    addScene("paste" + name, std::identity(),
             [text](const Player &player, WindowWatch &watch) { timePasting(player, watch, text()); });
    addScene("open" + name, std::identity(), [text](const Player &player, WindowWatch &watch) {
        timeOpening(player, watch, player.write(u"pack.txt"_s, text().toUtf8()));
    });
}

} // namespace
} // namespace flipwise::bench

int main(int argc, char *argv[])
{
    using namespace flipwise::bench;
    QApplication application(argc, argv);
    addLaunchBenchmarks();
    addScenesOfGames();
    addScenesOfStores();
    // Up to the limits of a text: 10,000 boards, and nearly 16 MiB.
    addScenesOfPack(5, 1'000);
    addScenesOfPack(5, 10'000);
    addScenesOfPack(100, 150);
    addScenesOfPack(100, 1'500);
    return runAndReport(argc, argv);
}
