#include "app/session/saved_records.h"

#include "app/storage/record_file.h"
#include "app/storage/shared_file.h"

namespace flipwise {

void SavedRecords::update(Update update)
{
    const Records before = m_records;
    update(m_records);
    if (m_records == before)
        return;
    m_unwritten.push_back(std::move(update));
    m_writer.schedule(m_path, [this] { return prepare(); });
}

void SavedRecords::reload()
{
    if (!isSaved())
        return;
    if (auto stored =
            SharedFile(m_path).load(decodeRecords, [this](const QString &text) { emit problem(text); }))
        m_records = std::move(*stored);
}

DelayedWriter::Write SavedRecords::prepare()
{
    return [this, updates = m_unwritten, known = m_records]() -> DelayedWriter::Outcome {
        SharedFile file(m_path, tr("Your records could not be saved: %1."));
        const auto stored = file.lockAndRead(decodeRecords);
        if (!stored)
            return {stored.error()};

        // If the file has gone, this window knows best what it held.
        Records merged = stored->value_or(known);
        if (*stored) {
            for (const Update &update : updates)
                update(merged);
        }
        const auto error = file.write(encodeRecords(merged));
        return {error, [this, merged, error, count = std::ssize(updates), setAside = file.setAside()] {
                    if (setAside)
                        emit problem(*setAside);
                    if (error)
                        return;
                    m_unwritten.erase(m_unwritten.begin(), m_unwritten.begin() + count);
                    m_records = merged;
                    for (const Update &update : m_unwritten)
                        update(m_records);
                }};
    };
}

} // namespace flipwise
