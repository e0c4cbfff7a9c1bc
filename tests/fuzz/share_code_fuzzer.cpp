#include "solver/text/board_text.h"
#include "tests/fuzz/fuzzing.h"

using namespace flipwise;
using namespace flipwise::fuzz;

/// Chance never meets the checksum, so the input also makes a true code and says how to damage it.
int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::string text = "FW1-" + std::string(textOf(data, size));
    if (const ReadResult<BoardText> result = readBoard(text); !result)
        requireSound(result.error(), text);
    if (size < 6)
        return 0;

    Puzzle puzzle{{mainRules.at(data[0] % 2)},
                  plainGoals.at(data[0] / 2 % 2),
                  Board({1 + data[1] % 24, 1 + data[2] % 24})};
    for (int index = 0; index < puzzle.size().cellCount(); ++index)
        puzzle.board.setLit(puzzle.size().cellAt(index), ((data[index / 8 % size] >> (index % 8)) & 1U) != 0);
    std::string code = shareCode(puzzle);
    const ReadResult<BoardText> whole = readBoard(code);
    require(whole && whole->toPuzzle() == puzzle, "a share code reads back");

    const std::size_t prefix = std::string_view("FW1-").size();
    code.replace(prefix + data[3] % (code.size() - prefix), data[4],
                 textOf(data + 6, size - 6).substr(0, data[5] % 8));
    const ReadResult<BoardText> damaged = readBoard(code);
    require(!damaged || damaged->toPuzzle() == puzzle, "a damaged code is never another puzzle");
    return 0;
}
