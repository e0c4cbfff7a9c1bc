#include "app/levels/level_catalog.h"

#include "app/levels/level_texts.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace flipwise {

namespace {

// The files are compiled in and tested, so nothing here checks them again.
QJsonArray readChapters(Rule rule)
{
    QFile file(QStringLiteral(":/levels/%1.json").arg(QString::fromUtf8(keyword(rule))));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
}

Level readLevel(Rule rule, int number, const QJsonValue &level)
{
    std::vector<std::string> rows;
    for (const auto &row : level[u"board"].toArray())
        rows.push_back(row.toString().replace(u'#', u'1').replace(u'.', u'0').toStdString());
    const Goal goal = fromKeyword(plainGoals, level[u"goal"].toString().toStdString()).value();
    return {level[u"id"].toString(), number, {{rule}, goal, Board::fromRows(rows)}, level[u"par"].toInt()};
}

} // namespace

QString Level::name() const
{
    return translatedName(id);
}

QString Level::text() const
{
    return translatedLine(id);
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

LevelCatalog::LevelCatalog() : m_plus(load(Rule::Plus)), m_trio(load(Rule::Trio)) {}

LevelCatalog::Course LevelCatalog::load(Rule rule)
{
    const QJsonArray chapters = readChapters(rule);
    Course course;
    for (const QJsonValue chapter : chapters) {
        for (const auto &level : chapter[u"levels"].toArray())
            course.levels.push_back(readLevel(rule, static_cast<int>(course.levels.size()) + 1, level));
    }

    std::span<const Level> rest = course.levels;
    for (const QJsonValue chapter : chapters) {
        const auto count = chapter[u"levels"].toArray().size();
        course.chapters.push_back({chapter[u"id"].toString(), rest.first(count)});
        rest = rest.subspan(count);
    }
    return course;
}

const Chapter &LevelCatalog::chapterOf(const Level &level) const
{
    return *std::ranges::find_if(courseOf(level.rule()).chapters, [&](const Chapter &chapter) {
        return level.number <= chapter.levels.back().number;
    });
}

const Level *LevelCatalog::find(const QString &id) const
{
    for (const Rule rule : mainRules) {
        if (const auto found = std::ranges::find(levels(rule), id, &Level::id); found != levels(rule).end())
            return &*found;
    }
    return nullptr;
}

const Level *LevelCatalog::next(const Level &level) const
{
    const std::span<const Level> course = levels(level.rule());
    return level.number < std::ssize(course) ? &course[level.number] : nullptr;
}

} // namespace flipwise
