#pragma once

#include "app/lessons/lesson.h"

#include <QCoreApplication>

namespace flipwise {

struct Lesson
{
    /// As Chapter::lesson and Records::lessons have it.
    QString id;
    QString title;
    /// One line about it.
    QString idea;
    std::vector<LessonPart> (*parts)() = nullptr;
};

/// The lessons that come with the game, in the current language.
class Lessons
{
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    /// Whoever has finished this lesson keeps the chase table for boards of this size.
    static constexpr QStringView tableId = u"table";
    static constexpr Size tableSize{5, 5};

    static std::vector<Lesson> all();
    /// The id is that of a chapter's lesson.
    static Lesson named(const QString &id);

private:
    static std::vector<LessonPart> chase();
    static std::vector<LessonPart> table();
    static std::vector<LessonPart> quiet();
    static std::vector<LessonPart> sweep();
    static std::vector<LessonPart> count();

    /// Chase, look up, and chase again.
    static std::vector<Task> fullChase(Lead lookUpLead);
    static Puzzle toTurnOff(Rule rule, const std::vector<std::string> &rows);
};

} // namespace flipwise
