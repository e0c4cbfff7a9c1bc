#pragma once

#include "app/formats/origin.h"
#include "solver/model/puzzle.h"

#include <QString>

#include <functional>

namespace flipwise {

class Session;

/// The boards of the file or text that was opened last, if it held several. Each is a game of its own, so its
/// moves and its stars are kept like any other's.
class Pack
{
public:
    struct Entry
    {
        Puzzle puzzle;
        QString title;
        /// In the records.
        QString key;
    };
    /// Any thread may call it.
    static Entry entryOf(Puzzle puzzle, const QString &title);

    explicit Pack(Session &session) : m_session(session) {}

    /// Plays the first board that has not been won. There must be one entry at least.
    void open(std::vector<Entry> entries);
    /// Gives each board the rules that this returns for it.
    void change(const std::function<Puzzle(const Puzzle &)> &changed);

    int count() const { return static_cast<int>(m_entries.size()); }
    int wonCount() const;
    /// Of the game in play, if that is one of the boards.
    std::optional<int> index() const;
    /// The next board after that one which has not been won, going round the end.
    std::optional<int> nextOpen() const;

    /// Goes on with the board's unfinished game, if it has one.
    void play(int index);

private:
    bool isWon(int index) const;
    std::optional<int> firstOpenFrom(int first) const;

    Session &m_session;
    std::vector<Entry> m_entries;
    /// Tells boards apart that are alike.
    int m_lastPlayed = 0;
};

} // namespace flipwise
