#include "app/lessons/guides.h"
#include "app/lessons/lessons.h"

namespace flipwise {

std::vector<LessonPart> Lessons::sweep()
{
    const auto tasks = [](Lead lead) {
        return std::vector<Task>{
            {tr("Sweep all rows but the last two, as you read: from left to right, and from the top down. An "
                "L may light cells that you have yet to reach."),
             Guides::sweepRows, lead},
            {tr("Two rows are left. Sweep them column by column from the left, the upper cell first."),
             Guides::sweepColumns, lead},
            {tr("Finish the last square. Its lights go from four to one, two, three and none."),
             Guides::lastSquare, lead}};
    };
    return {
        {.title = tr("The last square"),
         .puzzle = toTurnOff(Rule::Trio, {"11", "11"}),
         .tasks = {{tr("Any square of four cells can be turned off. Drag over three cells to play their L."),
                    Guides::lastSquare, Lead::Move}},
         .outcome = tr("Each L took you one step from four lights to one, two, three and none. Any square "
                       "has its place in that order. A sweep pushes all lights into one square.")},
        {.title = tr("Sweep into the corner"),
         .puzzle = toTurnOff(Rule::Trio, {"0110", "1000", "0010", "1001"}),
         .tasks = tasks(Lead::Cells),
         .outcome = tr("Rows, then columns, then the last square. A swept cell is never touched again.")},
        {.title = tr("On your own"),
         .puzzle = toTurnOff(Rule::Trio, {"10011", "01000", "00101", "11000"}),
         .tasks = tasks(Lead::None),
         .outcome = tr("A sweep solves every plain Trio board, though seldom at par. Choosing Ls that cover "
                       "more lights makes it shorter.")},
    };
}

std::vector<LessonPart> Lessons::count()
{
    const auto part = [](const QString &title, const std::vector<std::string> &rows, const QString &text,
                         Lead lead, const QString &outcome) {
        return LessonPart{.title = title,
                          .puzzle = toTurnOff(Rule::Trio, rows),
                          .tasks = {{text, Guides::count, lead}},
                          .outcome = outcome,
                          .countsToPar = true};
    };
    return {
        part(tr("Three at a time"), {"0001", "1111", "0100"},
             tr("An L turns off three lights at most. Here are six lights, and par is two moves."),
             Lead::Move, tr("With three lights for each move, no L may touch a dark cell.")),
        part(tr("Begin at the edge"), {"11110", "11111", "10000", "11000"},
             tr("Twelve lights and four moves. Begin with a light that has few lit neighbours, as few Ls can "
                "take it."),
             Lead::Cells, tr("Each L that you place leaves fewer ways for the next.")),
        part(tr("A little to spare"), {"00011", "00001", "11100", "00100"},
             tr("Three moves could turn off nine lights, and there are seven. An L over a dark cell turns "
                "off two and lights one, so it gains one instead of three. You can afford that just once."),
             Lead::Cells,
             tr("Three moves are nine flips, and seven lights leave two to spare. Each dark cell under an L "
                "uses up two: one to light it, and one to turn it off again.")),
        part(tr("On your own"), {"11110", "10100", "00011", "00001", "00001"},
             tr("Count first: how often may an L cover a dark cell?"), Lead::None,
             tr("Count before each move, and most Ls rule themselves out.")),
    };
}

} // namespace flipwise
