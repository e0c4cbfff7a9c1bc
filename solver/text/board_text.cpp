#include "solver/text/board_text.h"

#include "solver/text/blanks.h"
#include "solver/text/codes.h"
#include "solver/text/frame.h"
#include "solver/text/grid.h"
#include "solver/text/table.h"

#include <algorithm>

namespace flipwise {

namespace text {
namespace {

/// Marks the lines that state a setting, and returns the most states that any board has, if that is said.
std::optional<int> markSettings(std::vector<Line> &lines, const ReadOptions &options)
{
    std::optional<int> most;
    for (Line &line : lines) {
        if (line.role == Line::Role::Row || line.isEven())
            continue;
        PuzzleSettings settings;
        line.isSetting = scanSettings(line.text, settings).hasAny;
        most = std::max(most, settings.states);
    }
    return options.chosen.states ? options.chosen.states : most;
}

/// Reads blocks in order. A setting holds until it is stated anew, and Flipwise's own header states them all.
class BlockReader
{
public:
    BlockReader(const Source &source, const RowPattern &pattern, const ReadOptions &options)
        : m_source(source), m_pattern(pattern), m_options(options)
    {}

    Boards read(const Layout &layout)
    {
        const auto isPicture = [&](const Block &block) {
            PuzzleSettings unused;
            return layout.blocks.size() > 1 && !block.heading.empty()
                   && scanSettings(block.heading.back().text, unused).announcesPicture;
        };
        const auto count = std::ranges::count_if(layout.blocks, std::not_fn(isPicture));
        if (const auto below = std::ranges::find_if(layout.closing, &Line::isSetting);
            count > 1 && below != layout.closing.end())
            return m_source.refuse(below->text, {Cause::SettingBelow});

        // A picture is the goal of the board above it, or else of the one below.
        std::vector<BoardText> boards;
        for (auto block = layout.blocks.begin(); block != layout.blocks.end();) {
            const auto next = block + 1;
            const bool isPair = next != layout.blocks.end() && isPicture(*block) != isPicture(*next);
            const Block *picture = isPair ? &*(isPicture(*block) ? block : next) : nullptr;
            const Block &board = picture == &*block ? *next : *block;
            auto text =
                readSettings(block->heading)
                    .and_then([&] { return isPair ? readSettings(next->heading) : ReadResult<void>(); })
                    .and_then([&] { return readSettings(layout.closing); })
                    .and_then([&] { return readPuzzle(board, picture); });
            if (!text)
                return tl::unexpected(std::move(text.error()));
            boards.push_back(std::move(*text));
            block += isPair ? 2 : 1;
        }
        return boards;
    }

private:
    ReadResult<void> readSettings(std::span<const Line> lines)
    {
        for (const Line &line : lines) {
            const Span name =
                line.isSetting ? scanSettings(line.text, m_stated, m_options.chosen).badName : Span();
            if (!name.empty())
                return m_source.refuse(name, {.cause = Cause::BadSetting, .text = excerpt(name)});
        }
        return {};
    }

    ReadResult<BoardText> readPuzzle(const Block &block, const Block *pictureBlock) const
    {
        const PuzzleSettings settings = m_options.chosen.over(m_stated);
        const auto readCells = [&](const Block &cells) {
            return readGrid(m_source, cells, m_pattern, settings, m_options);
        };
        ReadResult<Board> board = readCells(block);
        ReadResult<Board> picture = board && pictureBlock ? readCells(*pictureBlock) : Board();
        if (!board || !picture)
            return tl::unexpected(board ? picture.error() : board.error());

        const Goal goal = pictureBlock ? Goal::Picture : usualGoal(settings.rule.value_or(Rule::Plus));
        return settings.applyTo({{}, goal, std::move(*board), std::move(*picture)})
            .map([&](Puzzle puzzle) {
                return BoardText{std::move(puzzle), block.title(), settings.rule || settings.shape,
                                 settings.goal || pictureBlock};
            })
            .or_else([&](const ReadError &error) -> ReadResult<BoardText> {
                return m_source.refuse(block.rows.front().placeOf(0), error);
            });
    }

    const Source &m_source;
    const RowPattern &m_pattern;
    const ReadOptions &m_options;
    PuzzleSettings m_stated;
};

Boards readRows(Source &source, const ReadOptions &options)
{
    ReadResult<std::vector<Line>> lines = framedLines(source);
    if (!lines)
        return tl::unexpected(lines.error());
    if (lines->size() >= tooManyLines)
        return tl::unexpected(ReadError{.cause = Cause::TooLarge, .expected = options.longestSide});

    const std::optional<int> states = markSettings(*lines, options);
    dropRules(*lines);
    if (const ReadResult<void> dropped = dropLabels(source, *lines, states.value_or(2)); !dropped)
        return tl::unexpected(dropped.error());
    const std::optional<RowPattern> pattern = RowPattern::of(*lines, states);
    if (!pattern)
        return tl::unexpected(ReadError{Cause::NoBoard});
    return checkBlankFields(source, *lines, *pattern)
        .and_then([&] { return cutIntoBlocks(source, std::move(*lines), *pattern, options.size); })
        .and_then([&](const Layout &layout) { return BlockReader(source, *pattern, options).read(layout); });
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
    text::Source source(text);
    return text::hasCodes(source.all()) ? text::readCodes(source, options) : text::readRows(source, options);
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
