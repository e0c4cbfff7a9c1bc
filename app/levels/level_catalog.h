#pragma once

#include "app/levels/skill.h"
#include "solver/model/puzzle.h"

#include <QString>

namespace flipwise {

struct Level
{
    /// Never changes, as saves and records refer to it.
    QString id;
    /// From 1, through all the chapters.
    int number = 0;
    Puzzle puzzle;
    /// Proved by the tests.
    int par = 0;
    /// What brings it to par. The tests carry that out.
    Skill needs = Skill::Fit;
    /// Whether the level before it has another goal.
    bool changesGoal = false;

    Rule rule() const { return puzzle.rule(); }
    /// In the current language, like all words here.
    QString name() const;
    /// A short tip, after a word on the goal if that has changed. Never empty.
    QString text() const;
};

/// Up to eight levels that share one idea.
struct Chapter
{
    QString id;
    /// The lesson that comes before it, if any: "chase", "table", "quiet", "sweep" or "count".
    QString lesson;
    /// The catalog owns them.
    std::span<const Level> levels;

    QString title() const;
    /// One line about it.
    QString idea() const;
};

/// The levels that come with the game. Pointers and spans from it stay valid until the program ends.
class LevelCatalog
{
public:
    /// Loads them on first use.
    static const LevelCatalog &instance();

    /// In the order of play.
    std::span<const Level> levels() const { return m_levels; }
    std::span<const Chapter> chapters() const { return m_chapters; }
    const Chapter &chapterOf(const Level &level) const;

    /// Where a new player starts.
    const Level &first() const { return m_levels.front(); }
    /// Null for an unknown id, such as that of a level which has been replaced.
    const Level *find(const QString &id) const;
    /// Null after the last level of the last chapter.
    const Level *next(const Level &level) const;

private:
    LevelCatalog();
    Q_DISABLE_COPY_MOVE(LevelCatalog)

    std::vector<Level> m_levels;
    std::vector<Chapter> m_chapters;
};

} // namespace flipwise
