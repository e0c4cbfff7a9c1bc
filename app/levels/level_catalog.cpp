#include "app/levels/level_catalog.h"

#include "solver/text/board_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QHash>

#include <algorithm>

// The files are compiled in and tested, so nothing here checks them again. docs/dev/levels.md has their form.
namespace flipwise {

using namespace Qt::StringLiterals;

namespace {

/// The lines of a level file between two empty ones. Each starts with its key, and a row with a space.
class LevelParagraph
{
public:
    explicit LevelParagraph(const QString &text) : m_lines(text.split(u'\n', Qt::SkipEmptyParts)) {}

    /// Of the first line, which has the kind, the id and the name.
    QString word(int index) const { return m_lines.first().section(u' ', index, index); }
    LevelWords heading() const { return quotedIn(m_lines.first()); }
    LevelWords line() const { return quotedIn(value(u"tip ")); }

    /// What follows the key, in each line that has it.
    QStringList values(QStringView key) const
    {
        QStringList found;
        for (const QString &line : m_lines) {
            if (line.startsWith(key))
                found << line.sliced(key.size());
        }
        return found;
    }
    QString value(QStringView key) const { return values(key).value(0); }

private:
    static LevelWords quotedIn(const QString &text) { return {text.section(u'"', 1, 1).toUtf8()}; }

    QStringList m_lines;
};

std::vector<LevelParagraph> levelParagraphs()
{
    std::vector<LevelParagraph> paragraphs;
    for (const QFileInfo &entry : QDir(u":/levels"_s).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        const QByteArray text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : "";
        for (const QString &paragraph : QString::fromUtf8(text).split(u"\n\n"_s))
            paragraphs.emplace_back(paragraph);
    }
    return paragraphs;
}

Level levelFrom(const LevelParagraph &paragraph, const QString &chapterRules,
                const QHash<QChar, std::uint32_t> &colours)
{
    Level level{paragraph.word(1), paragraph.heading(), paragraph.line()};
    level.par = paragraph.word(3).toInt();

    QStringList rows;
    for (const QString &row : paragraph.values(u"  ")) {
        rows << row.section(u' ', 0, 0);
        for (const QChar letter : row.section(u' ', -1))
            level.picture.push_back(colours.value(letter));
    }
    // The reader of boards knows no locks.
    const QString digits = rows.join(u'\n').replace(u'o', u'0').replace(u'x', u'1');
    const QString rules = paragraph.values(u"rules ").value(0, chapterRules);
    const QStringList text = QStringList{u"Flipwise "_s + rules, digits} + paragraph.values(u"switch ");
    level.puzzle = readBoards(text.join(u'\n').toStdU32String()).value().front().puzzle;
    for (const Cell cell : level.puzzle.board.cells()) {
        if (rows.at(cell.row).at(cell.column).isLetter())
            level.puzzle.rules.locked.insert(cell);
    }
    return level;
}

template <typename Group>
const Group &groupHolding(const std::vector<Group> &groups, const Level &level)
{
    return *std::ranges::lower_bound(groups, level.number, {},
                                     [](const Group &group) { return group.levels.back().number; });
}

} // namespace

QString LevelWords::translated() const
{
    return QCoreApplication::translate("Levels", english.constData());
}

const LevelCatalog &LevelCatalog::instance()
{
    static const LevelCatalog catalog;
    return catalog;
}

LevelCatalog::LevelCatalog()
{
    const std::vector<LevelParagraph> paragraphs = levelParagraphs();
    // Spans are taken while the lists grow, so they must not move.
    m_levels.reserve(paragraphs.size());
    m_chapters.reserve(paragraphs.size());
    const auto extend = [](auto &span, const auto &list) { span = std::span(list).last(span.size() + 1); };

    QHash<QChar, std::uint32_t> colours;
    QString rules;
    for (const LevelParagraph &paragraph : paragraphs) {
        for (const QString &colour : paragraph.values(u"colour "))
            colours.insert(colour.front(), 0xff000000U | colour.section(u' ', 1, 1).toUInt(nullptr, 16));
        if (const QString kind = paragraph.word(0); kind == u"path") {
            m_paths.push_back({paragraph.word(1), paragraph.heading(), paragraph.line(),
                               !paragraph.values(u"optional").isEmpty()});
        } else if (kind == u"chapter") {
            m_chapters.push_back(
                {paragraph.word(1), paragraph.heading(), paragraph.line(), paragraph.value(u"lesson ")});
            extend(m_paths.back().chapters, m_chapters);
            rules = paragraph.value(u"rules ");
        } else if (kind == u"level") {
            m_levels.push_back(levelFrom(paragraph, rules, colours));
            m_levels.back().number = static_cast<int>(m_levels.size());
            extend(m_chapters.back().levels, m_levels);
            extend(m_paths.back().levels, m_levels);
        }
    }
}

const Path &LevelCatalog::pathOf(const Level &level) const
{
    return groupHolding(m_paths, level);
}

const Chapter &LevelCatalog::chapterOf(const Level &level) const
{
    return groupHolding(m_chapters, level);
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
