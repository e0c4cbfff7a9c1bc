#include "solver/text/board_text.h"

#include "solver/text/codes.h"
#include "solver/text/layout.h"

namespace flipwise {

Puzzle BoardText::toPuzzle(std::optional<Rule> chosenRule, std::optional<Goal> chosenGoal) const
{
    const Rule actualRule = chosenRule.value_or(rule.value_or(Rule::Plus));
    return {{actualRule}, chosenGoal.value_or(goal.value_or(usualGoal(actualRule))), board};
}

ReadResult<BoardText> readBoard(std::string_view utf8, const ReadOptions &options)
{
    text::Source source(utf8);
    if (const text::Span code = text::fromFirstCode(source.all()); !code.empty())
        return text::readCode(source, code, options.longestSide);
    return text::readRows(source, options);
}

std::string writePuzzle(const Puzzle &puzzle, std::string_view remark)
{
    std::string text = "Flipwise rule=";
    text.append(keyword(puzzle.rule())).append(" goal=").append(keyword(puzzle.goal));
    text.append(remark.empty() ? "" : " ").append(remark).append("\n");
    for (const std::string &row : puzzle.board.toRows())
        text.append(row).append("\n");
    return text;
}

} // namespace flipwise
