#include "app/session/saved_games.h"

#include <QFile>

namespace flipwise {

using Outcome = DelayedWriter::Outcome;

namespace {

/// A game's write and its removal share it, so that the later one takes the other's place.
QString writerKey(QUuid id)
{
    return QStringLiteral("game ") + id.toString();
}

} // namespace

std::vector<SharedGame> SavedGames::list()
{
    GameStore::Listing listing = lister()({});
    for (const auto &[id, fault] : listing.faults)
        report(fault, id);
    return std::move(listing.games);
}

Job SavedGames::listLater(JobRunner &jobs, Filter isWanted,
                          std::function<void(std::vector<GameState>)> onListed)
{
    struct Found
    {
        std::vector<GameState> games;
        std::map<QUuid, FileFault> faults;
    };
    const auto work = [list = lister(), isWanted = std::move(isWanted)](JobContext job) {
        GameStore::Listing listing = list(job.stopToken());
        Found found{.faults = std::move(listing.faults)};
        for (const SharedGame &game : listing.games) {
            if (isWanted(*game))
                found.games.push_back(*game);
        }
        return found;
    };
    return jobs.run(JobRunner::Priority::Files, work, [this, onListed = std::move(onListed)](Found found) {
        for (const auto &[id, fault] : found.faults)
            report(fault, id);
        // One of them may have been resumed meanwhile.
        std::erase_if(found.games, [this](const GameState &game) { return game.id == m_current; });
        onListed(std::move(found.games));
    });
}

std::function<GameStore::Listing(const std::stop_token &)> SavedGames::lister() const
{
    QList<QUuid> leftOut{m_current};
    std::vector<SharedGame> unsaved;
    for (const auto &[id, held] : m_held) {
        if (held.unsaved && id != m_current)
            unsaved.push_back(held.unsaved);
        if (held.unsaved || held.isRemoved)
            leftOut << id;
        if (held.file != id)
            leftOut << held.file;
    }
    return [store = m_store, leftOut, unsaved](const std::stop_token &stop) {
        GameStore::Listing listing = store.list(leftOut, stop);
        listing.games.insert(listing.games.end(), unsaved.begin(), unsaved.end());
        std::ranges::sort(listing.games, std::greater(), &GameState::playedAt);
        return listing;
    };
}

std::vector<GameState> SavedGames::unsaved() const
{
    std::vector<GameState> games;
    for (const auto &[id, held] : m_held) {
        if (held.unsaved)
            games.push_back(*held.unsaved);
    }
    return games;
}

std::optional<GameState> SavedGames::claim(QUuid id)
{
    if (const auto found = m_held.find(id); found != m_held.end())
        return found->second.unsaved ? std::optional(*found->second.unsaved) : std::nullopt;
    auto slot = std::make_shared<GameSlot>(m_store, id);
    Stored<GameState> game = slot->open();
    if (!game) {
        report(game.error(), id);
        return std::nullopt;
    }
    Held &held = m_held[game->id] = {std::move(slot), game->id};
    held.openedSave = game->playedAt;
    if (game->id != id)
        held.copied = *game;
    return std::move(*game);
}

void SavedGames::setCurrent(QUuid id)
{
    const bool followsAnother = !std::exchange(m_current, id).isNull();
    releaseIdle();
    // Its key sorts after those of the games, so it sees them written.
    if (followsAnother) {
        m_writer.schedule(QStringLiteral("prune"), [store = m_store] {
            return [store] {
                store.prune();
                return Outcome();
            };
        });
    }
}

void SavedGames::keep(GameState game)
{
    Held &held = hold(game.id);
    if (held.copied && held.copied->history == game.history && held.copied->applied == game.applied
        && held.copied->help == game.help)
        return;
    held.copied.reset();
    // Strictly rising, as it orders the games and tells one save from the next. Files hold milliseconds.
    m_lastKept = std::max(QDateTime::currentDateTimeUtc(), m_lastKept.addMSecs(1));
    if (m_lastKept == held.openedSave)
        m_lastKept = m_lastKept.addMSecs(1);
    game.playedAt = m_lastKept;
    held.unsaved = std::make_shared<const GameState>(std::move(game));
    m_writer.schedule(writerKey(held.unsaved->id),
                      [this, slot = held.slot, state = held.unsaved] { return prepare(slot, state); });
}

DelayedWriter::Write SavedGames::prepare(const std::shared_ptr<GameSlot> &slot, const SharedGame &game)
{
    return [this, store = m_store, slot, game, isCurrent = game->id == m_current]() -> Outcome {
        if (const auto error = slot->write(*game))
            return {
                tr("The game could not be saved: %1. Game ▸ Save As can put it somewhere else.").arg(*error)};
        if (isCurrent)
            store.setLastPlayed(slot->id());
        return {.afterwards = [this, game, file = slot->id()] {
            Held &written = m_held.at(game->id);
            written.file = file;
            if (written.unsaved == game)
                written.unsaved.reset();
            releaseIdle();
        }};
    };
}

void SavedGames::remove(const GameState &game, Removal removal)
{
    Held &held = hold(game.id, game.playedAt);
    held.unsaved.reset();
    held.isRemoved = true;
    DelayedWriter::Write write = [this, id = game.id, slot = held.slot, removal]() -> Outcome {
        return {.afterwards = [this, id, removal, isGone = slot->remove()] {
            m_held.erase(id);
            if (!isGone && removal == Removal::Asked)
                emit problem(
                    tr("That game was not removed: another window has it, or its folder is read-only."));
        }};
    };
    m_writer.schedule(writerKey(game.id), [write = std::move(write)] { return write; });
}

SavedGames::Held &SavedGames::hold(QUuid id, const QDateTime &seen)
{
    Held &held = m_held[id];
    if (!held.slot)
        held = {std::make_shared<GameSlot>(m_store, id, seen), id};
    return held;
}

void SavedGames::releaseIdle()
{
    std::erase_if(m_held, [this](const auto &entry) {
        return entry.first != m_current && !entry.second.unsaved && !entry.second.isRemoved;
    });
}

void SavedGames::report(const FileFault &fault, QUuid id)
{
    const QString path = m_store.pathOf(id);
    // A file may be removed between being listed and being read.
    if (m_reported.contains(id) || !QFile::exists(path))
        return;
    m_reported << id;
    emit problem(StoredFile::setAsideIfDamaged(fault, path).value_or(StoredFile::describe(fault, path)));
}

} // namespace flipwise
