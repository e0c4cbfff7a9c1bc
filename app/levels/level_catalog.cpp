#include "app/levels/level_catalog.h"

#include "app/levels/level_texts.h"
#include "app/storage/puzzle_json.h"
#include "app/wording/sentences.h"

#include <QFile>
#include <QJsonDocument>

#include <algorithm>

namespace flipwise {

QString Level::name() const
{
    return translatedName(id);
}

QString Level::text() const
{
    const QString own = translatedLine(id);
    const QString tip = own.isEmpty() ? reminderOf(needs) : own;
    return changesGoal ? joinedSentences({wordOnGoal(puzzle.goal), tip}) : tip;
}

QString Chapter::title() const
{
    return translatedName(id);
}

QString Chapter::idea() const
{
    return translatedLine(id);
}

const LevelCatalog &LevelCatalog::instance()
{
    static const LevelCatalog catalog;
    return catalog;
}

// The file is compiled in and tested, so nothing here checks it again.
LevelCatalog::LevelCatalog()
{
    QFile file(QStringLiteral(":/levels/campaign.json"));
    const QJsonArray chapters =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
    for (const QJsonValue chapter : chapters) {
        for (const auto &entry : chapter[u"levels"].toArray()) {
            const QJsonObject level = entry.toObject();
            Puzzle puzzle = puzzleFromJson(level).value();
            const bool changesGoal = !m_levels.empty() && m_levels.back().puzzle.goal != puzzle.goal;
            m_levels.push_back({level[u"id"].toString(), static_cast<int>(m_levels.size()) + 1,
                                std::move(puzzle), level[u"par"].toInt(),
                                fromKeyword(allSkills, level[u"needs"].toString().toStdString()).value(),
                                changesGoal});
        }
    }

    std::span<const Level> rest = m_levels;
    for (const QJsonValue chapter : chapters) {
        const auto count = chapter[u"levels"].toArray().size();
        m_chapters.push_back({chapter[u"id"].toString(), chapter[u"lesson"].toString(), rest.first(count)});
        rest = rest.subspan(count);
    }
}

const Chapter &LevelCatalog::chapterOf(const Level &level) const
{
    return *std::ranges::find_if(
        m_chapters, [&](const Chapter &chapter) { return level.number <= chapter.levels.back().number; });
}

const Level *LevelCatalog::find(const QString &id) const
{
    const auto found = std::ranges::find(m_levels, id, &Level::id);
    return found == m_levels.end() ? nullptr : &*found;
}

const Level *LevelCatalog::next(const Level &level) const
{
    return level.number < std::ssize(m_levels) ? &m_levels[level.number] : nullptr;
}

} // namespace flipwise
