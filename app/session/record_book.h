#pragma once

#include "app/game/records.h"
#include "app/session/delayed_writer.h"

namespace flipwise {

/// Keeps the records. What this window gains is added to what the file holds when it is written, so windows
/// can share the file. Only the session can enter a win.
class RecordBook : public QObject
{
    Q_OBJECT

public:
    RecordBook(QString path, DelayedWriter &writer) : m_path(std::move(path)), m_writer(writer) {}

    void finishLesson(const QString &id);
    void master(const QString &technique);
    /// Takes in what other windows have recorded, unless a write is about to. It sends no notice.
    void reload();

    bool isSaved() const { return m_waiting == Records() && m_underWay == Records(); }
    /// For when the file cannot be written.
    Rescue rescue();
    void merge(Rescue rescue);

signals:
    void changed();
    void problem(const QString &text);
    void problemEnded(const QString &text);
    void noted(const QString &text);

private:
    friend class Session;
    class Write;

    /// With the gains that are not yet written.
    const Records &records() const { return m_records; }
    /// Returns whether the records have changed, but sends no notice.
    bool add(const Records &gain);
    void setUnreadable(const std::optional<QString> &why);

    const QString m_path;
    DelayedWriter &m_writer;
    Records m_records;
    /// The gains that no write has taken yet.
    Records m_waiting;
    /// The gains that a write has taken, until one has worked.
    Records m_underWay;
    /// While the file cannot be read, what the player was told of it.
    std::optional<QString> m_unreadable;
};

} // namespace flipwise
