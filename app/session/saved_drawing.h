#pragma once

#include "app/session/delayed_writer.h"
#include "app/session/draft.h"
#include "app/storage/game_store.h"

namespace flipwise {

/// Keeps the editor's drawing between launches. Only an edit of a drawing may take its place: one that is
/// displaced by another puzzle or by another window's drawing, or of which a setting hides a part, is shelved
/// among the stored games.
class SavedDrawing : public QObject
{
    Q_OBJECT

public:
    SavedDrawing(QString path, GameStore games, DelayedWriter &writer);

    /// A drawing as a game without moves, which is how it is stored.
    static GameState asGame(const Puzzle &drawing);
    /// Whether the game is a shelved drawing that nobody has played.
    static bool isShelved(const GameState &game);

    /// The drawing that was kept last.
    Puzzle load();
    void keep(const Draft &draft);
    std::vector<GameState> unsaved() const;

signals:
    void problem(const QString &text);
    void shelved();

private:
    class Write;

    std::optional<QString> shelve(const Puzzle &drawing) const;
    void unshelve(const Puzzle &drawing) const;

    const QString m_path;
    const GameStore m_games;
    DelayedWriter &m_writer;
    Puzzle m_latest = Draft::blank();
    int m_pageNumber = 0;
    /// What this window last read or wrote.
    Puzzle m_stored = m_latest;
    std::vector<Puzzle> m_displaced;
    /// What was last shelved because of a setting. If the setting is changed back, that copy goes again.
    std::optional<Puzzle> m_hidden;
};

} // namespace flipwise
