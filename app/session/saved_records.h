#pragma once

#include "app/game/records.h"
#include "app/session/delayed_writer.h"

namespace flipwise {

/// The records. An update is made to what the file holds when it is written, so windows can share the file.
class SavedRecords : public QObject
{
    Q_OBJECT

public:
    /// It is called more than once and on any thread, so it owns what it reads.
    using Update = std::function<void(Records &)>;

    SavedRecords(QString path, DelayedWriter &writer) : m_path(std::move(path)), m_writer(writer) {}

    /// With the updates that are not yet written.
    const Records &records() const { return m_records; }
    bool isSaved() const { return m_unwritten.empty(); }

    void update(Update update);
    /// Takes in what other windows have recorded, unless a write is about to.
    void reload();

signals:
    void problem(const QString &text);

private:
    DelayedWriter::Write prepare();

    const QString m_path;
    DelayedWriter &m_writer;
    Records m_records;
    std::vector<Update> m_unwritten;
};

} // namespace flipwise
