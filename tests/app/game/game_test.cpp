#include "app/game/game.h"
#include "app/game/playback.h"
#include "app/session/draft.h"
#include "solver/search/random.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace std::chrono_literals;

namespace {

constexpr Move a{0};
constexpr Move b{8};
constexpr Move c{4};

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
        OwnedGame game;
        game.load({twoTaps()});
        game.play({a});
        game.play({c, c, c});
        game.restart();
        QCOMPARE(game.position(), twoTaps());
        game.undo();
        QCOMPARE(game.moves(), (std::vector{a, c}));
        game.undo();
        QCOMPARE(game.moves(), std::vector{a});
        game.load({twoTaps()});
        QVERIFY(!game.canUndo());
        QVERIFY(!game.canRedo());
    }

    void itsStateHoldsTheUndoneMovesToo()
    {
        OwnedGame game;
        game.load({twoTaps()});
        game.play({c});
        game.restart();
        game.play({a});
        game.play({b});
        game.undo();

        OwnedGame copy;
        copy.load(game.state());
        QCOMPARE(copy.position(), game.position());
        QCOMPARE(game.state().position(), game.position());
        copy.redo();
        QVERIFY(copy.isSolved());
        copy.play({c});
        QVERIFY(copy.isSolved());
        while (copy.state().applied > 1)
            copy.undo();
        QCOMPARE(copy.moves(), std::vector{c});
    }

    void theClockRunsFromTheFirstMoveToTheWinWhileAttended()
    {
        OwnedGame game;
        game.load({twoTaps()});
        game.setAttended(true);
        QVERIFY(!game.isClockRunning());
        game.play({a});
        QTRY_VERIFY(game.time() > 0ms);
        game.setAttended(false);
        const auto paused = game.time();
        QVERIFY(!game.isClockRunning());
        QCOMPARE(game.time(), paused);
        game.setAttended(true);
        QVERIFY(game.isClockRunning());
        game.play({b});
        QVERIFY(!game.isClockRunning());
        QVERIFY(game.time() >= paused);
    }

    void eachChangeIsAnnouncedOnceWhenAllHasSettled()
    {
        OwnedGame game;
        game.load({twoTaps()});
        QList<std::pair<Change::Kind, bool>> notices;
        connect(&game, &Game::changed, this,
                [&](const Change &change) { notices.append({change.kind, game.canUndo()}); });
        game.play({a});
        game.undo();
        game.undo();
        game.setCrossed({c}, true);
        using enum Change::Kind;
        QCOMPARE(notices,
                 (QList<std::pair<Change::Kind, bool>>{{Moved, true}, {Moved, false}, {Crossed, true}}));
    }

    void onlyTheMovesThatStandCountAndEachChangeHasItsCause()
    {
        using enum Change::Cause;
        OwnedGame game;
        game.load({{{.states = 3}, Goal::On, Board({3, 3})}});
        std::vector<std::pair<Change::Cause, int>> notices;
        connect(&game, &Game::changed, this,
                [&](const Change &change) { notices.emplace_back(change.cause, game.moveCount()); });
        for (const Move move : {a, b, a, a, a})
            game.play({move});
        QCOMPARE(game.moves(), (std::vector{b, a}));
        game.undo();
        game.undo();
        game.redo();
        game.restart();
        game.undo();
        game.redo();
        const decltype(notices) expected{{Play, 1},    {Play, 2}, {Play, 3}, {TakeBack, 1},
                                         {Play, 2},    {Undo, 1}, {Undo, 3}, {Redo, 1},
                                         {Restart, 0}, {Undo, 1}, {Redo, 0}};
        QCOMPARE(notices, expected);
    }

    void crossesAreUndoneLikeMovesAndBlockNothing()
    {
        OwnedGame game;
        game.load({twoTaps()});
        game.setCrossed({c, a, c}, true);
        game.setCrossed({a}, true);
        QCOMPARE(game.stepCount(), 1);
        game.play({c});
        game.setCrossed({a, b}, false);
        QCOMPARE(game.crosses(), std::set{c});
        QCOMPARE(game.moves(), std::vector{c});
        game.restart();
        QVERIFY(game.crosses().empty());
        game.undo();
        game.undo();
        QCOMPARE(game.crosses(), (std::set{a, c}));
        QCOMPARE(game.state().course().crosses, game.crosses());
    }

    void undoAndItsNoticesAreTrueForAnyNumberOfStates()
    {
        Random random(1);
        for (int states = 2; states <= maxStates; ++states) {
            const Puzzle start{{.states = states, .wrap = true}, Goal::On, Board({3, 4})};
            OwnedGame game;
            game.load({start});
            Puzzle followed = start;
            connect(&game, &Game::changed, this,
                    [&](const Change &change) { followed = followed.after(change.moves); });
            for (int step = 0; step < 80; ++step) {
                const int roll = random.below(10);
                if (roll < 5)
                    game.play({start.moves()[random.below(12)]});
                else if (roll < 8)
                    game.undo();
                else if (roll < 9)
                    game.redo();
                else
                    game.restart();
                QCOMPARE(game.position(), start.after(game.moves()));
                QCOMPARE(followed, game.position());
            }
        }
    }

    void helpOutlastsARestartButAWinStands()
    {
        OwnedGame game;
        game.load({twoTaps()});
        game.play({a, b});
        game.takeHelp();
        QVERIFY(!game.hadHelp());
        game.restart();
        QVERIFY(game.hadHelp());
    }

    void playbackTakesMovesBackWithThreeStates()
    {
        const Puzzle start{{.states = 3}, Goal::On, Board({3, 3})};
        Playback playback;
        playback.load(start, {a, b, a}, 1ms);
        playback.seek(3);
        playback.seek(1);
        QCOMPARE(playback.puzzle(), start.after(std::array{a}));
    }

    void playbackJumpsToTheSameBoardsThatItStepsTo()
    {
        using namespace std::chrono_literals;
        const Puzzle start{{.states = 5}, Goal::On, Board({3, 3})};
        std::vector<Move> moves(4 * Playback::Script::stride);
        for (int step = 0; step < std::ssize(moves); ++step)
            moves[step] = Move{step * step % 7 % 3 * 3 + step % 11 % 3};
        Playback playback;
        playback.load(start, {moves.begin(), moves.end()}, 1ms);
        for (const int position : {1024, 3, 700, 699, 512, 255, 1023, 0}) {
            playback.seek(position);
            QCOMPARE(playback.puzzle(), start.after(std::span(moves).first(position)));
        }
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
        Draft draft;
        draft.load(twoTaps());
        draft.adjust(draft.uncut(), {{1, 3}});
        draft.adjust(draft.uncut(), {{3, 3}});
        QCOMPARE(draft.puzzle(), twoTaps());
        draft.adjust(draft.uncut(), {{1, 3}});
        draft.set({{Rule::Trio}, Goal::Off, draft.puzzle().board});
        QCOMPARE(draft.puzzle().board, Board::fromRows({"110", "000"}));
    }
};

FLIPWISE_TEST(GameTest)
#include "game_test.moc"
