#include "app/storage/record_file.h"

#include <QJsonArray>

namespace flipwise {

namespace {

using std::chrono::milliseconds;

constexpr StoredFile::Format recordsFormat{QLatin1String("flipwise-records"), 3};

/// Reads the fields of an object, and notes whether any was wrong.
struct RecordFields
{
    /// Nothing if it is missing.
    std::optional<int> count(QStringView name)
    {
        const auto number = wholeNumber(object.value(name), 0, std::numeric_limits<int>::max());
        isSound &= number.has_value() == object.contains(name);
        return number;
    }

    qint64 sum(QStringView name)
    {
        const auto number = tally(object.value(name));
        isSound &= number.has_value();
        return number.value_or(0);
    }

    QJsonObject object;
    bool isSound = true;
};

qint64 tallyOf(milliseconds time)
{
    return std::min<qint64>(time.count(), largestTally);
}

/// Its moves are checked against their puzzle only when they are shown.
std::optional<Best::Result> decodeResult(const QJsonObject &object)
{
    RecordFields fields{object};
    Best::Result result{{}, milliseconds(fields.sum(u"milliseconds")), object[u"assisted"].toBool()};
    for (const QJsonValue move : object[u"plan"].toArray())
        result.plan.push_back(Move{move.toInt(-1)});
    return fields.isSound ? std::optional(result) : std::nullopt;
}

std::optional<Best> decodeBest(const QJsonObject &object, bool isBeforeCrowns)
{
    RecordFields fields{object};
    Best best{.stars = fields.count(u"stars").value_or(0),
              .hasCrown = object[u"crown"].toBool(),
              .moves = fields.count(u"moves"),
              .movesAlone = fields.count(u"movesAlone"),
              .isLate = object[u"late"].toBool(),
              .result = decodeResult(object[u"result"].toObject())};
    if (isBeforeCrowns) {
        // Help cost a star then, and "moves" counted only the wins without it.
        best.hasCrown = best.stars == maxStars;
        best.movesAlone = best.moves;
        if (const auto reasoned = fields.count(u"reasonedMoves"))
            best.moves = std::min(*reasoned, best.moves.value_or(*reasoned));
    }
    if (best.movesAlone)
        best.time = milliseconds(fields.sum(u"milliseconds"));
    const bool isWhole = fields.isSound && best.stars >= 1 && best.stars <= maxStars;
    return isWhole ? std::optional(best) : std::nullopt;
}

QJsonObject encodeBest(const Best &best)
{
    QJsonObject entry;
    entry[u"stars"] = best.stars;
    if (best.hasCrown)
        entry[u"crown"] = true;
    if (best.moves)
        entry[u"moves"] = *best.moves;
    if (best.movesAlone && best.time) {
        entry[u"movesAlone"] = *best.movesAlone;
        entry[u"milliseconds"] = tallyOf(*best.time);
    }
    if (best.isLate)
        entry[u"late"] = true;
    if (best.result) {
        QJsonArray plan;
        for (const Move move : best.result->plan)
            plan.append(indexOf(move));
        QJsonObject result;
        result[u"plan"] = plan;
        result[u"milliseconds"] = tallyOf(best.result->time);
        result[u"assisted"] = best.result->hadHelp;
        entry[u"result"] = result;
    }
    return entry;
}

std::optional<QMap<Rule, Totals>> decodeTotals(const QJsonObject &object)
{
    QMap<Rule, Totals> totals;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const auto rule = fromJsonWord(allRules, entry.key());
        RecordFields fields{entry.value().toObject()};
        const Totals sum{fields.sum(u"wins"), fields.sum(u"assisted"), fields.sum(u"moves"),
                         milliseconds(fields.sum(u"milliseconds"))};
        if (!rule || !fields.isSound)
            return std::nullopt;
        totals.insert(*rule, sum);
    }
    return totals;
}

QJsonObject encodeTotals(const QMap<Rule, Totals> &totals)
{
    QJsonObject object;
    for (const auto &[rule, sum] : totals.asKeyValueRange()) {
        QJsonObject entry;
        entry[u"wins"] = std::min(sum.wins, largestTally);
        entry[u"assisted"] = std::min(sum.assisted, largestTally);
        entry[u"moves"] = std::min(sum.moves, largestTally);
        entry[u"milliseconds"] = tallyOf(sum.time);
        object[jsonWord(rule)] = entry;
    }
    return object;
}

constexpr std::array recordedSets{std::pair(u"lessons", &Records::lessons),
                                  std::pair(u"techniques", &Records::techniques),
                                  std::pair(u"rescues", &Records::rescues)};

Stored<Rescue> decodeRecordsObject(const QJsonObject &object)
{
    for (const char *field : {"bests", "totals"}) {
        if (!object[QLatin1String(field)].isObject())
            return StoredFile::damaged(field);
    }
    const auto totals = decodeTotals(object[u"totals"].toObject());
    const auto unsaved = decodeTotals(object[u"unsaved"].toObject());
    if (!totals || !unsaved)
        return StoredFile::damaged(totals ? "unsaved" : "totals");

    Records records{.totals = *totals};
    const QJsonObject bests = object[u"bests"].toObject();
    for (auto entry = bests.begin(); entry != bests.end(); ++entry) {
        const auto best = decodeBest(entry.value().toObject(), object[u"version"].toInt() < 3);
        if (!best)
            return StoredFile::damaged("bests");
        records.bests.insert(entry.key(), *best);
    }
    RecordFields times{object[u"timesByGrade"].toObject()};
    for (const QString &grade : times.object.keys())
        records.timesByGrade.insert(grade.toInt(), milliseconds(times.sum(grade)));
    if (!times.isSound)
        return StoredFile::damaged("timesByGrade");
    for (const auto &[name, set] : recordedSets) {
        for (const QJsonValue word : object[QStringView(name)].toArray())
            (records.*set).insert(word.toString());
    }
    return Rescue{records, *unsaved};
}

} // namespace

QByteArray encodeRecords(const Records &records)
{
    return encodeRescue({records});
}

Stored<Records> decodeRecords(const QByteArray &bytes)
{
    return decodeRescue(bytes).map([](const Rescue &rescue) { return rescue.records; });
}

bool isRecordsFile(const QString &path)
{
    return path.endsWith(recordsFileName, Qt::CaseInsensitive);
}

QByteArray encodeRescue(const Rescue &rescue)
{
    const Records &records = rescue.records;
    QJsonObject bests;
    for (const auto &[key, best] : records.bests.asKeyValueRange())
        bests[key] = encodeBest(best);
    QJsonObject times;
    for (const auto &[grade, time] : records.timesByGrade.asKeyValueRange())
        times[QString::number(grade)] = tallyOf(time);

    QJsonObject object;
    object[u"bests"] = bests;
    object[u"totals"] = encodeTotals(records.totals);
    if (!times.isEmpty())
        object[u"timesByGrade"] = times;
    for (const auto &[name, set] : recordedSets) {
        if (const std::set<QString> &words = records.*set; !words.empty())
            object[QStringView(name)] = QJsonArray::fromStringList({words.begin(), words.end()});
    }
    if (!rescue.unsaved.isEmpty())
        object[u"unsaved"] = encodeTotals(rescue.unsaved);
    return StoredFile::encode(object, recordsFormat);
}

Stored<Rescue> decodeRescue(const QByteArray &bytes)
{
    return StoredFile::decode(bytes, recordsFormat).and_then(decodeRecordsObject);
}

} // namespace flipwise
