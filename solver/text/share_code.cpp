// A share code is "FW1-", "FW2-" or "FW3-" and then bits, five to a character in Crockford's base 32. They
// are laid out in docs/dev/reader.md.

#include "solver/text/reader.h"

#include <bit>

namespace flipwise {

namespace {

using Bits = std::vector<bool>;

constexpr int newestVersion = 3;
constexpr text::Span alphabet = U"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int characterBits = 5;
constexpr int byteBits = 8;
constexpr int sideBits = 10;
constexpr int shapeSideBits = 5;
constexpr int checkBits = 30;
static_assert(maxSide <= 1 << sideBits && maxShapeSide <= 1 << shapeSideBits);

/// Writes values as bits, or reads them back, so that the layout is stated once for both.
class Coder
{
public:
    /// Until this is called, it writes.
    void startReading() { m_position = 0; }

    const Bits &bits() const { return m_bits; }
    /// Whether reading so many more bits would pass the end.
    bool lacks(std::size_t count) const { return m_position && *m_position + count > m_bits.size(); }

    /// Returns the value that was written or read. Past the end come zeros.
    template <typename Value>
    Value field(Value value, int count)
    {
        int read = 0;
        while (count-- > 0) {
            if (!m_position)
                m_bits.push_back(((static_cast<unsigned>(value) >> count) & 1U) != 0);
            else
                read = read * 2 + int{!lacks(1) && m_bits[(*m_position)++]};
        }
        return m_position ? static_cast<Value>(read) : value;
    }

    /// Only as many cells as there are bits left, as a damaged size may be vast.
    Size size(Size size, int count)
    {
        const Size coded{field(size.rows - 1, count) + 1, field(size.columns - 1, count) + 1};
        return lacks(coded.cellCount()) ? Size{1, 1} : coded;
    }

    /// Each state plus `offset`, which makes room for holes.
    Board cells(const Board &board, Size size, int count, int offset = 0)
    {
        return drawBoard(size, [&](Cell cell) {
            return field(m_position ? 0 : board.state(cell) + offset, count) - offset;
        });
    }

private:
    Bits m_bits;
    std::optional<std::size_t> m_position;
};

int bitsFor(int highest)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(highest)));
}

/// So many cells by their indices, from FW3 on each with its step.
Wiring codeWiring(Coder &coder, const Wiring &wiring, int length, Size size, int version)
{
    const int count = bitsFor(size.cellCount() + 1);
    Wiring coded;
    for (int index = 0; index < length && !coder.lacks(count); ++index) {
        const Flip flip = index < std::ssize(wiring) ? wiring[index] : Flip();
        const Cell cell = size.cellAt(coder.field(size.indexOf(flip.cell), count));
        const int step = version > 2 ? coder.field(flip.step + maxWrittenStep, byteBits) - maxWrittenStep : 1;
        coded.push_back({cell, std::min(step, maxWrittenStep)});
    }
    std::ranges::sort(coded);
    return coded;
}

/// For each cell, 0 if it has no entry or else one more than the number of its links, and then those.
Links codeLinks(Coder &coder, const Links &links, Size size, int version)
{
    const int count = bitsFor(size.cellCount() + 1);
    LinkMap coded;
    for (int tap = 0; tap < size.cellCount() && !coder.lacks(count); ++tap) {
        const auto entry = links->find(size.cellAt(tap));
        const bool isKnown = entry != links->end();
        const Wiring wiring = isKnown ? entry->second : Wiring();
        if (const int length = coder.field(isKnown ? static_cast<int>(wiring.size()) + 1 : 0, count);
            length > 0)
            coded[size.cellAt(tap)] = codeWiring(coder, wiring, length - 1, size, version);
    }
    return coded;
}

/// Their number, and for each its name and its lamps. A usual name takes one bit, and any other ends in a 0.
Switches codeSwitches(Coder &coder, std::vector<Switch> switches, Size size)
{
    switches.resize(coder.field(switches.size(), byteBits));
    for (int index = 0; Switch & each : switches) {
        std::string name = usualSwitchName(index++);
        if (coder.field(each.name != name, 1)) {
            name.clear();
            while (const char byte =
                       coder.field(each.name[std::min(name.size(), each.name.size())], byteBits))
                name += byte;
        }
        const int length = coder.field(static_cast<int>(each.flips.size()), bitsFor(size.cellCount() + 1));
        each = {name, codeWiring(coder, each.flips, length, size, newestVersion)};
    }
    return switches;
}

