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
    std::function<std::vector<LessonPart>()> parts;
};

/// The lessons that come with the game, in the current language: one for each technique, and three on
/// chasing.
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

    // The ways of playing that the lessons teach. Each accepts every act that its way allows.
    /// Until only the last row is lit.
    static Exercise chaseDown(const Attempt &attempt);
    /// The top cells that the table gives for the last row.
    static Exercise lookUp(const Attempt &attempt);
    /// The quiet pattern that takes the most off the moves made so far.
    static Exercise shorten(const Attempt &attempt);
    /// Whatever keeps to the one shortest plan.
    static Exercise finish(const Attempt &attempt);

private:
    struct Script;

    static Script scriptOf(Technique technique);
    static std::vector<LessonPart> partsOf(Technique technique);
    static Setter conclude(const ReasonStep &step);

    static std::vector<LessonPart> chase();
    static std::vector<LessonPart> table();
    static std::vector<LessonPart> quiet();
    /// Chase, look up, and chase again.
    static std::vector<Task> fullChase(int lookUpClues);
    /// These cells once each, in any order.
    static Setter taps(Plan plan);
    static Exercise tapsLeft(const Plan &plan, const Attempt &attempt, Slide clue, const QString &objection);

    /// Rows of 0 and 1, with o and i for a locked cell that is dark or lit.
    static Puzzle toTurnOff(Rule rule, std::vector<std::string> rows);
};

} // namespace flipwise
