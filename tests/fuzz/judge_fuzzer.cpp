#include "solver/model/puzzle.h"
#include "tests/fuzz/fuzzing.h"

using namespace flipwise;
using namespace flipwise::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QString text = textOf(data, size);
    const ReadResult<std::vector<Board>> tables = readJudgeTables(text.toStdU32String());
    if (!tables) {
        requireSound(tables.error(), text);
        return 0;
    }

    std::string clean = std::to_string(tables->size()) + '\n';
    for (const Board &table : *tables) {
        require(Rules{Rule::Trio}.fits(table.size()), "a table has room for a move");
        clean += std::to_string(table.rows()) + ' ' + std::to_string(table.columns()) + '\n';
        for (const std::string &row : table.toRows())
            clean += row + '\n';
    }
    require(readJudgeTables(std::u32string(clean.begin(), clean.end())).value_or(std::vector<Board>())
                == *tables,
            "clean tables read back");
    return 0;
}
