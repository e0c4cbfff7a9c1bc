#include "app/storage/drawing_store.h"

#include "app/storage/game_file.h"

#include <QDir>

namespace flipwise {

DrawingStore::DrawingStore(QString path) : m_path(std::move(path))
{
    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds(500));
    connect(&m_due, &QTimer::timeout, this, &DrawingStore::flush);
}

std::optional<Puzzle> DrawingStore::last() const
{
    if (m_unwritten)
        return m_unwritten;
    const auto stored = readGame(m_path);
    return stored ? std::optional(stored->start) : std::nullopt;
}

void DrawingStore::keep(const Puzzle &drawing)
{
    m_unwritten = drawing;
    m_due.start();
}

bool DrawingStore::flush()
{
    m_due.stop();
    const auto failure = m_unwritten ? write(*m_unwritten) : std::nullopt;
    if (!std::exchange(m_failing, failure.has_value()) && failure)
        emit problem(*failure);
    if (!failure)
        m_unwritten.reset();
    return !failure;
}

std::optional<QString> DrawingStore::write(const Puzzle &drawing)
{
    if (const auto stored = readGame(m_path); !stored && QFile::exists(m_path)) {
        const auto newPath = StoredFile::setAsideIfDamaged(stored.error(), m_path);
        if (!newPath)
            return StoredFile::describe(stored.error(), m_path);
        emit problem(StoredFile::describeSetAside(m_path, *newPath));
    }
    QDir().mkpath(QFileInfo(m_path).path());
    GameState game;
    game.start = drawing;
    game.origin.kind = Origin::Kind::Drawn;
    if (const auto error = StoredFile::write(m_path, encodeGame(game)))
        return tr("Your drawing could not be saved: %1.").arg(*error);
    return std::nullopt;
}

} // namespace flipwise
