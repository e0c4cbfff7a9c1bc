#include "solver/text/board_text.h"
#include "tests/fuzz/fuzzing.h"

using namespace flipwise;
using namespace flipwise::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::string_view text = textOf(data, size);
    const ReadOptions options{.longestSide = 20};
    const ReadResult<BoardText> result = readBoard(text, options);
    if (!result) {
        requireSound(result.error(), text);
        if (result.error().cause == ReadError::Cause::WhichIsLit) {
            const auto first = readBoard(text, {.lit = result.error().symbols[0]});
            const auto second = readBoard(text, {.lit = result.error().symbols[1]});
            require(first && second && first->board == second->board.inverted(), "either answer settles it");
        }
        return 0;
    }

    const Puzzle puzzle = result->toPuzzle();
    require(fits(Rule::Plus, puzzle.size())
                && std::max(puzzle.board.rows(), puzzle.board.columns()) <= options.longestSide,
            "the size is within the limits");
    requirePrintable(result->title);
    const ReadResult<BoardText> again = readBoard(writePuzzle(puzzle));
    require(again && again->toPuzzle() == puzzle, "a written puzzle reads back");
    return 0;
}