void codePuzzle(Coder &coder, Puzzle &puzzle, int version)
{
    Rules &rules = puzzle.rules;
    const bool isFamily = version > 1;
    rules.rule = allRules.at(coder.field(static_cast<std::size_t>(rules.rule), version) % allRules.size());
    puzzle.goal = coder.field(puzzle.goal, isFamily ? 2 : 1);
    const Size size = coder.size(puzzle.size(), sideBits);
    rules.states = coder.field(rules.states - 2, isFamily ? 3 : 0) + 2;
    const auto flag = [&](bool isSet) { return isFamily && coder.field(isSet, 1); };
    rules.wrap = flag(rules.wrap);
    const int offset = flag(puzzle.board.hasHoles()) ? 1 : 0;
    const bool hasLocks = flag(!rules.locked.empty());
    const bool hasShape = flag(rules.hasShape());

    if (version > 2)
        rules.tiles = coder.field(rules.tiles, 1);

    const int stateBits = bitsFor(rules.states - 1 + offset);
    puzzle.board = coder.cells(puzzle.board, size, stateBits, offset);
    if (puzzle.goal == Goal::Picture)
        puzzle.picture = coder.cells(puzzle.picture, size, stateBits, offset);
    if (hasLocks) {
        const auto locked =
            cellsWhere(size, [&](Cell cell) { return coder.field(rules.locked.contains(cell), 1); });
        rules.locked = {locked.begin(), locked.end()};
    }
    if (hasShape)
        rules.shape = coder.cells(rules.shape, coder.size(rules.shape.size(), shapeSideBits), 1);
    else if (rules.rule == Rule::Custom)
        rules.links = codeLinks(coder, rules.links, size, version);
    else if (rules.rule == Rule::Switches)
        rules.switches = codeSwitches(coder, *rules.switches, size);
}

/// CRC-30 with CDMA's polynomial. It catches every fault within six neighbouring characters, and all but one
/// in a billion of the rest.
std::uint32_t checksum(const Bits &bits, int version)
{
    constexpr std::uint32_t polynomial = 0x2030B9C7;
    constexpr std::uint32_t mask = (1U << checkBits) - 1;
    std::uint32_t crc = mask - (version - 1);
    for (const bool bit : bits)
        crc = ((crc << 1U) & mask) ^ ((crc >> (checkBits - 1)) != unsigned{bit} ? polynomial : 0);
    return crc;
}

/// Ready to be read.
Coder encode(Puzzle puzzle, int version)
{
    Coder coder;
    codePuzzle(coder, puzzle, version);
    while (coder.bits().size() % characterBits != 0)
        coder.field(0, 1);
    coder.field(checksum(coder.bits(), version), checkBits);
    coder.startReading();
    return coder;
}

/// Either case will do, and so will the letters that look like 0 and 1.
std::optional<int> valueOf(char32_t c)
{
    char32_t plain = text::isLetter(c) ? text::toLower(c) - 'a' + 'A' : c;
    if (text::contains(U"OIL", plain))
        plain = plain == 'O' ? '0' : '1';
    return text::contains(alphabet, plain) ? std::optional(static_cast<int>(alphabet.find(plain)))
                                           : std::nullopt;
}

std::optional<int> takeVersion(text::Span &code)
{
    if (!text::takeOneOf(code, U"Ff") || !text::takeOneOf(code, U"Ww"))
        return std::nullopt;
    const std::optional<int> number = text::takeNumber(code);
    return text::takeOneOf(code, U"-‐‑–") ? number : std::nullopt;
}

} // namespace

int formatVersionOf(const Puzzle &puzzle)
{
    const auto hasStep = [](const LinkMap::value_type &link) {
        return std::ranges::any_of(link.second, [](const Flip &flip) { return flip.step != 1; });
    };
    const Rules &rules = puzzle.rules;
    if (rules.rule == Rule::Switches || rules.tiles != Tiles::Square
        || std::ranges::any_of(*rules.links, hasStep))
        return 3;
    return puzzle.isPlain() && (puzzle.goal == Goal::On || puzzle.goal == Goal::Off) ? 1 : 2;
}

std::string shareCode(const Puzzle &puzzle)
{
    const int version = formatVersionOf(puzzle);
    std::string code = "FW" + std::to_string(version) + '-';
    for (Coder coder = encode(puzzle, version); !coder.lacks(1);)
        code += static_cast<char>(alphabet[coder.field(0, characterBits)]);
    return code;
}

bool text::startsShareCode(Span text)
{
    return takeVersion(text).has_value();
}

ReadResult<Puzzle> text::readShareCode(Span code)
{
    const int version = takeVersion(code).value_or(0);
    if (version > newestVersion)
        return tl::unexpected(ReadError{Cause::NewerShareCode});
    Coder coder;
    for (const char32_t c : code) {
        const std::optional<int> value = valueOf(c);
        if (!value)
            return tl::unexpected(ReadError{Cause::DamagedShareCode});
        coder.field(*value, characterBits);
    }
    coder.startReading();
    Puzzle puzzle;
    codePuzzle(coder, puzzle, version);
    // This checks the length, the padding and the CRC at once.
    if (version < 1 || encode(puzzle, version).bits() != coder.bits())
        return tl::unexpected(ReadError{Cause::DamagedShareCode});
    return puzzle;
}

} // namespace flipwise
