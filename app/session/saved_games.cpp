#include "app/session/saved_games.h"

#include <QFile>

namespace flipwise {

namespace {

/// A game's write and its removal share it, so that the later one takes the other's place.
QString writerKey(QUuid id)
{
    return QStringLiteral("game ") + id.toString();
}

} // namespace

class SavedGames::Save : public DelayedWriter::Write
{
public:
    Save(SavedGames &owner, const Held &held) : m_owner(owner), m_slot(held.slot), m_game(held.unsaved) {}

    void prepare() override { m_isCurrent = m_game->id == m_owner.m_current; }

    std::optional<QString> perform() override
    {
        if (const auto error = m_slot->write(*m_game))
            return SavedGames::tr(
                       "The game could not be saved: %1. Game ▸ Save As can put it somewhere else.")
                .arg(*error);
        if (m_isCurrent)
            m_owner.m_store.setLastPlayed(m_slot->id());
        return std::nullopt;
    }

    void finish(bool hasWorked) override
    {
        if (!hasWorked)
            return;
        Held &held = m_owner.m_held.at(m_game->id);
        held.file = m_slot->id();
        if (held.unsaved == m_game)
            held.unsaved.reset();
        m_owner.releaseIdle();
    }

private:
    SavedGames &m_owner;
    const std::shared_ptr<GameSlot> m_slot;
    const SharedGame m_game;
    bool m_isCurrent = false;
};

class SavedGames::Removal : public DelayedWriter::Write
{
public:
    Removal(SavedGames &owner, QUuid id, bool isAsked)
        : m_owner(owner), m_slot(owner.m_held.at(id).slot), m_id(id), m_isAsked(isAsked)
    {}

    /// A file that stays loses nothing, so this is not tried again.
    std::optional<QString> perform() override
    {
        m_isGone = m_slot->remove();
        return std::nullopt;
    }

    void finish(bool /*hasWorked*/) override
    {
        m_owner.m_held.erase(m_id);
        if (!m_isGone && m_isAsked)
            emit m_owner.problem(SavedGames::tr(
                "That game was not removed: another window has it, or its folder is read-only."));
    }

private:
    SavedGames &m_owner;
    const std::shared_ptr<GameSlot> m_slot;
    const QUuid m_id;
    const bool m_isAsked;
    bool m_isGone = false;
};

SavedGames::SavedGames(GameStore store, JobRunner &jobs, DelayedWriter &writer)
    : m_store(std::move(store)), m_jobs(jobs), m_writer(writer)
{}

Job SavedGames::readUnfinished(OnRead onRead)
{
    return read(std::not_fn(&GameState::isFinished), std::move(onRead));
}

std::optional<QUuid> SavedGames::previous() const
{
    return m_previous ? std::optional(m_previous->id) : std::nullopt;
}

void SavedGames::remove(const GameState &game)
{
    if (game.id == m_current)
        return;
    if (previous() == game.id)
        m_previous.reset();
    discard(game, true);
    emit changed();
}

GameState SavedGames::putBack(GameState game)
{
    game.id = QUuid::createUuid();
    keep(game);
    emit changed();
    return game;
}

SharedGame SavedGames::find(const Filter &isWanted)
{
    const GameStore::Listing listing = survey().list({});
    for (const auto &[id, fault] : listing.faults)
        report(fault, id);
    const auto found =
        std::ranges::find_if(listing.games, [&](const SharedGame &game) { return isWanted(*game); });
    return found == listing.games.end() ? nullptr : *found;
}

Job SavedGames::read(Filter isWanted, OnRead onRead)
{
    struct Found
    {
        std::vector<GameState> games;
        std::map<QUuid, FileFault> faults;
    };
    const auto work = [survey = survey(), isWanted = std::move(isWanted)](JobContext job) {
        GameStore::Listing listing = survey.list(job.stopToken());
        Found found{.faults = std::move(listing.faults)};
        for (const SharedGame &game : listing.games) {
            if (isWanted(*game))
                found.games.push_back(*game);
        }
        return found;
    };
    return m_jobs.run(JobRunner::Priority::Files, work, [this, onRead = std::move(onRead)](Found found) {
        for (const auto &[id, fault] : found.faults)
            report(fault, id);
        // One of them may have been resumed meanwhile.
        std::erase_if(found.games, [this](const GameState &game) { return game.id == m_current; });
        onRead(std::move(found.games));
    });
}

SavedGames::Survey SavedGames::survey() const
{
    Survey survey{m_store, {m_current}};
    for (const auto &[id, held] : m_held) {
        if (held.unsaved && id != m_current)
            survey.unsaved.push_back(held.unsaved);
        if (held.unsaved || held.isRemoved)
            survey.leftOut << id;
        if (held.file != id)
            survey.leftOut << held.file;
    }
    return survey;
}

GameStore::Listing SavedGames::Survey::list(const std::stop_token &stop) const
{
    GameStore::Listing listing = store.list(leftOut, stop);
    listing.games.insert(listing.games.end(), unsaved.begin(), unsaved.end());
    std::ranges::sort(listing.games, std::greater(), &GameState::playedAt);
    return listing;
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
    std::optional<GameState> game = claimStored(id);
    if (previous() != id)
        return game;
    // It may have been a copy of another window's game, and never stored.
    m_previous->id = QUuid::createUuid();
    return game.value_or(*std::exchange(m_previous, {}));
}

std::optional<GameState> SavedGames::claimStored(QUuid id)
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
    m_current = id;
    releaseIdle();
}

void SavedGames::keep(GameState game)
{
    Held &held = hold(game.id, game.playedAt);
    if (held.copied && held.copied->history == game.history && held.copied->applied == game.applied
        && held.copied->hadHelp == game.hadHelp)
        return;
    held.copied.reset();
    // Strictly rising, as it orders the games and tells one save from the next. Files hold milliseconds.
    m_lastKept = std::max(QDateTime::currentDateTimeUtc(), m_lastKept.addMSecs(1));
    if (m_lastKept == held.openedSave)
        m_lastKept = m_lastKept.addMSecs(1);
    game.playedAt = m_lastKept;
    held.unsaved = std::make_shared<const GameState>(std::move(game));
    m_writer.schedule(writerKey(held.unsaved->id), std::make_shared<Save>(*this, held));
}

void SavedGames::retire(const GameState &game)
{
    const auto isOtherCopy = [&game](const GameState &other) {
        return other.origin.kind == Origin::Kind::Drawn && other.start == game.start && !other.isFinished();
    };
    if (game.origin.kind == Origin::Kind::Drawn && !find(isOtherCopy))
        keep({.start = game.start,
              .origin = game.origin,
              .plan = game.plan,
              .playedAt = game.playedAt,
              .id = game.id});
    else
        discard(game, false);
}

void SavedGames::discard(const GameState &game, bool isAsked)
{
    Held &held = hold(game.id, game.playedAt);
    held.unsaved.reset();
    held.isRemoved = true;
    m_writer.schedule(writerKey(game.id), std::make_shared<Removal>(*this, game.id, isAsked));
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
