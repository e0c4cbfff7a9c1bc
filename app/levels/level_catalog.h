#pragma once

#include "solver/model/puzzle.h"

#include <QString>

namespace flipwise {

/// A text of the level files, which is translated whenever it is shown.
struct LevelWords
{
    QByteArray english;

    QString translated() const;
};

struct Level
{
    /// Never changes, as saves and records refer to it.
    QString id;
    LevelWords heading;
    LevelWords line;
    /// From 1, through all the paths.
    int number = 0;
    Puzzle puzzle;
    /// Proved by the tests.
    int par = 0;
    /// What a win reveals: a QRgb for each place, by Size::indexOf(), or 0 for none.
    std::vector<std::uint32_t> picture;

    Rule rule() const { return puzzle.rule(); }
    QString name() const { return heading.translated(); }
    /// May be empty.
    QString tip() const { return line.translated(); }
};

/// A few levels that share one idea. The last one turns that idea on its head.
struct Chapter
{
    QString id;
    LevelWords heading;
    LevelWords line;
    /// The lesson that opens it, if any: the keyword of a technique, "chase", "table" or "quiet".
    QString lesson;
    std::span<const Level> levels;

    QString title() const { return heading.translated(); }
    QString idea() const { return line.translated(); }
};

/// Chapters that build on each other, and on those of the first path.
struct Path
{
    QString id;
    LevelWords heading;
    LevelWords line;
    /// Its levels are solved by a method, and need not be fair.
    bool isOptional = false;
    std::span<const Chapter> chapters;
    std::span<const Level> levels;

    QString title() const { return heading.translated(); }
    QString idea() const { return line.translated(); }
};

/// The levels that come with the game. Pointers and spans from it stay valid until the program ends.
class LevelCatalog
{
public:
    /// Loads them on first use.
    static const LevelCatalog &instance();

    // In the order of play.
    std::span<const Path> paths() const { return m_paths; }
    std::span<const Chapter> chapters() const { return m_chapters; }
    std::span<const Level> levels() const { return m_levels; }

    const Path &pathOf(const Level &level) const;
    const Chapter &chapterOf(const Level &level) const;

    /// Where a new player starts.
    const Level &first() const { return m_levels.front(); }
    /// Null for an unknown id, such as that of a level which has been replaced.
    const Level *find(const QString &id) const;
    /// Null after the last level of the last path.
    const Level *next(const Level &level) const;

private:
    LevelCatalog();
    Q_DISABLE_COPY_MOVE(LevelCatalog)

    std::vector<Level> m_levels;
    std::vector<Chapter> m_chapters;
    std::vector<Path> m_paths;
};

} // namespace flipwise
