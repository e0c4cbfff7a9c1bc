#include "app/storage/record_store.h"

#include <QDir>
#include <QLockFile>

namespace flipwise {

namespace {

using std::chrono::milliseconds;

constexpr StoredFile::Format recordsFormat{QLatin1String("flipwise-records"), 1};

std::optional<Best> decodeBest(const QJsonObject &object)
{
    const auto stars = wholeNumber(object[u"stars"], 1, maxStars);
    const auto moves = wholeNumber(object[u"moves"], 0, std::numeric_limits<int>::max());
    const auto time = wholeNumber(object[u"milliseconds"]);
    if (stars && moves && time)
        return Best{static_cast<int>(*stars), static_cast<int>(*moves), milliseconds(*time)};
    return stars && object.size() == 1 ? std::optional(Best{static_cast<int>(*stars)}) : std::nullopt;
}

std::optional<Totals> decodeTotals(const QJsonObject &object)
{
    const auto wins = wholeNumber(object[u"wins"]);
    const auto assisted = wholeNumber(object[u"assisted"]);
    const auto moves = wholeNumber(object[u"moves"]);
    const auto time = wholeNumber(object[u"milliseconds"]);
    if (!wins || !assisted || !moves || !time)
        return std::nullopt;
    return Totals{*wins, *assisted, *moves, milliseconds(*time)};
}

Stored<Records> decodeObject(const QJsonObject &object)
{
    for (const char *field : {"bests", "totals"}) {
        if (!object[QLatin1String(field)].isObject())
            return StoredFile::damaged(field);
    }
    Records records;
    const QJsonObject bests = object[u"bests"].toObject();
    for (auto entry = bests.begin(); entry != bests.end(); ++entry) {
        const auto best = decodeBest(entry.value().toObject());
        if (!best)
            return StoredFile::damaged("bests");
        records.bests.insert(entry.key(), *best);
    }
    const QJsonObject totals = object[u"totals"].toObject();
    for (auto entry = totals.begin(); entry != totals.end(); ++entry) {
        const auto rule = fromKeyword(mainRules, entry.key().toStdString());
        const auto sum = decodeTotals(entry.value().toObject());
        if (!rule || !sum)
            return StoredFile::damaged("totals");
        records.totals.insert(*rule, *sum);
    }
    return records;
}

} // namespace

QByteArray encodeRecords(const Records &records)
{
    QJsonObject bests;
    for (const auto &[key, best] : records.bests.asKeyValueRange()) {
        QJsonObject entry;
        entry[u"stars"] = best.stars;
        if (best.moves && best.time) {
            entry[u"moves"] = *best.moves;
            entry[u"milliseconds"] = static_cast<qint64>(best.time->count());
        }
        bests[key] = entry;
    }
    QJsonObject totals;
    for (const auto &[rule, sum] : records.totals.asKeyValueRange()) {
        QJsonObject entry;
        entry[u"wins"] = sum.wins;
        entry[u"assisted"] = sum.assisted;
        entry[u"moves"] = sum.moves;
        entry[u"milliseconds"] = static_cast<qint64>(sum.time.count());
        totals[QString::fromUtf8(keyword(rule))] = entry;
    }
    return StoredFile::encode({{QStringLiteral("bests"), bests}, {QStringLiteral("totals"), totals}},
                              recordsFormat);
}

Stored<Records> decodeRecords(const QByteArray &bytes)
{
    return StoredFile::decode(bytes, recordsFormat).and_then(decodeObject);
}

void RecordStore::add(const Win &win)
{
    Records updated = m_records;
    updated.add(win);
    if (updated == m_records)
        return;
    m_records = std::move(updated);
    m_unwritten.push_back(win);
    sync();
}

void RecordStore::sync()
{
    const auto reportUnsaved = [this](const QString &reason) {
        report(tr("Your records could not be saved: %1.").arg(reason));
    };
    // Only a writer needs the lock, as the file is always whole.
    QLockFile lock(m_path + QStringLiteral(".lock"));
    if (!m_unwritten.empty()) {
        QDir().mkpath(QFileInfo(m_path).path());
        if (!lock.tryLock(std::chrono::seconds(1))) {
            reportUnsaved(lock.error() == QLockFile::LockFailedError
                              ? tr("Another window is using them")
                              : tr("Their folder cannot be written to"));
            return;
        }
    }

    auto stored = read();
    if (!stored) {
        report(StoredFile::describe(stored.error(), m_path));
        return;
    }
    m_records = std::move(*stored);
    if (m_unwritten.empty())
        return;
    for (const Win &win : m_unwritten)
        m_records.add(win);
    if (const auto error = StoredFile::write(m_path, encodeRecords(m_records))) {
        reportUnsaved(*error);
        return;
    }
    m_unwritten.clear();
    m_lastProblem.clear();
}

bool RecordStore::flush()
{
    if (!m_unwritten.empty())
        sync();
    return m_unwritten.empty();
}

Stored<Records> RecordStore::read()
{
    if (!QFile::exists(m_path))
        return Records();
    auto records = StoredFile::read(m_path).and_then(decodeRecords);
    const auto newPath = records ? std::nullopt : StoredFile::setAsideIfDamaged(records.error(), m_path);
    if (!newPath)
        return records;
    emit problem(StoredFile::describeSetAside(m_path, *newPath));
    return Records();
}

void RecordStore::report(const QString &text)
{
    if (std::exchange(m_lastProblem, text) != text)
        emit problem(text);
}

} // namespace flipwise
