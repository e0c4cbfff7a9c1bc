#include "app/formats/board_file.h"
#include "app/wording/read_wording.h"
#include "tests/fuzz/fuzzing.h"

using namespace flipwise;
using namespace flipwise::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QString text = textOf(data, size);
    ReadOptions options{.isForPlay = true};
    Boards boards = BoardFile::boards(text, options);
    // Each question is asked once at most, so answering them comes to an end.
    for (int asked = 0; !boards; ++asked) {
        requireSound(boards.error(), text);
        const auto answers = ReadWording::answers(boards.error(), options);
        if (answers.empty())
            return 0;
        require(asked < 6, "no question comes back");
        options = answers.at(size % answers.size()).options;
        boards = BoardFile::boards(text, options);
    }

    require(!boards->empty(), "there is a board");
    for (const auto &[puzzle, title, hasRule, hasGoal] : *boards) {
        require(!flawOf(puzzle), "the puzzle has no flaw");
        require(puzzle.size().longerSide() <= longestPlayableSide(puzzle.size()),
                "the size is within the limit");
        requirePrintable(title);
        for (const QString &written : {BoardFile::write(puzzle), QString::fromStdString(shareCode(puzzle))}) {
            const Boards again = BoardFile::boards(written);
            require(again && again->size() == 1 && again->front().puzzle == puzzle,
                    "a written puzzle reads back");
        }
    }
    return 0;
}
