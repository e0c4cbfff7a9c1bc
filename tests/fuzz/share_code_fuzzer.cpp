#include "app/formats/board_file.h"
#include "tests/fuzz/fuzzing.h"

using namespace flipwise;
using namespace flipwise::fuzz;

/// Chance never meets the checksum, so the input also makes a true code and says how to damage it.
int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    for (const char *prefix : {"FW1-", "FW2-", "FW3-"}) {
        const QString text = QLatin1String(prefix) + textOf(data, size);
        if (const Boards boards = BoardFile::boards(text); !boards)
            requireSound(boards.error(), text);
    }
    if (size < 6)
        return 0;

    const Rules rules{.rule = allRules.at(data[0] % 4), .states = 2 + data[0] / 32};
    const Size sides{2 + data[1] % 24, 2 + data[2] % 24};
    const Puzzle puzzle{rules, namedGoals.at(data[0] / 4 % 3), drawBoard(sides, [&](Cell cell) {
                            return data[sides.indexOf(cell) % size] % rules.states;
                        })};
    QString code = QString::fromStdString(shareCode(puzzle));
    const Boards whole = BoardFile::boards(code);
    require(whole && whole->front().puzzle == puzzle, "a share code reads back");

    const qsizetype prefix = code.indexOf(u'-') + 1;
    code.replace(prefix + data[3] % (code.size() - prefix), data[4],
                 textOf(data + 6, size - 6).left(data[5] % 8));
    const Boards damaged = BoardFile::boards(code);
    require(!damaged || damaged->front().puzzle == puzzle, "a damaged code is never another puzzle");
    return 0;
}
