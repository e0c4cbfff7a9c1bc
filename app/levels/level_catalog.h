#pragma once

#include "solver/model/puzzle.h"

#include <QString>

namespace flipwise {

struct Level
{
    /// Never changes, as saves and records refer to it.
    QString id;
    /// From 1, among the levels of its rule.
    int number = 0;
    Puzzle puzzle;
    /// Proved by the tests.
    int par = 0;

    Rule rule() const { return puzzle.rule(); }
    /// In the current language, like all words here.
    QString name() const;
    /// One line that teaches something. Most levels have none.
    QString text() const;
};

/// Levels that share one idea.
struct Chapter
{
    QString id;
    /// The catalog owns them.
    std::span<const Level> levels;

    QString title() const;
    QString idea() const;
};

/// The levels that come with the game. Pointers and spans from it stay valid until the program ends.
class LevelCatalog
{
public:
    /// Loads them on first use.
    static const LevelCatalog &instance();

    /// In the order of play.
    std::span<const Level> levels(Rule rule) const { return courseOf(rule).levels; }
    std::span<const Chapter> chapters(Rule rule) const { return courseOf(rule).chapters; }
    const Chapter &chapterOf(const Level &level) const;

    /// Where a new player starts.
    const Level &first() const { return levels(Rule::Plus).front(); }
    /// Null for an unknown id.
    const Level *find(const QString &id) const;
    /// Null after the last level of its rule.
    const Level *next(const Level &level) const;

private:
    struct Course
    {
        std::vector<Level> levels;
        std::vector<Chapter> chapters;
    };

    LevelCatalog();
    Q_DISABLE_COPY_MOVE(LevelCatalog)

    static Course load(Rule rule);
    const Course &courseOf(Rule rule) const { return rule == Rule::Plus ? m_plus : m_trio; }

    Course m_plus;
    Course m_trio;
};

} // namespace flipwise
