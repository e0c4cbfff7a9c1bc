#pragma once

#include "app/hints/slides.h"

#include <functional>

/// A lesson is a few parts, each on one board. A part is a few tasks, and each task sets exercises until it
/// is done.
namespace flipwise {

/// How far the player has come with a task.
struct Attempt
{
    /// The board as it was when the task began, and as it is now.
    Puzzle before;
    Puzzle now;
    /// The part's moves before this task, and those since.
    std::vector<Move> earlier;
    std::vector<Move> made;
    /// All that are crossed out in this part.
    std::vector<Move> crossed;
};

/// To play a move, or to cross it out.
struct Act
{
    Move move{};
    bool plays = true;

    friend bool operator==(const Act &, const Act &) = default;
};

/// What the player is to do next.
struct Exercise
{
    /// Any of these is right, and the last clue shows the first. There are none once the task is done.
    std::vector<Act> answers;
    /// They give more and more away. Only the first leaves the answer to the player.
    std::vector<Slide> clues;
    /// What is wrong with any other act.
    std::function<QString(Act)> objection;
};

using Setter = std::function<Exercise(const Attempt &)>;

struct Task
{
    QString text;
    Setter exerciseFor;
    /// How many clues are given unasked. Mistakes give more.
    int freeClues = 0;
};

struct LessonPart
{
    QString title;
    Puzzle puzzle;
    /// Made, and crossed out, before the player begins.
    Plan prelude;
    std::vector<Move> crossed;
    std::vector<Task> tasks;
    /// What there is to see once the tasks are done.
    QString outcome;

    // What stands beside the board.
    /// The lines of the chase table that are known during the tasks and after them, each by its top taps.
    std::vector<std::vector<int>> tableBefore;
    std::vector<std::vector<int>> tableAfter;
    std::vector<Plan> patterns;
    /// Where the moves left to it are counted. Otherwise 0.
    int par = 0;
};

/// One part of a lesson as it is played. A wrong act is not carried out, so the player can never be lost.
class LessonRun
{
public:
    explicit LessonRun(LessonPart part);

    const LessonPart &part() const { return m_part; }
    const Puzzle &position() const { return m_attempt.now; }
    const Attempt &attempt() const { return m_attempt; }
    /// With the prelude.
    std::vector<Move> moves() const;
    bool isDone() const { return m_task == m_part.tasks.size(); }
    /// That of the task, or the outcome.
    const QString &text() const { return isDone() ? m_part.outcome : m_part.tasks[m_task].text; }
    const Exercise &exercise() const { return m_exercise; }
    /// The one on show, if any.
    const Slide *clue() const { return m_clues > 0 ? &m_exercise.clues.at(m_clues - 1) : nullptr; }
    bool hasMoreClues() const { return m_clues < std::ssize(m_exercise.clues); }
    /// The last act, if it was wrong.
    const std::optional<Act> &mistake() const { return m_mistake; }

    /// The move is legal, and the part is not done.
    void answer(Act act);
    void nextClue() { m_clues += hasMoreClues() ? 1 : 0; }

private:
    void advance();

    LessonPart m_part;
    std::size_t m_task = 0;
    Attempt m_attempt;
    Exercise m_exercise;
    std::optional<Act> m_mistake;
    int m_clues = 0;
};

} // namespace flipwise
