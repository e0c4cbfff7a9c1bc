#include "app/wording/generate_wording.h"

#include "app/wording/puzzle_wording.h"
#include "solver/generate/logic.h"
#include "solver/generate/reach.h"

namespace flipwise {

QString GenerateWording::error(const Recipe &recipe, GenerateError error)
{
    if (recipe.grade > 0)
        return logicError(recipe.grade, error);
    const auto withRecipe = [&](const QString &sentence) {
        return sentence.arg(PuzzleWording::ruleName(recipe.blank.rule()),
                            PuzzleWording::sizeName(recipe.blank.size()), QString::number(recipe.par));
    };
    switch (error) {
    case GenerateError::Impossible:
        if (reachOf(recipe.blank).ceiling == 0)
            return tr("No move can spoil this goal, so there is nothing to solve.");
        //: %1 is the rule, and %2 the size.
        return withRecipe(tr("Under the rule “%1”, no puzzle of size %2 has par %3. On this size, par is "
                             "from 1 to at most %4."))
            .arg(reachOf(recipe.blank).ceiling);
    case GenerateError::NotFound:
        return withRecipe(tr("Under the rule “%1”, no puzzle of size %2 with par %3 was found. Try again, or "
                             "try a lower par."));
    case GenerateError::OutOfReach:
        return withRecipe(
            tr("Under the rule “%1”, proving par %3 takes too long at size %2. Try another size, or a "
               "scramble with no set par."));
    case GenerateError::Stopped:
        return withRecipe(
            tr("The search for a puzzle of size %2 with par %3, under the rule “%1”, was stopped."));
    }
    Q_UNREACHABLE();
}

QString GenerateWording::logicError(int grade, GenerateError error)
{
    switch (error) {
    case GenerateError::Impossible:
        return tr(
            "With more than two states, or the goal of making all cells alike, there are only scrambles.");
    case GenerateError::NotFound:
        return tr("No fair puzzle of grade %1 was found on this board. Try a larger board, or an easier "
                  "puzzle.")
            .arg(grade);
    case GenerateError::OutOfReach:
        return tr("A fair puzzle may be at most %1. A larger board can only be a scramble.")
            .arg(PuzzleWording::sizeName({maxLogicSide, maxLogicSide}));
    case GenerateError::Stopped:
        return tr("The search for a fair puzzle was stopped.");
    }
    Q_UNREACHABLE();
}

} // namespace flipwise
