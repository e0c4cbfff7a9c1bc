// The lessons of the optional path: the chase, its table, and quiet patterns.

#include "app/lessons/lessons.h"

#include "app/wording/puzzle_wording.h"
#include "solver/linear/survey.h"
#include "solver/methods/chase_table.h"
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
        run.answer(run.exercise().answers.front());
    return netPlan(run.moves(), puzzle.states());
}

/// The first clue, and then the same with the first of the taps.
Exercise exerciseOf(const Puzzle &puzzle, const std::vector<Move> &taps, Slide clue,
                    std::function<QString(Act)> objection)
{
    Exercise exercise{.clues = {clue}, .objection = std::move(objection)};
    for (const Move tap : taps)
        exercise.answers.push_back({tap});
    if (!taps.empty()) {
        std::erase(clue.marks, Mark{Mark::Kind::Planned, taps.front()});
        clue.marks.push_back({Mark::Kind::Next, taps.front()});
        clue.spoken = clue.text + u'\n' + PuzzleWording::instruction(puzzle, taps.front());
        exercise.clues.push_back(std::move(clue));
    }
    return exercise;
}

} // namespace

Exercise Lessons::chaseDown(const Attempt &attempt)
{
    std::vector<Cell> lit = attempt.now.board.litCells();
    if (lit.empty() || lit.front().row == attempt.now.size().rows - 1)
        return {};
    const int row = lit.front().row;
    const Layout layout = attempt.now.layout();
    std::erase_if(lit, [row](Cell cell) { return cell.row != row; });
    std::vector<Move> below(lit.size());
    std::ranges::transform(lit, below.begin(),
                           [&](Cell cell) { return layout.moveAt({{row + 1, cell.column}}); });
    const QString why = tr("Row %1 is the highest with a light. Tap below each of its lights.").arg(row + 1);
    return exerciseOf(attempt.now, below, {why, why, cellMarks(lit)}, [row, layout](Act act) {
        const int tapped = layout.spotOf(act.move).cell.row;
        if (!act.plays)
            return tr("A chase needs no crosses.");
        if (tapped <= row)
            return tr("That tap is too high. A chase taps the row below the lights.");
        if (tapped > row + 1)
            return tr("That tap is too low. Finish the highest row first.");
        return tr("The cell above that one is dark already, and the tap would light it.");
    });
}

Exercise Lessons::lookUp(const Attempt &attempt)
{
    const std::vector<Cell> lit = attempt.before.board.litCells();
    std::vector<int> lastRow;
    std::ranges::transform(lit, std::back_inserter(lastRow), &Cell::column);
    Plan plan;
    for (const int column : ChaseTable::forSize(attempt.before.size()).lookUp(lastRow))
        plan.push_back(attempt.now.layout().moveAt({{0, column}}));
    const QString why =
        tr("The marked line of the table looks like your last row. Tap its dots in the top row.");
    return tapsLeft(plan, attempt, {why, why, cellMarks(lit)},
                    tr("The table gives other cells for this last row."));
}

Exercise Lessons::shorten(const Attempt &attempt)
{
    const Plan dots = netPlan(attempt.earlier, attempt.before.states());
    const auto covered = [&dots](const Plan &pattern) {
        return std::ranges::count_if(pattern,
                                     [&dots](Move move) { return std::ranges::binary_search(dots, move); });
    };
    const Plan best = std::ranges::max(surveyOf(attempt.before).quietPatterns, {}, [&](const Plan &pattern) {
        return 2 * covered(pattern) - std::ssize(pattern);
    });
    const QString why = tr("This pattern has %1 cells, and %2 of them had a dot: more than half.")
                            .arg(best.size())
                            .arg(covered(best));
    return tapsLeft(best, attempt, {why, why},
                    tr("That cell is not in the pattern that covers the most dots."));
}

Setter Lessons::taps(Plan plan)
{
    return [plan = std::move(plan)](const Attempt &attempt) {
        return tapsLeft(plan, attempt, {}, tr("Tap only the green cells."));
    };
}

Exercise Lessons::tapsLeft(const Plan &plan, const Attempt &attempt, Slide clue, const QString &objection)
{
    const auto isMade = [made = attempt.made](Move move) { return std::ranges::count(made, move) > 0; };
    std::vector<Move> left;
    std::ranges::remove_copy_if(plan, std::back_inserter(left), isMade);
    if (clue.marks.empty())
        clue.marks = moveMarks(left, Mark::Kind::Planned);
    return exerciseOf(attempt.now, left, std::move(clue), [isMade, objection](Act act) {
        return isMade(act.move) ? tr("You have tapped that cell. A second tap would undo the first.")
                                : objection;
    });
}

std::vector<LessonPart> Lessons::chase()
{
    return {
        {.title = tr("Tap below the light"),
         .puzzle = toTurnOff(Rule::Plus, {"0100", "1011", "1011", "0010"}),
         .tasks = {{tr("Turn every light off, from the top down. To turn a light off, tap the cell below it: "
                       "that changes nothing else in the light’s row."),
                    chaseDown, 2}},
         .outcome = tr("That is a chase. Once a row is dark, no later tap reaches it.")},
        {.title = tr("Row by row"),
         .puzzle = toTurnOff(Rule::Plus, {"10010", "10011", "00101", "01001", "11001"}),
         .tasks = {{tr("Now only the lights are marked. New ones will come on lower down: leave them until "
                       "it is their turn."),
                    chaseDown, 1}},
         .outcome = tr("A chase needs no plan. Each row tells you what to tap in the next.")},
        {.title = tr("On your own"),
         .puzzle = toTurnOff(Rule::Plus, {"01100", "10111", "11001", "01011", "00011"}),
         .tasks = {{tr("Chase these lights down without any marks."), chaseDown}},
         .outcome = tr("You can chase. Where the goal is to light every cell, chase the dark cells instead. "
                       "Some boards keep lights in the last row, and the next lesson deals with those.")},
    };
}

