#include "app/session/saved_games.h"

#include <QFile>

namespace flipwise {

using Outcome = DelayedWriter::Outcome;

std::function<SavedGames::Listing(const std::stop_token &)> SavedGames::reader() const
{
    QSet<QUuid> leftOut{m_current};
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
        Listing listing{unsaved};
        for (const GameStore::File &file : store.files()) {
            if (leftOut.contains(file.id) || stop.stop_requested())
                continue;
            if (auto game = store.glance(file))
                listing.games.push_back(std::move(*game));
            else
                listing.faults.emplace(file.id, game.error());
        }
        std::ranges::sort(listing.games, std::greater(), &GameState::playedAt);
        return listing;
    };
}

std::vector<SharedGame> SavedGames::take(Listing listing)
{
    for (const auto &[id, fault] : listing.faults)
        report(fault, id);
    return std::move(listing.games);
}

SharedGame SavedGames::latest(const std::function<bool(const GameState &)> &isWanted)
{
    SharedGame latest;
    for (const GameStore::File &file : m_store.files()) {
        if (latest
            && file.writtenAt + GameStore::fileTimeSlack.count() < latest->playedAt.toMSecsSinceEpoch())
            break;
        const auto game = m_store.glance(file);
        if (!game)
            report(game.error(), file.id);
        else if (isWanted(**game) && (!latest || (*game)->playedAt > latest->playedAt))
            latest = *game;
    }
    return latest;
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
    auto game = m_store.read(id).map([](const SharedGame &stored) { return *stored; });
    if (!game) {
        report(game.error(), id);
        return std::nullopt;
    }
    if (!hold(id, game->playedAt).slot->claim()) {
        m_held.erase(id);
        game->id = QUuid::createUuid();
        hold(game->id).copied = *game;
    }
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
    // Strictly rising, as the latest game is the one to resume. Files hold whole milliseconds too.
    m_lastKept = std::max(QDateTime::currentDateTimeUtc(), m_lastKept.addMSecs(1));
    game.playedAt = m_lastKept;
    held.unsaved = std::make_shared<const GameState>(std::move(game));

    DelayedWriter::Write write = [this, slot = held.slot, state = held.unsaved]() -> Outcome {
        if (const auto error = slot->write(*state))
            return {
                tr("The game could not be saved: %1. Game ▸ Save As can put it somewhere else.").arg(*error)};
        return {.afterwards = [this, state, file = slot->id()] {
            Held &written = m_held.at(state->id);
            written.file = file;
            if (written.unsaved == state)
                written.unsaved.reset();
            releaseIdle();
        }};
    };
    m_writer.schedule(QStringLiteral("game ") + held.unsaved->id.toString(),
                      [write = std::move(write)] { return write; });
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
    m_writer.schedule(QStringLiteral("game ") + game.id.toString(),
                      [write = std::move(write)] { return write; });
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
