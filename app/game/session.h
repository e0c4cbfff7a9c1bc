#pragma once

#include "app/game/par_finder.h"
#include "app/storage/autosave.h"
#include "app/storage/drawing_store.h"
#include "app/storage/record_store.h"

namespace flipwise {

/// Everything that a window plays with, wired together: the game, its hints and par, its saves, the
/// records and the editor's drawing.
class Session : public QObject
{
    Q_OBJECT

public:
    /// `folder` holds all that is stored. There is no game until one is begun or resumed.
    explicit Session(const QString &folder);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    JobRunner &jobs() { return m_jobs; }
    Game &game() { return m_game; }
    HintService &hints() { return m_hints; }
    DrawingStore &drawing() { return m_drawing; }
    const std::optional<Solution> &par() const { return m_par.solution(); }
    const Records &records() const { return m_records.records(); }
    /// Takes in what other windows have recorded.
    void reloadRecords();

    /// What becomes of the game in play when another takes its place.
    enum class Leave { Keep, DropIfUntouched };

    void begin(const Puzzle &start, const Origin &origin, const std::optional<Solution> &known = {},
               Leave leave = Leave::Keep);
    /// A game from a file, which itself stays as it is.
    void open(GameState state);
    /// Returns whether there was one to resume.
    bool resumeLast();
    bool resume(QUuid id);
    /// The unfinished games other than this one, the latest first.
    std::vector<GameState> recent();
    /// To the unfinished game that was left last.
    bool canGoBack() const { return m_previous.has_value(); }
    void goBack();

    /// The current game's, as far as par is known. It must be solved.
    int stars() const;
    /// Writes all that is not yet stored, and returns whether that worked.
    bool saveNow();

signals:
    /// The game has changed, and hints and par are about to follow.
    void positionChanging();
    /// Once hints and par belong to the new game.
    void gameBegun();
    /// Once hints and par have followed the move.
    void moved(const std::vector<flipwise::Move> &moves);
    /// Once it is in the records.
    void won();
    void parChanged();
    /// A sentence for the player.
    void problem(const QString &text);

private:
    void load(const GameState &state, int lowerBound = 0, Leave leave = Leave::Keep);
    void recordWin();
    std::vector<GameState> storedGames();

    JobRunner m_jobs;
    Game m_game;
    HintService m_hints{m_jobs};
    ParFinder m_par{m_game, m_hints, m_jobs};
    GameStore m_games;
    Autosave m_autosave{m_game, m_games, m_jobs};
    RecordStore m_records;
    DrawingStore m_drawing;
    std::optional<GameState> m_previous;
    /// A game that was loaded already won earns nothing.
    bool m_wasWonHere = false;
};

} // namespace flipwise