std::vector<Task> Lessons::fullChase(int lookUpClues)
{
    return {{tr("Chase the lights down to the last row."), chaseDown},
            {tr("Find your last row in the table, and tap the cells of the top row that its line shows."),
             lookUp, lookUpClues},
            {tr("Now chase once more."), chaseDown}};
}

std::vector<LessonPart> Lessons::table()
{
    const auto experiment = [](int before, int after, const QString &text, int clues,
                               const QString &outcome) {
        Plan top;
        for (const TopTaps lines = firstLines(); const int column : lines.at(before))
            top.push_back(Move{column});
        return LessonPart{
            .title = tr("An experiment"),
            .puzzle = {{Rule::Plus}, Goal::Off, Board(tableSize)},
            .tasks = {{text, taps(top), 1}, {tr("Chase the lights down to the last row."), chaseDown, clues}},
            .outcome = outcome,
            .tableBefore = firstLines(before),
            .tableAfter = firstLines(after)};
    };
    const auto use = [](const QString &title, const std::vector<std::string> &rows, int clues,
                        const QString &outcome) {
        return LessonPart{.title = title,
                          .puzzle = toTurnOff(Rule::Plus, rows),
                          .tasks = fullChase(clues),
                          .outcome = outcome,
                          .tableBefore = firstLines(),
                          .tableAfter = firstLines()};
    };
    return {
        experiment(0, 1,
                   tr("A chase often leaves lights in the last row. It never taps the top row, so the cure "
                      "must lie there. Try it on this dark board: tap the first cell."),
                   1,
                   tr("That tap and a chase flip just these three cells. So whenever the last row looks like "
                      "this, they will turn it off. That is the first line of your table.")),
        experiment(1, 4, tr("Now try the second cell of the top row."), 0,
                   tr("A second line. The board is the same in a mirror, so the fourth and fifth cells give "
                      "you two more for nothing.")),
        experiment(4, 5, tr("Only the middle cell is left to try."), 0,
                   tr("Five lines, one for each cell of the top row.")),
        experiment(
            5, 7, tr("Taps can be combined. Try the first two cells together."), 0,
            tr("That is their two lines laid over each other: a cell that is lit in both goes dark. Cells 1 "
               "and 4 together give the last line. A board that ends in any other way cannot be solved.")),
        use(tr("Use the table"), {"01000", "11100", "01000", "10000", "10101"}, 1,
            tr("Chase, look up, chase again. That solves every 5 × 5 board that can be solved. Other sizes "
               "have other tables, which you can find in the same way.")),
        use(tr("On your own"), {"00000", "10001", "11010", "11010", "01100"}, 0,
            tr("The table is yours, and now appears when you have chased a 5 × 5 board. To save moves, look "
               "up your last row, restart, and tap the top cells before you chase.")),
    };
}

std::vector<LessonPart> Lessons::quiet()
{
    const Puzzle dark{{Rule::Plus}, Goal::Off, Board(tableSize)};
    const std::vector<Plan> patterns = surveyOf(dark).quietPatterns;
    const Puzzle first = toTurnOff(Rule::Plus, {"10010", "11110", "10001", "00000", "11000"});
    const Puzzle second = toTurnOff(Rule::Plus, {"10010", "11110", "10111", "01000", "00001"});
    const Plan chased = dotsAfter(first, fullChase(0));
    return {
        {.title = tr("Taps that change nothing"),
         .puzzle = dark,
         .tasks = {{tr("Tap all the green cells, in any order, and watch what becomes of the lights."),
                    taps(patterns.front()), 1}},
         .outcome = tr(
             "The board is as it was. Such a set of taps is a quiet pattern, and a 5 × 5 board has three."),
         .patterns = patterns},
        {.title = tr("Count the dots"),
         .puzzle = first,
         .tasks = fullChase(0),
         .outcome = tr("A second tap on a cell undoes the first, and takes its dot away. So the dotted cells "
                       "alone solve this board, in %n moves.",
                       nullptr, static_cast<int>(chased.size())),
         .tableBefore = firstLines(),
         .tableAfter = firstLines()},
        {.title = tr("Add a quiet pattern"),
         .puzzle = first,
         .prelude = chased,
         .tasks = {{tr("Tap all the green cells. They are a quiet pattern, so the board ends solved again. "
                       "Watch the blue dots: more go than come."),
                    shorten, 1}},
         .outcome = tr("Fewer dots, and still solved. When no pattern has dots on more than half of its "
                       "cells, the dots are a solution at par."),
         .patterns = patterns},
        {.title = tr("Play it at par"),
         .puzzle = first,
         .tasks =
             {{tr("Here is the board from the start. Tap only the cells that had a dot: they are now green."),
               taps(solve(first)->plan), 1}},
         .outcome = tr("That is par. In a game, note the dots, restart, and tap just those."),
         .par = solve(first)->count()},
        {.title = tr("On your own"),
         .puzzle = second,
         .prelude = dotsAfter(second, fullChase(0)),
         .tasks = {{tr("A chase has left these dots. Find the pattern that has dots on more than half of its "
                       "cells, and tap it."),
                    shorten}},
         .outcome = tr("You can bring any 5 × 5 board to par. The Workshop shows the patterns of "
                       "other boards."),
         .patterns = patterns},
    };
}

} // namespace flipwise
