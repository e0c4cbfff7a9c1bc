#include "app/session/record_book.h"

#include "app/storage/record_file.h"
#include "app/storage/shared_file.h"

namespace flipwise {

class RecordBook::Write : public DelayedWriter::Write
{
public:
    explicit Write(RecordBook &book) : m_book(book) {}

    void prepare() override
    {
        m_gain = m_book.m_underWay += std::exchange(m_book.m_waiting, {});
        m_whole = m_book.m_records;
    }

    std::optional<QString> perform() override
    {
        SharedFile file(m_book.m_path, RecordBook::tr("Your records could not be saved: %1."));
        auto stored = file.lockAndRead(decodeRecords);
        m_setAside = file.setAside();
        if (!stored)
            return stored.error();
        // If the file has gone, this window knows best what it held.
        if (*stored)
            m_whole = **stored += m_gain;
        return file.write(encodeRecords(m_whole));
    }

    void finish(bool hasWorked) override
    {
        if (m_setAside)
            emit m_book.problem(*m_setAside);
        if (!hasWorked)
            return;
        m_book.m_underWay = {};
        m_book.m_records = m_whole += m_book.m_waiting;
        m_book.setUnreadable({});
    }

private:
    RecordBook &m_book;
    Records m_gain;
    Records m_whole;
    std::optional<QString> m_setAside;
};

void RecordBook::finishLesson(const QString &id)
{
    if (add({.lessons = {id}}))
        emit changed();
}

void RecordBook::master(const QString &technique)
{
    if (add({.techniques = {technique}}))
        emit changed();
}

void RecordBook::reload()
{
    if (!isSaved())
        return;
    SharedFile file(m_path);
    auto stored = file.read(decodeRecords);
    setUnreadable(stored ? std::nullopt : std::optional(stored.error()));
    if (file.setAside())
        emit problem(*file.setAside());
    if (stored && *stored)
        m_records = std::move(**stored);
}

Rescue RecordBook::rescue()
{
    // Should the file be written after all, it then knows that it holds these wins.
    add({.rescues = {QUuid::createUuid().toString(QUuid::WithoutBraces)}});
    return {m_records, (Records(m_underWay) += m_waiting).totals};
}

void RecordBook::merge(Rescue rescue)
{
    reload();
    // Totals that are only out of sight must not be made up for.
    if (m_unreadable)
        rescue.records.totals = rescue.unsaved;
    const bool hasGained = add(m_records.gainFromRescue(rescue));
    emit noted(hasGained ? tr("Those records have been added to yours")
                         : tr("Your records hold all of that already"));
    if (hasGained)
        emit changed();
}

bool RecordBook::add(const Records &gain)
{
    const Records before = m_records;
    m_records += gain;
    if (m_records == before)
        return false;
    m_waiting += gain;
    m_writer.schedule(m_path, std::make_shared<Write>(*this));
    return true;
}

void RecordBook::setUnreadable(const std::optional<QString> &why)
{
    const std::optional<QString> before = std::exchange(m_unreadable, why);
    if (before && before != why)
        emit problemEnded(*before);
    if (why && before != why)
        emit problem(*why);
}

} // namespace flipwise
