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

class SavedDrawing::Write : public DelayedWriter::Write
{
public:
    explicit Write(SavedDrawing &owner) : m_owner(owner) {}

    void prepare() override
    {
        m_drawing = m_owner.m_latest;
        m_base = m_owner.m_stored;
        m_displaced = m_owner.m_displaced;
        m_isBack = m_owner.m_hidden == m_drawing;
    }

    std::optional<QString> perform() override
    {
        SharedFile file(m_owner.m_path, SavedDrawing::tr("Your drawing could not be saved: %1."));
        const auto stored = file.lockAndRead(decodeGame);
        m_setAside = file.setAside();
        if (!stored)
            return stored.error();

        std::vector<Puzzle> toShelve = m_displaced;
        const bool isAnothers = *stored && (*stored)->start != m_base && (*stored)->start != m_drawing;
        if (isAnothers && (*stored)->start != Draft::blank())
            toShelve.push_back((*stored)->start);
        for (const Puzzle &earlier : toShelve) {
            if (const auto reason = m_owner.shelve(earlier))
                return file.failure(*reason);
        }
        auto error = file.write(encodeGame(asGame(m_drawing)));
        // The other window shelved this one's drawing, which has now been edited further.
        if (!error && isAnothers && m_displaced.empty())
            m_owner.unshelve(m_base);
        if (!error && m_isBack)
            m_owner.unshelve(m_drawing);
        return error;
    }

    void finish(bool hasWorked) override
    {
        if (m_setAside)
            emit m_owner.problem(*m_setAside);
        if (!hasWorked)
            return;
        m_owner.m_stored = m_drawing;
        std::vector<Puzzle> &waiting = m_owner.m_displaced;
        waiting.erase(waiting.begin(), waiting.begin() + std::ssize(m_displaced));
        if (m_isBack && m_owner.m_latest == m_drawing)
            m_owner.m_hidden.reset();
        else if (!m_displaced.empty())
            emit m_owner.shelved();
    }

private:
    SavedDrawing &m_owner;
    Puzzle m_drawing;
    Puzzle m_base;
    std::vector<Puzzle> m_displaced;
    bool m_isBack = false;
    std::optional<QString> m_setAside;
};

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
    if (draft.hidesWork() && (m_hidden != draft.original() || m_hidden == m_latest))
        m_displaced.push_back(m_hidden.emplace(draft.original()));
    m_latest = draft.puzzle();
    m_writer.schedule(m_path, std::make_shared<Write>(*this));
}

std::vector<GameState> SavedDrawing::unsaved() const
{
    std::vector<GameState> drawings;
    if (m_latest != m_stored)
        drawings.push_back(asGame(m_latest));
    std::ranges::transform(m_displaced, std::back_inserter(drawings), asGame);
    return drawings;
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
