#include "app/wording/generate_wording.h"

#include "app/wording/puzzle_wording.h"
#include "solver/generate/reach.h"

namespace flipwise {

QString GenerateWording::difficultyName(Difficulty difficulty)
{
    switch (difficulty) {
    case Difficulty::Easy:
        return tr("Easy");
    case Difficulty::Medium:
        return tr("Medium");
    case Difficulty::Hard:
        return tr("Hard");
    case Difficulty::Expert:
        return tr("Expert");
    }
    Q_UNREACHABLE();
}

QString GenerateWording::error(const Recipe &recipe, GenerateError error)
{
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

QString GenerateWording::logicError(const LogicRecipe &recipe, GenerateError error)
{
    switch (error) {
    case GenerateError::Impossible:
        return tr("There are no logic puzzles with more than two states, or with the goal of making all "
                  "cells alike.");
    case GenerateError::NotFound:
        return tr("No logic puzzle of grade %1 was found on this board. Try a larger board, or a lower "
                  "grade.")
            .arg(recipe.grade);
    case GenerateError::OutOfReach:
        return tr("A logic puzzle may be at most %1.")
            .arg(PuzzleWording::sizeName({maxLogicSide, maxLogicSide}));
    case GenerateError::Stopped:
        return tr("The search for a logic puzzle was stopped.");
    }
    Q_UNREACHABLE();
}

} // namespace flipwise
