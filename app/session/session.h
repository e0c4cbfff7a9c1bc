#pragma once

#include "app/session/launcher.h"
#include "app/session/pack.h"
#include "app/session/record_book.h"
#include "app/session/saved_drawing.h"
#include "app/session/saved_games.h"
#include "app/session/searches.h"
#include "app/storage/settings.h"

namespace flipwise {

/// Everything that a window plays with, joined. It puts one game in the place of another, has all else follow
/// each change in a fixed order, and is the only thing that screens listen to. The parts that it hands out
/// offer only what the player may ask of them, and each such change comes back through here.
class Session : public QObject
{
    Q_OBJECT

public:
    /// All that a session takes from the world. Tests fix the day and the seed.
    struct Setup
    {
        QString dataFolder;
        QString settingsFile;
        std::function<QDate()> today = &QDate::currentDate;
        /// Of all random puzzles.
        std::uint64_t seed = 0;
    };

    /// There is no game until one is begun or resumed.
    explicit Session(const Setup &setup);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    /// Reads what is stored, and resumes the last game. Returns whether there was one.
    bool restore();

    Game &game() { return m_game; }
    const Game &game() const { return m_game; }
    Settings &settings() { return m_settings; }
    const Settings &settings() const { return m_settings; }
    Draft &draft() { return m_draft; }
    Searches &searches() { return m_searches; }
    SavedGames &games() { return m_games; }
    RecordBook &recordBook() { return m_recordBook; }
    Launcher &launcher() { return m_launcher; }
    Pack &pack() { return m_pack; }
    JobRunner &jobs() { return m_jobs; }

    QDate today() const { return m_today(); }
    const Records &records() const { return m_recordBook.records(); }
    /// The best known for the game's start. Its length is par only if it is optimal.
    const std::optional<Solution> &par() const { return m_searches.par(); }
    /// The game's, as far as par is proved. It must be won.
    Score score() const;

    // Each of these leaves the game in play, which is kept if it holds work of the player's.
    void begin(const Puzzle &start, const Origin &origin, const std::optional<Solution> &known = {});
    /// Plays a copy of a game from a file. It counts as a level or a daily puzzle if it has that one's board.
    void open(GameState game, const QString &title);
    /// Returns whether it is still there.
    bool resume(QUuid id);
    /// Goes on with the latest unfinished game that is wanted, which may be the one in play. Returns whether
    /// there is one.
    bool resume(const SavedGames::Filter &isWanted);
    /// Shows a daily puzzle as it was won. Returns whether the records hold such a win.
    bool showResult(const Puzzle &start, const Origin &origin, const std::optional<Solution> &known = {});

    /// The game as it would be saved now.
    GameState snapshot() const;
    /// Writes all that is not yet stored, and returns whether that worked for the player's games and records.
    bool saveNow();
    /// After saveNow() has failed: the games and drawings that are only in memory.
    std::vector<GameState> unsavedGames() const;

signals:
    /// Once searches, records and saves have followed the change. A listener only reads: whatever it wants
    /// changed in turn must wait for the event loop.
    void changed(const flipwise::Change &change);
    /// A sentence for the player, about something that went wrong.
    void problem(const QString &text);
    /// That sentence no longer holds.
    void problemEnded(const QString &text);
    /// A few words for the player, about something that went well.
    void noted(const QString &text);

private:
    void onGameChanged(const Change &change);
    void onDraftChanged();
    void onGameSearched(bool hasEnded);
    void announce(const Change &change);
    void keepGame() { m_games.keep(snapshot()); }

    void play(GameState game, const std::optional<Solution> &known);
    void load(const GameState &game, const std::optional<Solution> &known);
    void turnToGame();
    void leaveGame();
    /// For a game that was won and left. Par gets its full search, which may still earn a star, and then the
    /// game is retired if it is finished.
    void finishPar(const GameState &game, const std::optional<Solution> &known);

    const std::function<QDate()> m_today;
    Settings m_settings;
    JobRunner m_jobs;
    OwnedGame m_game;
    Draft m_draft;
    Searches m_searches{m_jobs, m_game, m_draft};
    Launcher m_launcher;
    Pack m_pack{*this};

    DelayedWriter m_writer{m_jobs};
    SavedGames m_games;
    RecordBook m_recordBook;
    SavedDrawing m_drawing;
    /// Saves the running clock of a player who only thinks.
    QTimer m_clockSave;
    /// The lower bound on the game's par that the records were last told of.
    int m_recordedPar = 0;
    bool m_isAnnouncing = false;
    Job m_recognising;
    Job m_surveying;
    std::map<QUuid, Job> m_parsOfLeftGames;
};

} // namespace flipwise
