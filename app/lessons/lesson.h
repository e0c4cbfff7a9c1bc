#pragma once

#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <QString>

#include <functional>

/// A lesson is a few parts, each on one board. A part is a few tasks, and each task has a guide that knows
/// which moves are right.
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
};

struct Advice
{
    /// Any of these is right, and the first is the one to show. None once the task is done.
    std::vector<Move> moves;
    /// The cells to look at, and what to see in them. Without any, the moves themselves are marked.
    std::vector<Cell> focus;
    QString why;
    /// What is wrong with any other move.
    std::function<QString(Move)> objection;
};

using Guide = std::function<Advice(const Attempt &)>;

/// How much is given away before a move, from least to most. Each wrong move gives one more.
enum class Lead { None, Cells, Move };

struct Task
{
    QString text;
    Guide guide;
    Lead lead = Lead::None;
};

struct LessonPart
{
    QString title;
    Puzzle puzzle;
    /// Made before the player begins.
    Plan prelude;
    std::vector<Task> tasks;
    /// What there is to see once the tasks are done.
    QString outcome;

    // What stands beside the board.
    /// The lines of the chase table that are known during the tasks and after them, each by its top taps.
    std::vector<std::vector<int>> tableBefore;
    std::vector<std::vector<int>> tableAfter;
    std::vector<Plan> patterns;
    /// Whether the moves left to par are counted.
    bool countsToPar = false;
};

} // namespace flipwise
