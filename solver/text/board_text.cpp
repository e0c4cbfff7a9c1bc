#include "solver/text/board_text.h"

#include "solver/text/codes.h"
#include "solver/text/steps.h"

#include <algorithm>

namespace flipwise {

namespace text {
namespace {

/// Marks the lines that state a setting, and returns the most states that any board has, if that is said.
std::optional<int> markSettings(std::vector<Line> &lines, const PuzzleSettings &chosen)
{
    std::optional<int> most;
    for (Line &line : lines) {
        if (line.role == Line::Role::Row || line.isEven())
            continue;
        PuzzleSettings settings;
        line.role = scanSettings(line.text, settings, chosen).value_or(line.role);
        most = std::max(most, settings.states);
    }
    return chosen.states ? chosen.states : most;
}

/// The first line of the heading that is neither a setting nor the names of columns. Code has no title.
std::u32string titleOf(const Block &block)
{
    const bool isOutside = !block.heading.empty() && block.heading.back().role == Line::Role::Outside;
    if (isOutside && (assigns(block.heading.back().text) || block.heading.back().text.ends_with('(')))
        return {};
    for (const Line &line : block.heading) {
        const Span text = line.text;
        const std::size_t first = text.find_first_not_of(U" \t,;\"#%/\uFFFD\u200C");
        const std::size_t last = text.find_last_not_of(U" \t,;\":\uFFFD\u200C");
        const bool namesColumns =
            text.find_first_of(delimiters, first) < last
            && (line.fieldCount == line.width() || line.fieldCount == block.rows.front().width());
        if (!line.isSetting() && !contains(text, '=') && !namesColumns && first != Span::npos
            && last != Span::npos)
            return excerpt(text.substr(first, last + 1 - first));
    }
    return {};
}

BoardText boardTextOf(const Block &block, const Block *picture, const RowPattern &pattern,
                      const PuzzleSettings &settings, const ReadOptions &options)
{
    Puzzle puzzle{
        {}, usualGoal(settings.rule.value_or(Rule::Plus)), readGrid(block, pattern, settings, options)};
    if (picture != nullptr) {
        puzzle.goal = Goal::Picture;
        puzzle.picture = readGrid(*picture, pattern, settings, options);
    }
    return {valueOrRefuse(block.rows.front().placeOf(0), settings.applyTo(std::move(puzzle))), titleOf(block),
            settings.rule || settings.shape, settings.goal || picture != nullptr};
}

/// A setting holds until it is stated anew. A picture is the goal of the board above it, or else of the one
/// below.
std::vector<BoardText> readLayout(const Layout &layout, const RowPattern &pattern, const ReadOptions &options)
{
    const auto isPicture = [](const Block &block) {
        return !block.heading.empty() && block.heading.back().role == Line::Role::GoalHeading;
    };
    PuzzleSettings stated;
    // Code has names of its own.
    const bool isCode = layout.blocks.front().rows.front().role == Line::Role::Row;
    const auto takeSettings = [&](std::span<const Line> lines) {
        for (const Line &line : lines) {
            if (!isCode && line.role != Line::Role::Outside)
                checkNames(line.text);
            if (line.isSetting())
                scanSettings(line.text, stated, options.chosen);
        }
    };
    const auto below = std::ranges::find_if(layout.closing, &Line::isSetting);

    std::vector<BoardText> boards;
    for (std::span rest(layout.blocks); !rest.empty();) {
        const Block *board = &rest.front();
        const Block *picture =
            rest.size() > 1 && isPicture(rest[0]) != isPicture(rest[1]) ? &rest[1] : nullptr;
        rest = rest.subspan(picture != nullptr ? 2 : 1);
        takeSettings(board->heading);
        if (picture != nullptr) {
            takeSettings(picture->heading);
            if (isPicture(*board))
                std::swap(board, picture);
        }
        if (rest.empty())
            takeSettings(layout.closing);
        else if (below != layout.closing.end())
            refuse(below->text, {Cause::SettingBelow});
        boards.push_back(boardTextOf(*board, picture, pattern, options.chosen.over(stated), options));
    }
    return boards;
}

std::vector<BoardText> readRows(std::u32string &text, const ReadOptions &options)
{
    std::vector<Line> lines = framedLines(text);
    if (lines.size() >= tooManyLines)
        refuse({}, {.cause = Cause::TooLarge, .expected = options.longestSide});
    const std::optional<int> states = markSettings(lines, options.chosen);
    dropRules(lines);
    dropLabels(lines, states.value_or(2));
    const std::optional<RowPattern> pattern = RowPattern::of(lines, states, options.lit.value_or(U""));
    if (!pattern)
        refuse({}, {Cause::NoBoard});
    checkBlankFields(text, lines, *pattern);
    return readLayout(cutIntoBlocks(std::move(lines), *pattern, options.size), *pattern, options);
}

std::string joinedRows(const Board &board, char separator)
{
    std::string joined;
    for (const std::string &row : board.toRows())
        joined += row + separator;
    joined.pop_back();
    return joined;
}

} // namespace
} // namespace text

Boards readBoards(std::u32string_view text, const ReadOptions &options)
{
    return text::readText<std::vector<BoardText>>(text, [&](std::u32string &plain) {
        return text::hasCodes(plain) ? text::readCodes(plain, options) : text::readRows(plain, options);
    });
}

bool fitsInRows(const Puzzle &puzzle)
{
    return puzzle.rules.locked.empty() && !puzzle.rules.hasLinks() && puzzle.goal != Goal::Picture;
}

std::string writeRows(const Puzzle &puzzle, std::string_view remark)
{
    std::string header = "Flipwise rule=";
    header.append(keyword(puzzle.rule())).append(" goal=").append(keyword(puzzle.goal));
    // Where the states are given, '_' is a hole even beside only one digit.
    if (puzzle.states() != 2 || puzzle.board.hasHoles())
        header += " states=" + std::to_string(puzzle.states());
    if (puzzle.rules.wrap)
        header += " wrap=true";
    if (puzzle.rules.hasShape())
        header += " shape=" + text::joinedRows(puzzle.rules.shape, '/');
    header.append(remark.empty() ? "" : " ").append(remark);
    return header + '\n' + text::joinedRows(puzzle.board, '\n') + '\n';
}

} // namespace flipwise
