#include "app/storage/record_file.h"

#include <QJsonArray>

namespace flipwise {

namespace {

using std::chrono::milliseconds;

/// Version 2 only adds optional fields and more kinds of key, so one reader serves both.
constexpr StoredFile::Format recordsFormat{QLatin1String("flipwise-records"), 2};

std::optional<Best> decodeBest(const QJsonObject &object)
{
    const auto moveCount = [&](QStringView field) -> std::optional<int> {
        return wholeNumber(object[field], 0, std::numeric_limits<int>::max());
    };
    const auto stars = wholeNumber(object[u"stars"], 1, maxStars);
    const auto time = tally(object[u"milliseconds"]);
    const Best best{static_cast<int>(stars.value_or(0)), moveCount(u"moves"),
                    time ? std::optional(milliseconds(*time)) : std::nullopt, moveCount(u"reasonedMoves"),
                    object[u"late"].toBool()};
    const bool hasUnhelpedWin = object.contains(u"moves") || object.contains(u"milliseconds");
    const bool isWhole = stars && hasUnhelpedWin == (best.moves && best.time)
                         && object.contains(u"reasonedMoves") == best.reasonedMoves.has_value();
    return isWhole ? std::optional(best) : std::nullopt;
}

QJsonObject encodeBest(const Best &best)
{
    QJsonObject entry;
    entry[u"stars"] = best.stars;
    if (best.moves && best.time) {
        entry[u"moves"] = *best.moves;
        entry[u"milliseconds"] = std::min<qint64>(best.time->count(), largestTally);
    }
    if (best.reasonedMoves)
        entry[u"reasonedMoves"] = *best.reasonedMoves;
    if (best.isLate)
        entry[u"late"] = true;
    return entry;
}

std::optional<Totals> decodeTotals(const QJsonObject &object)
{
    const auto wins = tally(object[u"wins"]);
    const auto assisted = tally(object[u"assisted"]);
    const auto moves = tally(object[u"moves"]);
    const auto time = tally(object[u"milliseconds"]);
    if (!wins || !assisted || !moves || !time)
        return std::nullopt;
    return Totals{*wins, *assisted, *moves, milliseconds(*time)};
}

QJsonObject encodeTotals(const Totals &sum)
{
    QJsonObject entry;
    entry[u"wins"] = std::min(sum.wins, largestTally);
    entry[u"assisted"] = std::min(sum.assisted, largestTally);
    entry[u"moves"] = std::min(sum.moves, largestTally);
    entry[u"milliseconds"] = std::min<qint64>(sum.time.count(), largestTally);
    return entry;
}

Stored<Records> decodeRecordFields(const QJsonObject &object)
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
        const auto rule = fromJsonWord(allRules, entry.key());
        const auto sum = decodeTotals(entry.value().toObject());
        if (!rule || !sum)
            return StoredFile::damaged("totals");
        records.totals.insert(*rule, *sum);
    }
    for (const auto &lesson : object[u"lessons"].toArray())
        records.lessons.insert(lesson.toString());
    records.helpDay = QDate::fromString(object[u"helpDay"].toString(), Qt::ISODate);
    const QJsonObject help = records.helpDay.isValid() ? object[u"help"].toObject() : QJsonObject();
    for (auto entry = help.begin(); entry != help.end(); ++entry)
        records.helpTaken.insert(entry.key(), fromJsonWord(allHelps, entry.value()).value_or(Help::Move));
    return records;
}

} // namespace

QByteArray encodeRecords(const Records &records)
{
    QJsonObject bests;
    for (const auto &[key, best] : records.bests.asKeyValueRange())
        bests[key] = encodeBest(best);
    QJsonObject totals;
    for (const auto &[rule, sum] : records.totals.asKeyValueRange())
        totals[jsonWord(rule)] = encodeTotals(sum);
    QJsonObject help;
    for (const auto &[key, taken] : records.helpTaken.asKeyValueRange())
        help[key] = jsonWord(taken);

    QJsonObject object;
    object[u"bests"] = bests;
    object[u"totals"] = totals;
    if (!records.lessons.empty())
        object[u"lessons"] = QJsonArray::fromStringList({records.lessons.begin(), records.lessons.end()});
    if (records.helpDay.isValid()) {
        object[u"helpDay"] = records.helpDay.toString(Qt::ISODate);
        object[u"help"] = help;
    }
    return StoredFile::encode(object, recordsFormat);
}

Stored<Records> decodeRecords(const QByteArray &bytes)
{
    return StoredFile::decode(bytes, recordsFormat).and_then(decodeRecordFields);
}

} // namespace flipwise
