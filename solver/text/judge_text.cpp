#include "solver/text/reader.h"

namespace flipwise {

namespace text {
namespace {

constexpr int mostTables = 5000;
constexpr int longestTableSide = 100;
constexpr int mostCells = 20'000;

int takeJudgeNumber(Span &text, int least, int most)
{
    const Span field = takeField(text);
    Span number = field;
    const int value = takeNumber(number).value_or(0);
    if (!number.empty() || value < least || value > most)
        refuse(field,
               {.cause = Cause::NumberExpected, .text = excerpt(field), .least = least, .expected = most});
    return value;
}

std::string takeJudgeRow(Span &text, int width)
{
    takeWhile(text, isSeparator);
    const Line row(takeUntil(text, U"\n"));
    if (const std::size_t stray = row.cells.find_first_not_of(U"01"); stray != Span::npos) {
        const Span place = row.placeOf(static_cast<int>(stray));
        refuse(place, {.cause = Cause::StraySymbol, .text = excerpt(place), .symbols = U"01"});
    }
    row.checkWidth(width);
    return {row.cells.begin(), row.cells.end()};
}

std::vector<Board> judgeTablesIn(Span text)
{
    if (isBlank(text))
        refuse({}, {Cause::NoBoard});
    const int count = takeJudgeNumber(text, 1, mostTables);
    std::vector<Board> tables;
    const auto rest = [&]() -> Span & {
        if (isBlank(text))
            refuse(text.substr(text.size()),
                   {.cause = Cause::EndsEarly, .found = static_cast<int>(tables.size()), .expected = count});
        return text;
    };
    const auto takeSide = [&] {
        return takeJudgeNumber(rest(), Rules{Rule::Trio}.minSide(), longestTableSide);
    };
    for (int cells = 0; std::ssize(tables) < count;) {
        const Size size{takeSide(), takeSide()};
        cells += size.cellCount();
        if (cells > mostCells)
            refuse(text, {.cause = Cause::TooManyCells, .expected = mostCells});
        std::vector<std::string> rows(size.rows);
        for (std::string &row : rows)
            row = takeJudgeRow(rest(), size.columns);
        tables.push_back(Board::fromRows(rows));
    }
    if (!isBlank(text))
        refuse(takeField(text), {Cause::TextAfterEnd});
    return tables;
}

} // namespace
} // namespace text

ReadResult<std::vector<Board>> readJudgeTables(std::u32string_view text)
{
    return text::readText<std::vector<Board>>(text, text::judgeTablesIn);
}

std::string writeJudgePlan(Size size, std::span<const Move> moves)
{
    std::string lines = std::to_string(moves.size()) + '\n';
    const Puzzle table{{Rule::Trio}, Goal::Off, Board(size)};
    for (const Move move : moves) {
        for (const int number : numbersOf(table.layout().nameOf(move)))
            lines += std::to_string(number) + ' ';
        lines.back() = '\n';
    }
    return lines;
}

} // namespace flipwise
