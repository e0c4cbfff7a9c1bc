#include "app/session/pack.h"

#include "app/session/session.h"

namespace flipwise {

Pack::Entry Pack::entryOf(Puzzle puzzle, const QString &title)
{
    const QString key = boardKey(puzzle);
    return {std::move(puzzle), title, key};
}

void Pack::open(std::vector<Entry> entries)
{
    m_entries = std::move(entries);
    play(firstOpenFrom(0).value_or(0));
}

void Pack::change(const std::function<Puzzle(const Puzzle &)> &changed)
{
    for (Entry &entry : m_entries)
        entry = entryOf(changed(entry.puzzle), entry.title);
}

bool Pack::isWon(int index) const
{
    return m_session.records().bests.contains(m_entries[index].key) || m_entries[index].puzzle.isSolved();
}

int Pack::wonCount() const
{
    return static_cast<int>(std::ranges::count_if(
        m_entries, [&](const Entry &entry) { return m_session.records().bests.contains(entry.key); }));
}

std::optional<int> Pack::index() const
{
    const Game &game = m_session.game();
    if (game.origin().kind != Origin::Kind::Opened)
        return std::nullopt;
    for (int step = 0; step < count(); ++step) {
        const int index = (m_lastPlayed + step) % count();
        if (m_entries[index].title == game.origin().name && m_entries[index].puzzle == game.start())
            return index;
    }
    return std::nullopt;
}

std::optional<int> Pack::nextOpen() const
{
    const std::optional<int> current = index();
    return current ? firstOpenFrom(*current + 1) : std::nullopt;
}

std::optional<int> Pack::firstOpenFrom(int first) const
{
    for (int step = 0; step < count(); ++step) {
        if (const int index = (first + step) % count(); !isWon(index))
            return index;
    }
    return std::nullopt;
}

void Pack::play(int index)
{
    m_lastPlayed = index;
    const Entry &entry = m_entries[index];
    const Origin origin{Origin::Kind::Opened, entry.title};
    const auto isOfEntry = [&](const GameState &game) {
        return game.origin == origin && game.start == entry.puzzle;
    };
    if (!m_session.resume(isOfEntry))
        m_session.begin(entry.puzzle, origin);
}

} // namespace flipwise
