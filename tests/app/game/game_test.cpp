#include "app/game/draft.h"
#include "app/game/game.h"
#include "app/game/playback.h"
#include "app/game/records.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace std::chrono_literals;

namespace {

constexpr Move a{{0, 0}};
constexpr Move b{{2, 2}};
constexpr Move c{{1, 1}};

/// Solved by a and b.
Puzzle twoTaps()
{
    return Puzzle{{Rule::Plus}, Goal::Off, Board({3, 3})}.after(std::array{a, b});
}

} // namespace

class GameTest : public QObject
{
    Q_OBJECT

private slots:
    void restartCanBeUndoneAndUndoStopsAtTheStart()
    {
        Game game;
        game.load({twoTaps()});
        game.play({a});
        game.play({c, c, c});
        game.restart();
        QCOMPARE(game.position(), twoTaps());
        game.undoStack().undo();
        QCOMPARE(game.moves(), (std::vector{a, c, c, c}));
        game.undoStack().undo();
        QCOMPARE(game.moves(), std::vector{a});
        game.load({twoTaps()});
        QVERIFY(!game.undoStack().canUndo());
        QVERIFY(!game.undoStack().canRedo());
    }

    void itsStateHoldsTheUndoneMovesToo()
    {
        Game game;
        game.load({twoTaps()});
        game.play({c});
        game.restart();
        game.play({a});
        game.play({b});
        game.undoStack().undo();

        Game copy;
        copy.load(game.state());
        QCOMPARE(copy.position(), game.position());
        QCOMPARE(game.state().position(), game.position());
        copy.undoStack().redo();
        QVERIFY(copy.isSolved());
        copy.play({c});
        QVERIFY(copy.isSolved());
        copy.undoStack().setIndex(1);
        QCOMPARE(copy.moves(), std::vector{c});
    }

    void theClockRunsFromTheFirstMoveToTheWinWhileAttended()
    {
        Game game;
        game.load({twoTaps()});
        game.setAttended(true);
        QVERIFY(!game.isClockRunning());
        game.play({a});
        QTRY_VERIFY(game.time() > 0ms);
        game.setAttended(false);
        const auto paused = game.time();
        QTest::qWait(5);
        QCOMPARE(game.time(), paused);
        game.setAttended(true);
        QVERIFY(game.isClockRunning());
        game.play({b});
        QVERIFY(!game.isClockRunning());
        QVERIFY(game.time() >= paused);
    }

    void starsFollowMovesAgainstPar()
    {
        QCOMPARE(starsFor(10, 10, false), 3);
        QCOMPARE(starsFor(14, 10, false), 2);
        QCOMPARE(starsFor(16, 10, false), 1);
        QCOMPARE(starsFor(3, 1, false), 2);
        QCOMPARE(starsFor(10, 10, true), 1);
    }

    void recordsKeepTheBestOfEachAndIgnoreHelp()
    {
        const QString key = levelKey(QStringLiteral("x"));
        Records records;
        records.add({key, Rule::Plus, 8, 5s, 2});
        records.add({key, Rule::Plus, 6, 9s, 3});
        records.add({key, Rule::Plus, 4, 1s, 1, true});
        records.add({key, Rule::Plus, 6, 9s, 3, false, false});
        QCOMPARE(records.bests[key], (Best{3, 6, 5s}));
        QCOMPARE(records.totals[Rule::Plus], (Totals{3, 1, 18, 15s}));
    }

    void aStreakLastsUntilADayIsMissed()
    {
        const QDate newYear(2027, 1, 1);
        Records records;
        for (const int day : {-4, -2, -1, 0})
            records.add({dailyKey(Rule::Trio, newYear.addDays(day)), Rule::Trio, 1, 1s, 1});
        QCOMPARE(records.streak(Rule::Trio, newYear), 3);
        QCOMPARE(records.streak(Rule::Trio, newYear.addDays(1)), 3);
        QCOMPARE(records.streak(Rule::Trio, newYear.addDays(2)), 0);
        QCOMPARE(records.streak(Rule::Plus, newYear), 0);
    }

    void playbackSeeksBothWaysAndPlaysToTheEnd()
    {
        Playback playback;
        playback.load(twoTaps(), {a, std::nullopt, b}, 1ms);
        playback.seek(99);
        QVERIFY(playback.puzzle().isSolved());
        playback.seek(2);
        QCOMPARE(playback.movesSoFar(), std::vector{a});
        playback.seek(-1);
        QCOMPARE(playback.puzzle(), twoTaps());
        playback.play();
        QTRY_VERIFY(!playback.isPlaying());
        QVERIFY(playback.puzzle().isSolved());
    }

    void aDraftGetsBackWhatResizingCutOff()
    {
        Draft draft(twoTaps());
        draft.resize({1, 3});
        draft.resize({3, 3});
        QCOMPARE(draft.puzzle(), twoTaps());
        draft.resize({1, 3});
        draft.set({{Rule::Trio}, Goal::Off, draft.puzzle().board});
        QCOMPARE(draft.puzzle().board, Board::fromRows({"110", "000"}));
    }
};

FLIPWISE_TEST(GameTest)
#include "game_test.moc"
