#include "app/lessons/guides.h"

#include "solver/linear/survey.h"
#include "solver/methods/chase_table.h"

namespace flipwise {

Advice Guides::chase(const Attempt &attempt)
{
    const std::vector<Cell> lit = attempt.now.board.litCells();
    if (lit.empty() || lit.front().row == attempt.now.size().rows - 1)
        return {};
    const int row = lit.front().row;
    const Layout layout = attempt.now.layout();
    Advice advice{.why =
                      tr("Row %1 is the highest with a light. Tap below each of its lights.").arg(row + 1)};
    for (const Cell cell : lit) {
        if (cell.row == row) {
            advice.focus.push_back(cell);
            advice.moves.push_back(layout.moveAt({{row + 1, cell.column}}));
        }
    }
    advice.objection = [row, layout](Move move) {
        if (layout.spotOf(move).cell.row <= row)
            return tr("That tap is too high. A chase taps the row below the lights.");
        if (layout.spotOf(move).cell.row > row + 1)
            return tr("That tap is too low. Finish the highest row first.");
        return tr("The cell above that one is dark already, and the tap would light it.");
    };
    return advice;
}

Advice Guides::lookUp(const Attempt &attempt)
{
    const std::vector<Cell> lit = attempt.before.board.litCells();
    std::vector<int> lastRow;
    std::ranges::transform(lit, std::back_inserter(lastRow), &Cell::column);
    Plan plan;
    for (const int column : ChaseTable::forSize(attempt.before.size()).lookUp(lastRow))
        plan.push_back(Move{column});
    Advice advice =
        tapsLeft(plan, attempt,
                 tr("The marked line of the table looks like your last row. Tap its dots in the top row."),
                 tr("The table gives other cells for this last row."));
    advice.focus = lit;
    return advice;
}

Advice Guides::shorten(const Attempt &attempt)
{
    const Plan dots = netPlan(attempt.earlier, attempt.before.states());
    const auto covered = [&dots](const Plan &pattern) {
        return std::ranges::count_if(pattern,
                                     [&dots](Move move) { return std::ranges::binary_search(dots, move); });
    };
    const Plan best = std::ranges::max(surveyOf(attempt.before).quietPatterns, {}, [&](const Plan &pattern) {
        return 2 * covered(pattern) - std::ssize(pattern);
    });
    return tapsLeft(best, attempt,
                    tr("This pattern has %1 cells, and %2 of them had a dot: more than half.")
                        .arg(best.size())
                        .arg(covered(best)),
                    tr("That cell is not in the pattern that covers the most dots."));
}

Guide Guides::taps(Plan plan)
{
    return [plan = std::move(plan)](const Attempt &attempt) {
        return tapsLeft(plan, attempt, {}, tr("Tap only the cells with a large spot."));
    };
}

Advice Guides::tapsLeft(const Plan &plan, const Attempt &attempt, const QString &why,
                        const QString &objection)
{
    const auto isMade = [made = attempt.made](Move move) {
        return std::ranges::find(made, move) != made.end();
    };
    Advice advice{.why = why, .objection = [isMade, objection](Move move) {
                      return isMade(move)
                                 ? tr("You have tapped that cell. A second tap would undo the first.")
                                 : objection;
                  }};
    std::ranges::remove_copy_if(plan, std::back_inserter(advice.moves), isMade);
    return advice;
}

} // namespace flipwise
