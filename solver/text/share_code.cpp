// A share code is "FW1-" and then bits, five to a character in Crockford's base 32: the rule (1), the goal
// (1), rows - 1 (10), columns - 1 (10), the cells in reading order, zeros up to a whole character, and a CRC
// of all those bits (30).

#include "solver/text/codes.h"

#include <algorithm>
#include <span>

namespace flipwise {

namespace {

using Bits = std::vector<std::uint8_t>;

constexpr int version = 1;
constexpr text::Span alphabet = U"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int characterBits = 5;
constexpr int sideBits = 10;
constexpr int headerBits = 2 + 2 * sideBits;
constexpr int checkBits = 30;
static_assert(maxSide <= 1 << sideBits);

void append(Bits &bits, std::size_t value, int count)
{
    while (count-- > 0)
        bits.push_back((value >> count) & 1U);
}

int take(std::span<const std::uint8_t> &bits, int count)
{
    int value = 0;
    for (const std::uint8_t bit : bits.first(count))
        value = value * 2 + bit;
    bits = bits.subspan(count);
    return value;
}

/// CRC-30 with CDMA's polynomial. It catches every fault within six neighbouring characters, and all but one
/// in a billion of the rest.
std::uint32_t checksum(const Bits &bits)
{
    constexpr std::uint32_t polynomial = 0x2030B9C7;
    constexpr std::uint32_t mask = (1U << checkBits) - 1;
    std::uint32_t crc = mask;
    for (const std::uint8_t bit : bits)
        crc = ((crc << 1U) & mask) ^ ((crc >> (checkBits - 1)) != bit ? polynomial : 0);
    return crc;
}

Bits encode(const Puzzle &puzzle)
{
    const Size size = puzzle.size();
    Bits bits{puzzle.rule() == Rule::Trio, puzzle.goal == Goal::Off};
    append(bits, size.rows - 1, sideBits);
    append(bits, size.columns - 1, sideBits);
    for (int index = 0; index < size.cellCount(); ++index)
        bits.push_back(puzzle.board.isLit(size.cellAt(index)));
    while (bits.size() % characterBits != 0)
        bits.push_back(0);
    append(bits, checksum(bits), checkBits);
    return bits;
}

/// Either case will do, and so will the letters that look like 0 and 1.
std::optional<Bits> bitsOf(text::Span characters)
{
    Bits bits;
    for (const char32_t c : characters) {
        char32_t plain = text::isLetter(c) ? text::toLower(c) - 'a' + 'A' : c;
        if (text::contains(U"OIL", plain))
            plain = plain == 'O' ? '0' : '1';
        const std::size_t value = alphabet.find(plain);
        if (value == text::Span::npos)
            return std::nullopt;
        append(bits, value, characterBits);
    }
    return bits;
}

std::optional<Puzzle> decode(const Bits &bits)
{
    if (bits.size() < headerBits)
        return std::nullopt;
    std::span rest(bits);
    const Rule rule = take(rest, 1) != 0 ? Rule::Trio : Rule::Plus;
    const Goal goal = take(rest, 1) != 0 ? Goal::Off : Goal::On;
    const Size size{take(rest, sideBits) + 1, take(rest, sideBits) + 1};
    if (std::ssize(rest) < size.cellCount())
        return std::nullopt;

    Puzzle puzzle{{rule}, goal, Board(size)};
    for (int index = 0; index < size.cellCount(); ++index)
        puzzle.board.setLit(size.cellAt(index), rest[index] != 0);
    // This checks the length, the padding and the CRC at once.
    return encode(puzzle) == bits ? std::optional(std::move(puzzle)) : std::nullopt;
}

std::optional<int> takeVersion(text::Span &code)
{
    if (!text::takeOneOf(code, U"Ff") || !text::takeOneOf(code, U"Ww"))
        return std::nullopt;
    const std::optional<int> number = text::takeNumber(code);
    return text::takeOneOf(code, U"-‐‑–") ? number : std::nullopt;
}

} // namespace

std::string shareCode(const Puzzle &puzzle)
{
    std::string code = "FW" + std::to_string(version) + '-';
    const Bits bits = encode(puzzle);
    for (std::span rest(bits); !rest.empty();)
        code += static_cast<char>(alphabet[take(rest, characterBits)]);
    return code;
}

bool text::startsShareCode(Span text)
{
    return takeVersion(text).has_value();
}

ReadResult<BoardText> text::readShareCode(Span code, int longestSide)
{
    const std::optional<int> codeVersion = takeVersion(code);
    if (codeVersion > version)
        return tl::unexpected(ReadError{Cause::NewerShareCode});
    const std::optional<Bits> bits = codeVersion == version ? bitsOf(code) : std::nullopt;
    std::optional<Puzzle> puzzle = bits ? decode(*bits) : std::nullopt;
    if (!puzzle)
        return tl::unexpected(ReadError{Cause::DamagedShareCode});
    if (std::max(puzzle->board.rows(), puzzle->board.columns()) > longestSide)
        return tl::unexpected(ReadError{.cause = Cause::TooLarge, .expected = longestSide});
    return BoardText{std::move(puzzle->board), puzzle->rule(), puzzle->goal};
}

} // namespace flipwise
