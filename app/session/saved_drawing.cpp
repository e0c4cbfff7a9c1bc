#include "app/session/saved_drawing.h"

#include "app/game/records.h"
#include "app/storage/shared_file.h"

namespace flipwise {

namespace {

/// The same for the same drawing, so that none is shelved twice. The ids of all other games are random.
QUuid shelfId(const Puzzle &drawing)
{
    return QUuid::createUuidV5(QUuid(), boardKey(drawing));
}

} // namespace

SavedDrawing::SavedDrawing(QString path, GameStore games, DelayedWriter &writer)
    : m_path(std::move(path)), m_games(std::move(games)), m_writer(writer)
{}

GameState SavedDrawing::asGame(const Puzzle &drawing)
{
    return {drawing, {Origin::Kind::Drawn}};
}

bool SavedDrawing::isShelved(const GameState &game)
{
    return !game.isTouched() && game.id == shelfId(game.start);
}

Puzzle SavedDrawing::load()
{
    if (const auto stored =
            SharedFile(m_path).load(decodeGame, [this](const QString &text) { emit problem(text); }))
        m_latest = m_stored = stored->start;
    return m_latest;
}

void SavedDrawing::keep(const Draft &draft)
{
    if (draft.isBorrowed())
        return;
    const bool isAnotherPage = std::exchange(m_pageNumber, draft.pageNumber()) != draft.pageNumber();
    if (draft.puzzle() == m_latest)
        return;
    if (isAnotherPage && m_latest != Draft::blank())
        m_displaced.push_back(m_latest);
    m_latest = draft.puzzle();
    m_writer.schedule(m_path, [this] { return prepare(); });
}

std::vector<GameState> SavedDrawing::unsaved() const
{
    std::vector<GameState> drawings;
    if (m_latest != m_stored)
        drawings.push_back(asGame(m_latest));
    std::ranges::transform(m_displaced, std::back_inserter(drawings), asGame);
    return drawings;
}

DelayedWriter::Write SavedDrawing::prepare()
{
    return [this, drawing = m_latest, base = m_stored, displaced = m_displaced]() -> DelayedWriter::Outcome {
        SharedFile file(m_path, tr("Your drawing could not be saved: %1."));
        const auto stored = file.lockAndRead(decodeGame);
        if (!stored)
            return {stored.error()};

        std::vector<Puzzle> toShelve = displaced;
        const bool isAnothers = *stored && (*stored)->start != base && (*stored)->start != drawing;
        if (isAnothers && (*stored)->start != Draft::blank())
            toShelve.push_back((*stored)->start);
        for (const Puzzle &earlier : toShelve) {
            if (const auto reason = shelve(earlier))
                return {file.failure(*reason)};
        }
        const auto error = file.write(encodeGame(asGame(drawing)));
        // The other window shelved this one's drawing, which has now been edited further.
        if (!error && isAnothers && displaced.empty())
            unshelve(base);

        return {error, [this, drawing, error, count = std::ssize(displaced), setAside = file.setAside()] {
                    if (setAside)
                        emit problem(*setAside);
                    if (error)
                        return;
                    m_stored = drawing;
                    m_displaced.erase(m_displaced.begin(), m_displaced.begin() + count);
                    if (count > 0)
                        emit shelved();
                }};
    };
}

std::optional<QString> SavedDrawing::shelve(const Puzzle &drawing) const
{
    GameState game = asGame(drawing);
    game.id = shelfId(drawing);
    game.playedAt = QDateTime::currentDateTimeUtc();
    if (const auto there = m_games.read(game.id); there && !there->isTouched())
        return std::nullopt;
    return GameSlot(m_games, game.id).write(game);
}

void SavedDrawing::unshelve(const Puzzle &drawing) const
{
    if (const auto game = m_games.read(shelfId(drawing)); game && isShelved(*game))
        GameSlot(m_games, game->id, game->playedAt).remove();
}

} // namespace flipwise
