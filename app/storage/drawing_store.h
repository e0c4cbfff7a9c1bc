#pragma once

#include "solver/model/puzzle.h"

#include <QTimer>

#include <optional>

namespace flipwise {

/// Keeps the editor's drawing between launches, as a game without moves.
class DrawingStore : public QObject
{
    Q_OBJECT

public:
    explicit DrawingStore(QString path);

    std::optional<Puzzle> last() const;
    /// It is written once the player's hand rests.
    void keep(const Puzzle &drawing);
    /// Writes now, and returns whether the drawing is stored.
    bool flush();

signals:
    void problem(const QString &text);

private:
    /// Returns a sentence for the player if it fails.
    std::optional<QString> write(const Puzzle &drawing);

    const QString m_path;
    std::optional<Puzzle> m_unwritten;
    QTimer m_due;
    bool m_failing = false;
};

} // namespace flipwise
