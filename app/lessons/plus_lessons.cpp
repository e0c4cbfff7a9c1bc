#include "app/lessons/guides.h"
#include "app/lessons/lesson_run.h"
#include "app/lessons/lessons.h"

#include "solver/linear/survey.h"
#include "solver/solve.h"

namespace flipwise {

namespace {

using TopTaps = std::vector<std::vector<int>>;

/// In the order in which the lesson finds them.
TopTaps firstLines(int count = 7)
{
    const TopTaps all{{0}, {1}, {4}, {3}, {2}, {0, 1}, {0, 3}};
    return {all.begin(), all.begin() + count};
}

/// What is left of the tasks' moves, once taps that come twice have cancelled.
Plan dotsAfter(const Puzzle &puzzle, std::vector<Task> tasks)
{
    LessonRun run({.puzzle = puzzle, .tasks = std::move(tasks)});
    while (!run.isDone())
        run.play(run.advice().moves.front());
    return netPlan(run.moves(), puzzle.states());
}

} // namespace

std::vector<LessonPart> Lessons::chase()
{
    return {
        {.title = tr("Tap below the light"),
         .puzzle = toTurnOff(Rule::Plus, {"0100", "1011", "1011", "0010"}),
         .tasks = {{tr("Turn every light off, from the top down. To turn a light off, tap the cell below it: "
                       "that changes nothing else in the light’s row."),
                    Guides::chase, Lead::Move}},
         .outcome = tr("That is a chase. Once a row is dark, no later tap reaches it.")},
        {.title = tr("Row by row"),
         .puzzle = toTurnOff(Rule::Plus, {"10010", "10011", "00101", "01001", "11001"}),
         .tasks = {{tr("Now only the lights are marked. New ones will come on lower down: leave them until "
                       "it is their turn."),
                    Guides::chase, Lead::Cells}},
         .outcome = tr("A chase needs no plan. Each row tells you what to tap in the next.")},
        {.title = tr("On your own"),
         .puzzle = toTurnOff(Rule::Plus, {"01100", "10111", "11001", "01011", "00011"}),
         .tasks = {{tr("Chase these lights down without any marks."), Guides::chase}},
         .outcome = tr("You can chase. Where the goal is to light every cell, chase the dark cells instead. "
                       "Some boards keep lights in the last row, and the next lesson deals with those.")},
    };
}

std::vector<Task> Lessons::fullChase(Lead lookUpLead)
{
    return {{tr("Chase the lights down to the last row."), Guides::chase},
            {tr("Find your last row in the table, and tap the cells of the top row that its line shows."),
             Guides::lookUp, lookUpLead},
            {tr("Now chase once more."), Guides::chase}};
}

std::vector<LessonPart> Lessons::table()
{
    const auto experiment = [](int before, int after, const QString &text, Lead lead,
                               const QString &outcome) {
        Plan top;
        for (const TopTaps lines = firstLines(); const int column : lines.at(before))
            top.push_back(Move{column});
        return LessonPart{.title = tr("An experiment"),
                          .puzzle = {{Rule::Plus}, Goal::Off, Board(tableSize)},
                          .tasks = {{text, Guides::taps(top), Lead::Cells},
                                    {tr("Chase the lights down to the last row."), Guides::chase, lead}},
                          .outcome = outcome,
                          .tableBefore = firstLines(before),
                          .tableAfter = firstLines(after)};
    };
    const auto use = [](const QString &title, const std::vector<std::string> &rows, Lead lead,
                        const QString &outcome) {
        return LessonPart{.title = title,
                          .puzzle = toTurnOff(Rule::Plus, rows),
                          .tasks = fullChase(lead),
                          .outcome = outcome,
                          .tableBefore = firstLines(),
                          .tableAfter = firstLines()};
    };
    return {
        experiment(0, 1,
                   tr("A chase often leaves lights in the last row. It never taps the top row, so the cure "
                      "must lie there. Try it on this dark board: tap the first cell."),
                   Lead::Cells,
                   tr("That tap and a chase flip just these three cells. So whenever the last row looks like "
                      "this, they will turn it off. That is the first line of your table.")),
        experiment(1, 4, tr("Now try the second cell of the top row."), Lead::None,
                   tr("A second line. The board is the same in a mirror, so the fourth and fifth cells give "
                      "you two more for nothing.")),
        experiment(4, 5, tr("Only the middle cell is left to try."), Lead::None,
                   tr("Five lines, one for each cell of the top row.")),
        experiment(
            5, 7, tr("Taps can be combined. Try the first two cells together."), Lead::None,
            tr("That is their two lines laid over each other: a cell that is lit in both goes dark. Cells 1 "
               "and 4 together give the last line. A board that ends in any other way cannot be solved.")),
        use(tr("Use the table"), {"01000", "11100", "01000", "10000", "10101"}, Lead::Cells,
            tr("Chase, look up, chase again. That solves every 5 × 5 board that can be solved. Other sizes "
               "have other tables, which you can find in the same way.")),
        use(tr("On your own"), {"00000", "10001", "11010", "11010", "01100"}, Lead::None,
            tr("The table is yours, and now stands beside each 5 × 5 board at no cost. To save moves, look "
               "up your last row, restart, and tap the top cells before you chase.")),
    };
}

std::vector<LessonPart> Lessons::quiet()
{
    const Puzzle dark{{Rule::Plus}, Goal::Off, Board(tableSize)};
    const std::vector<Plan> patterns = surveyOf(dark).quietPatterns;
    const Puzzle first = toTurnOff(Rule::Plus, {"10010", "11110", "10001", "00000", "11000"});
    const Puzzle second = toTurnOff(Rule::Plus, {"10010", "11110", "10111", "01000", "00001"});
    const Plan chased = dotsAfter(first, fullChase(Lead::None));
    return {
        {.title = tr("Taps that change nothing"),
         .puzzle = dark,
         .tasks =
             {{tr("Tap all the cells with a large spot, in any order, and watch what becomes of the lights."),
               Guides::taps(patterns.front()), Lead::Cells}},
         .outcome = tr(
             "The board is as it was. Such a set of taps is a quiet pattern, and a 5 × 5 board has three."),
         .patterns = patterns},
        {.title = tr("Count the dots"),
         .puzzle = first,
         .tasks = fullChase(Lead::None),
         .outcome = tr("A second tap on a cell undoes the first, and takes its dot away. So the dotted cells "
                       "alone solve this board, in %n moves.",
                       nullptr, static_cast<int>(chased.size())),
         .tableBefore = firstLines(),
         .tableAfter = firstLines()},
        {.title = tr("Add a quiet pattern"),
         .puzzle = first,
         .prelude = chased,
         .tasks = {{tr("Tap all the large spots. They are a quiet pattern, so the board ends solved again. "
                       "Watch the small dots: more go than come."),
                    Guides::shorten, Lead::Cells}},
         .outcome = tr("Fewer dots, and still solved. When no pattern has dots on more than half of its "
                       "cells, the dots are a solution at par."),
         .patterns = patterns},
        {.title = tr("Play it at par"),
         .puzzle = first,
         .tasks = {{tr("Here is the board from the start. Tap only the cells that had a dot: they now have a "
                       "large spot."),
                    Guides::taps(solve(first)->plan), Lead::Cells}},
         .outcome = tr("That is par. In a game, note the dots, restart, and tap just those."),
         .countsToPar = true},
        {.title = tr("On your own"),
         .puzzle = second,
         .prelude = dotsAfter(second, fullChase(Lead::None)),
         .tasks = {{tr("A chase has left these dots. Find the pattern that has dots on more than half of its "
                       "cells, and tap it."),
                    Guides::shorten}},
         .outcome = tr("You can bring any 5 × 5 board to par. Solve ▸ Quiet Patterns shows the patterns of "
                       "other boards."),
         .patterns = patterns},
    };
}

} // namespace flipwise
