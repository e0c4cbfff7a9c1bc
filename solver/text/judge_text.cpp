#include "solver/text/judge_text.h"

#include "solver/model/move_numbers.h"
#include "solver/text/line.h"

namespace flipwise {

namespace text {
namespace {

constexpr int mostTables = 5000;
constexpr int longestTableSide = 100;
constexpr int mostCells = 20'000;

class JudgeReader
{
public:
    explicit JudgeReader(Span text) : m_source(text), m_rest(m_source.all()) {}

    ReadResult<std::vector<Board>> read()
    {
        if (isAtEnd())
            return tl::unexpected(ReadError{Cause::NoBoard});
        const ReadResult<int> count = readNumber(1, mostTables);
        if (!count)
            return tl::unexpected(count.error());
        m_count = *count;
        while (std::ssize(m_tables) < m_count) {
            ReadResult<Board> table = readSize().and_then([this](Size size) { return readTable(size); });
            if (!table)
                return tl::unexpected(table.error());
            m_tables.push_back(std::move(*table));
        }
        if (!isAtEnd())
            return m_source.refuse(m_rest, {Cause::TextAfterEnd});
        return std::move(m_tables);
    }

private:
    bool isAtEnd()
    {
        takeWhile(m_rest, isSeparator);
        return m_rest.empty();
    }

    tl::unexpected<ReadError> endsEarly() const
    {
        return m_source.refuse(
            m_rest,
            {.cause = Cause::EndsEarly, .found = static_cast<int>(m_tables.size()), .expected = m_count});
    }

    ReadResult<int> readNumber(int least, int most)
    {
        if (isAtEnd())
            return endsEarly();
        const Span field = takeField(m_rest);
        Span digits = field;
        const std::optional<int> number = takeNumber(digits);
        if (!digits.empty() || number < least || number > most)
            return m_source.refuse(
                field,
                {.cause = Cause::NumberExpected, .text = excerpt(field), .least = least, .expected = most});
        return *number;
    }

    ReadResult<Size> readSize()
    {
        const auto readSide = [this] { return readNumber(Rules{Rule::Trio}.minSide(), longestTableSide); };
        return readSide().and_then(
            [&](int rows) { return readSide().map([rows](int columns) { return Size{rows, columns}; }); });
    }

    ReadResult<Board> readTable(Size size)
    {
        m_cellCount += size.cellCount();
        if (m_cellCount > mostCells)
            return m_source.refuse(m_rest, {.cause = Cause::TooManyCells, .expected = mostCells});

        Board table(size);
        for (int row = 0; row < size.rows; ++row) {
            if (isAtEnd())
                return endsEarly();
            const Line line(takeWhile(m_rest, [](char32_t c) { return c != '\n'; }));
            if (const std::size_t stray = line.cells.find_first_not_of(U"01"); stray != Span::npos) {
                const Span place = line.placeOf(static_cast<int>(stray));
                return m_source.refuse(
                    place, {.cause = Cause::StraySymbol, .text = excerpt(place), .symbols = {U"0", U"1"}});
            }
            if (line.width() != size.columns)
                return m_source.refuse(
                    line.placeOf(size.columns),
                    {.cause = Cause::RowLength, .found = line.width(), .expected = size.columns});
            for (int column = 0; column < size.columns; ++column)
                table.setLit({row, column}, line.cells[column] == '1');
        }
        return table;
    }

    Source m_source;
    Span m_rest;
    std::vector<Board> m_tables;
    int m_count = 0;
    int m_cellCount = 0;
};

} // namespace
} // namespace text

ReadResult<std::vector<Board>> readJudgeTables(std::u32string_view text)
{
    return text::JudgeReader(text).read();
}

std::string writeJudgePlan(Size size, std::span<const Move> moves)
{
    std::string lines = std::to_string(moves.size()) + '\n';
    const Puzzle table{{Rule::Trio}, Goal::Off, Board(size)};
    for (const Move move : moves) {
        for (const int number : numbersOf(table, move))
            lines += std::to_string(number) + ' ';
        lines.back() = '\n';
    }
    return lines;
}

} // namespace flipwise
