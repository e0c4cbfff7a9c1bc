#pragma once

#include "app/game/records.h"
#include "app/storage/stored_file.h"

namespace flipwise {

QByteArray encodeRecords(const Records &records);
Stored<Records> decodeRecords(const QByteArray &bytes);

/// The records file. Wins are added to what it holds at that moment, under a lock, so windows can share it.
class RecordStore : public QObject
{
    Q_OBJECT

public:
    explicit RecordStore(QString path) : m_path(std::move(path)) {}

    /// As of the last sync, with the wins that are not yet written.
    const Records &records() const { return m_records; }

    void add(const Win &win);
    /// Reads the file, and writes the wins that it lacks.
    void sync();
    /// Returns whether every win is on disk.
    bool flush();

signals:
    void problem(const QString &text);

private:
    Stored<Records> read();
    void report(const QString &text);

    QString m_path;
    Records m_records;
    std::vector<Win> m_unwritten;
    QString m_lastProblem;
};

} // namespace flipwise
