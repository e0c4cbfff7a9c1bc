#pragma once

#include "app/game/game.h"
#include "app/game/hint_service.h"
#include "app/session/launcher.h"
#include "app/session/pack.h"
#include "app/session/saved_drawing.h"
#include "app/session/saved_games.h"
#include "app/session/saved_records.h"
#include "app/storage/settings.h"

namespace flipwise {

/// Everything that a window plays with, joined: the game, its hints and par, the records, the editor's
/// drawing, the settings, and their files. It is the only thing that screens listen to.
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
    Draft &draft() { return m_draft; }
    Settings &settings() { return m_settings; }
    const Settings &settings() const { return m_settings; }
    Launcher &launcher() { return m_launcher; }
    Pack &pack() { return m_pack; }
    JobRunner &jobs() { return m_jobs; }
    QDate today() const { return m_today(); }

    // The three searches: of the game's position, of its start, and of the drawing.
    HintService &hints() { return m_hints; }
    HintService &parSearch() { return m_parSearch; }
    HintService &draftSearch() { return m_draftSearch; }
    /// Stops those searches for the start and the drawing that only another screen was waiting for.
    void stopSideSearches();

    /// The best known for the game's start. Its length is par only if it is optimal.
    const std::optional<Solution> &par() const { return m_parSearch.solution(); }
    /// The game's, as far as par is known. It must be solved.
    int stars() const;
    /// The player is shown this much about a puzzle. It counts in every game of that puzzle until the next
    /// day.
    void takeHelp(const Puzzle &puzzle, Help help);

    const Records &records() const { return m_records.records(); }
    /// Takes in what other windows have recorded.
    void reloadRecords() { m_records.reload(); }
    void finishLesson(const QString &id);

    /// What becomes of the game in play when another takes its place.
    enum class Leave { Keep, DropIfUntouched };
    void begin(const Puzzle &start, const Origin &origin, const std::optional<Solution> &known = {},
               Leave leave = Leave::Keep);
    /// Plays a copy of a game from a file. Anyone can write a file, so it counts as no level or daily puzzle.
    void open(GameState state, const QString &title);
    /// Returns whether it is still there.
    bool resume(QUuid id, Leave leave = Leave::Keep);
    /// The unfinished games other than this one, the latest first.
    std::vector<GameState> unfinished(std::size_t most = std::numeric_limits<std::size_t>::max());
    /// The first of those that is wanted.
    std::optional<QUuid> findUnfinished(const SavedGames::Filter &isWanted);
    /// All of them without holding up the window, however many there are.
    [[nodiscard]] Job readUnfinished(std::function<void(std::vector<GameState>)> onRead);
    /// One of those, for good.
    void remove(const GameState &game);
    /// Stores a removed game again, and returns it under its new id.
    GameState putBack(GameState game);
    /// To the unfinished game that was left last.
    bool canGoBack() const { return m_previous.has_value(); }
    void goBack();

    /// The game as it would be saved now.
    GameState snapshot() const;
    /// Writes all that is not yet stored, and returns whether that worked.
    bool saveNow();
    /// After saveNow() has failed: the games and drawings that are only in memory.
    std::vector<GameState> unsavedGames() const;
    bool hasUnsavedRecords() const { return !m_records.isSaved(); }

signals:
    /// Once hints, par, records and saves have followed the change. A listener only reads: whatever it wants
    /// changed in turn must wait for the event loop.
    void changed(const flipwise::Change &change);
    /// A sentence for the player, about something that went wrong.
    void problem(const QString &text);
    /// A few words for the player, about something that went well.
    void noted(const QString &text);

private:
    void onGameChanged(const Change &change);
    void onDraftChanged();
    void onSearchChanged(HintService &search);
    void followPar();
    void recordWin();
    void raisePar(const Origin &origin, const Puzzle &start, int par);
    void keepGame() { m_games.keep(snapshot()); }

    bool resumeLast();
    void load(const GameState &state, int lowerBound = 0, Leave leave = Leave::Keep);
    void leaveGame(Leave leave);
    /// For a game that was won and left. Par gets its full search, which may still earn a star, and then the
    /// game is removed if it is finished.
    void finishPar(const GameState &game, const std::optional<Solution> &known);

    const std::function<QDate()> m_today;
    Settings m_settings;
    JobRunner m_jobs;
    Game m_game;
    Draft m_draft;
    HintService m_hints{m_jobs};
    HintService m_parSearch{m_jobs, JobRunner::Priority::Background};
    HintService m_draftSearch{m_jobs};
    Launcher m_launcher;
    Pack m_pack{*this};

    DelayedWriter m_writer{m_jobs};
    SavedGames m_games;
    SavedRecords m_records;
    SavedDrawing m_drawing;
    /// Saves the running clock of a player who only thinks.
    QTimer m_clockSave;
    std::optional<GameState> m_previous;
    /// The lower bound on the game's par that the records were last told of.
    int m_recordedPar = 0;
    Job m_surveying;
    std::map<QUuid, Job> m_parsOfLeftGames;
};

} // namespace flipwise
