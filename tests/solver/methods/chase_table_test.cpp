#include "solver/methods/chase_table.h"
#include "solver/model/puzzle.h"
#include "tests/support/suite.h"

#include <map>

using namespace flipwise;

namespace {

/// The columns of the last row that these top taps and a chase flip.
std::vector<int> chased(Size size, const std::vector<int> &topTaps)
{
    Puzzle puzzle{{Rule::Plus}, Goal::Off, Board(size)};
    for (const int column : topTaps)
        puzzle.apply(Move{column});
    for (int index = size.columns; index < size.cellCount(); ++index) {
        if (puzzle.isWrong(size.cellAt(index - size.columns)))
            puzzle.apply(Move{index});
    }
    std::vector<int> columns;
    for (const Cell cell : puzzle.board.litCells())
        columns.push_back(cell.column);
    return columns;
}

} // namespace

class ChaseTableTest : public QObject
{
    Q_OBJECT

private slots:
    void fiveByFiveHasTheWellKnownSevenLines()
    {
        const ChaseTable table = ChaseTable::forSize({5, 5});
        QVERIFY(!table.isBasis);
        std::map<std::vector<int>, std::size_t> tapCounts;
        for (const ChaseTable::Entry &entry : table.entries)
            tapCounts[entry.lastRow] = entry.topTaps.size();
        const std::map<std::vector<int>, std::size_t> expected{
            {{0, 4}, 2},    {{1, 3}, 2},    {{0, 1, 2}, 1},   {{2, 3, 4}, 1},
            {{0, 2, 3}, 1}, {{1, 2, 4}, 1}, {{0, 1, 3, 4}, 1}};
        QCOMPARE(tapCounts, expected);
    }

    void fourByFourNeedsNoTable() { QVERIFY(ChaseTable::forSize({4, 4}).entries.empty()); }

    void everyEntryDoesWhatItSays()
    {
        for (int rows = 1; rows <= 14; ++rows) {
            for (int columns = 1; columns <= 14; ++columns) {
                const ChaseTable table = ChaseTable::forSize({rows, columns});
                QVERIFY(table.isBasis ? table.entries.size() > 3 : table.entries.size() < 8);
                for (const ChaseTable::Entry &entry : table.entries)
                    QCOMPARE(chased({rows, columns}, entry.topTaps), entry.lastRow);
            }
        }
    }

    void theFirstColumnOfABasisEntryIsInNoOther()
    {
        for (const Size size : {Size{6, 6}, Size{11, 11}, Size{17, 17}, Size{5, 23}}) {
            const ChaseTable table = ChaseTable::forSize(size);
            QVERIFY(table.isBasis);
            for (const ChaseTable::Entry &entry : table.entries) {
                const auto hasColumn = [&](const ChaseTable::Entry &other) {
                    return std::ranges::binary_search(other.lastRow, entry.lastRow.front());
                };
                QCOMPARE(std::ranges::count_if(table.entries, hasColumn), 1);
            }
        }
    }
};

FLIPWISE_TEST(ChaseTableTest)
#include "chase_table_test.moc"
