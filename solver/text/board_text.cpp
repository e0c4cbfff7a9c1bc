#include "solver/text/reader.h"

#include <deque>
#include <utility>

namespace flipwise {

namespace text {
namespace {

template <typename Value>
Value valueOrRefuse(Span place, ReadResult<Value> result)
{
    if (!result)
        refuse(place, std::move(result.error()));
    return std::move(*result);
}

std::string toUtf8(Span text)
{
    std::string bytes;
    for (const char32_t c : text) {
        const int more = int{c >= 0x80} + int{c >= 0x800} + int{c >= 0x10000};
        bytes += static_cast<char>(more == 0 ? c : (0xFF80U >> more) | (c >> 6 * more));
        for (int index = more - 1; index >= 0; --index)
            bytes += static_cast<char>(0x80U | ((c >> 6 * index) & 0x3FU));
    }
    return bytes;
}

/// Removes a lamp's number and its step, as in "3" or "3(-1)".
Flip takeFlip(Span &text, const std::vector<Cell> &lamps)
{
    const Span whole = text;
    const std::optional<int> lamp = takeNumber(text);
    if (!lamp)
        refuse(whole, {Cause::BadSwitch});
    if (*lamp < 1 || *lamp > std::ssize(lamps))
        refuse(whole, {.cause = Cause::NoSuchLamp,
                       .text = excerpt(before(whole, text)),
                       .expected = static_cast<int>(lamps.size())});
    Flip flip{lamps[*lamp - 1]};
    if (takeOneOf(text, U"(")) {
        const bool isBack = !takeOneOf(text, U"+") && takeOneOf(text, U"-−");
        const int step = takeNumber(text).value_or(maxWrittenStep + 1);
        if (step > maxWrittenStep || !takeOneOf(text, U")"))
            refuse(whole, {Cause::BadSwitch});
        flip.step = isBack ? -step : step;
    }
    return flip;
}

/// From lines such as "Inner: 1(-1), 3". Each is checked at once, so that a fault has its line.
void readSwitches(const Lines &lines, Puzzle &puzzle)
{
    const std::vector<Cell> lamps = puzzle.board.cells();
    std::vector<Switch> switches;
    for (const Line &line : lines) {
        Span rest = line.text;
        takeWhile(rest, isSeparator);
        Span name = takeUntil(rest, U":");
        name = name.substr(0, name.find_last_not_of(U" \t") + 1);
        if (!contains(line.text, ':') || Notes::isSettingName(name))
            refuse(name, {Cause::BadSwitch});
        Wiring flips;
        while (takeWhile(rest, [](char32_t c) { return contains(U" ,;\t\"", c); }), !rest.empty())
            flips.push_back(takeFlip(rest, lamps));
        std::ranges::sort(flips);
        switches.push_back({toUtf8(excerpt(name)), std::move(flips)});
        puzzle.rules.switches = switches;
        valueOrRefuse(name, PuzzleSettings{.states = maxStates}.applyTo(puzzle));
    }
}

/// A board and its picture have the same settings.
BoardText boardOf(const Block &block, const Block *picture, Rules wiring, const RowPattern &pattern)
{
    block.notes.checkTitles();
    PuzzleSettings settings = block.notes.settings();
    const bool isWired = wiring.rule != Rule::Plus;
    Puzzle puzzle{std::move(wiring), usualGoal(settings.rule.value_or(Rule::Plus)), readGrid(block, pattern)};
    if (picture != nullptr) {
        picture->notes.checkTitles();
        if (picture->notes.settings() != settings || block.notes.board.stated.contains(Notes::Key::Goal))
            refuse(picture->notes.board.pictureName, {Cause::SettingBelow});
        puzzle.goal = Goal::Picture;
        puzzle.picture = readGrid(*picture, pattern);
        settings.goal = block.notes.options().chosen.goal;
    }
    if (!block.switches.empty()) {
        puzzle.rules.rule = Rule::Switches;
        readSwitches(block.switches, puzzle);
    }
    return {valueOrRefuse(block.rows.front().placeOf(0), settings.applyTo(std::move(puzzle))),
            block.notes.board.title, isWired || settings.rule || settings.shape,
            settings.goal || picture != nullptr};
}

/// Marks the lines that have statements, and under the rule for them, the switches below the rows. Returns
/// the most states and the last symbols that are stated, which help to tell the other lines apart.
std::pair<std::optional<int>, std::u32string> markWords(Lines &lines, const ReadOptions &options)
{
    ReadOptions lenient = options;
    lenient.ignoresUnknown = true;
    Notes notes(lenient);
    std::optional<int> states = notes.settings().states;
    std::u32string symbols = notes.symbols().value_or(U"");
    Line::Role previous = Line::Role::Words;
    bool hasRows = false;
    for (Line &line : lines) {
        const bool isCells =
            line.role == Line::Role::Row
            || ((line.isEven() || consistsOf(line.cells, symbols + U'_')) && !contains(line.text, ':'));
        if (hasRows && notes.settings().rule == Rule::Switches && !contains(line.text, '=')
            && (previous == Line::Role::Switch || !isCells)) {
            line.role = Line::Role::Switch;
        } else if (!isCells && !line.isEven() && Notes::hasStatement(line.text)) {
            notes.nextBoard();
            notes.takeLine(line);
            line.role = line.role == Line::Role::Plain ? Line::Role::Words : line.role;
            states = std::max(states, notes.settings().states);
            symbols = notes.symbols().value_or(U"");
            hasRows = false;
        }
        hasRows |= isCells;
        previous = line.role;
    }
    return {states, symbols};
}

/// A picture is the goal of the board above it, or else of the one below.
std::vector<BoardText> readRows(Span text, const ReadOptions &options)
{
    Lines lines = framedLines(text);
    const auto [states, symbols] = markWords(lines, options);
    dropRulers(lines);
    dropLabels(lines, states, symbols);
    RowPattern pattern(lines, states, symbols);
    pattern.alphabet += options.lit.value_or(U"");
    // No line has digits or just two symbols, but the last ones may be rows of more.
    if (pattern.width == 0) {
        const auto isAlike = [&](const Line &line) {
            return line.width() == lines.back().width()
                   && (line.fieldCount == 1 || line.fieldCount == line.width());
        };
        const bool areRows = lines.size() > 1 && std::ranges::all_of(std::span(lines).last(2), isAlike);
        refuse({}, {areRows ? Cause::WhichSymbols : Cause::NoBoard});
    }
    checkBlankLines(text, lines, pattern);
    const std::vector<Block> blocks = cutIntoBlocks(std::move(lines), pattern, options);

    const auto isPicture = [](const Block &block) { return !block.notes.board.pictureName.empty(); };
    std::vector<BoardText> boards;
    for (std::span rest(blocks); !rest.empty(); rest = rest.subspan(1)) {
        const Block *board = &rest.front();
        const Block *picture =
            rest.size() > 1 && isPicture(*board) != isPicture(rest[1]) ? &rest[1] : nullptr;
        rest = rest.subspan(picture != nullptr ? 1 : 0);
        if (isPicture(*board) && picture == nullptr)
            refuse(board->notes.board.pictureName, {Cause::NoBoard});
        boards.push_back(isPicture(*board) ? boardOf(*picture, board, {}, pattern)
                                           : boardOf(*board, picture, {}, pattern));
    }
    return boards;
}

/// A sentence's punctuation and a chat's markup end a code.
bool isInCode(char32_t c)
{
    return c == ',' || (!isSeparator(c) && !contains(U".!?*_<>&", c));
}

/// Empty if there is no code.
Span fromFirstCode(Span text)
{
    const auto isInWord = [](char32_t c) { return isLetter(c) || isDigit(c); };
    while (!text.empty() && !startsShareCode(text) && !startsFlipId(text)
           && !text.starts_with(U"SAVEFILE:")) {
        takeWhile(text, isInWord);
        takeWhile(text, std::not_fn(isInWord));
    }
    return text;
}

/// Reads the code that the text starts with, and removes it. It may be wrapped over lines.
ReadResult<Puzzle> takeCode(Span &text)
{
    const Span whole = text;
    if (whole.starts_with(U"SAVEFILE:"))
        return readFlipSave(std::exchange(text, text.substr(text.size())));
    const auto read = startsShareCode(whole) ? readShareCode : readFlipId;
    const Span word = takeWhile(text, isInCode);
    if (ReadResult<Puzzle> puzzle = read(word.substr(0, word.find_last_not_of(',') + 1)))
        return puzzle;
    text = fromFirstCode(text);
    std::u32string unwrapped;
    std::ranges::copy_if(before(whole, text), std::back_inserter(unwrapped), isInCode);
    return read(unwrapped);
}

/// A code states all of its puzzle, so no title leaves a doubt. Settings beside it are obeyed.
std::vector<BoardText> readCodes(Span text, const ReadOptions &options)
{
    std::vector<BoardText> boards;
    Block block{Notes(options)};
    const auto takeWords = [&](bool maySet) {
        const Span words = before(text, fromFirstCode(text));
        for (const Line &line : splitAt(words, U"\n", Line::Role::Outside)) {
            if (line.looksLikeCells() && !contains(line.text, '='))
                refuse(line.placeOf(0), {Cause::RowOutside});
            if (block.notes.takeLine(line) && !maySet)
                refuse(line.text, {Cause::SettingBelow});
        }
        text = after(text, words);
    };
    while (takeWords(true), !text.empty()) {
        if (boards.size() == maxBoardsInText)
            refuse({}, {.cause = Cause::TooManyBoards, .expected = maxBoardsInText});
        const Span code = text;
        Puzzle puzzle = valueOrRefuse(code, takeCode(text));
        if (fromFirstCode(text).empty())
            takeWords(boards.empty());
        checkSize(puzzle.size(), code, block);
        boards.push_back({valueOrRefuse(code, block.notes.settings().applyTo(std::move(puzzle)))});
        block.notes.nextBoard();
    }
    return boards;
}

std::string joinedRows(const Board &board, char separator)
{
    std::string joined;
    for (const std::string &row : board.toRows())
        joined += row + separator;
    joined.pop_back();
    return joined;
}

} // namespace
} // namespace text

PuzzleSettings PuzzleSettings::over(const PuzzleSettings &weaker) const
{
    const auto either = [](const auto &first, const auto &second) { return first ? first : second; };
    const bool replacesRule = shape || (rule && rule != Rule::Custom);
    return {replacesRule ? rule : either(rule, weaker.rule),
            either(goal, weaker.goal),
            either(states, weaker.states),
            either(wrap, weaker.wrap),
            replacesRule ? shape : weaker.shape,
            either(tiles, weaker.tiles)};
}

ReadResult<Puzzle> PuzzleSettings::applyTo(Puzzle puzzle) const
{
    Rules &rules = puzzle.rules;
    if (rule == Rule::Custom && rules.rule != Rule::Custom && !shape)
        return tl::unexpected(ReadError{ReadError::Cause::NoShape});
    if (shape || (rule && rule != rules.rule)) {
        rules.rule = rule.value_or(Rule::Custom);
        rules.shape = shape.value_or(Board());
        rules.links = {};
        rules.switches = {};
    }
    rules.states = states.value_or(rules.states);
    rules.wrap = wrap.value_or(rules.wrap);
    rules.tiles = tiles.value_or(rules.tiles);
    if (goal) {
        puzzle.goal = *goal;
        puzzle.picture = {};
    }
    if (const std::optional<Flaw> flaw = flawOf(puzzle))
        return tl::unexpected(
            ReadError{.cause = ReadError::Cause::Flawed, .flaw = *flaw, .puzzle = std::move(puzzle)});
    return puzzle;
}

Boards readBoards(std::u32string_view text, const ReadOptions &options)
{
    return text::readText<std::vector<BoardText>>(text, [&](text::Span plain) {
        return text::fromFirstCode(plain).empty() ? text::readRows(plain, options)
                                                  : text::readCodes(plain, options);
    });
}

ReadResult<BoardText> readParts(const BoardParts &parts, const ReadOptions &options)
try {
    using namespace text;
    std::deque<std::u32string> texts;
    const auto plain = [&texts](Span text) { return Span(texts.emplace_back(plainText(text))); };
    Notes notes(options);
    for (const auto &[name, value] : parts.settings)
        notes.takeSetting(plain(name), plain(value));
    // Only a choice of the user's takes the wiring away.
    const PuzzleSettings settings = notes.settings();
    const bool isReplaced = settings.shape || settings.rule.value_or(parts.wiring.rule) != parts.wiring.rule;
    if (parts.wiring.rule != Rule::Plus && isReplaced && !options.chosen.rule && !options.chosen.shape)
        refuse({}, {.cause = Cause::Flawed, .flaw = {Flaw::Cause::NotCustom}});
    if (!parts.isFlat && notes.board.size.rows == 0)
        notes.board.size.rows = static_cast<int>(parts.rows.size());

    const auto blockOf = [&](const std::vector<std::u32string> &rows) {
        Block block{notes};
        for (const std::u32string &row : rows) {
            if (block.rows.emplace_back(plain(row), Line::Role::Row).cells.empty())
                refuse({}, {Cause::EmptyCell});
        }
        if (Lines within = parts.isFlat ? splitAt(block.rows.front().text, U"\n/|") : Lines();
            !within.empty())
            block.rows = std::move(within);
        return block;
    };
    const Block block = blockOf(parts.rows);
    const auto picture = parts.picture.empty() ? std::nullopt : std::optional(blockOf(parts.picture));
    Lines all = picture ? picture->rows : Lines();
    all.insert(all.end(), block.rows.begin(), block.rows.end());
    // In JSON, '_' is always a hole.
    const RowPattern pattern(all, settings.states.value_or(2), notes.symbols().value_or(U""));
    return boardOf(block, picture ? &*picture : nullptr, parts.wiring, pattern);
} catch (text::Refusal &refusal) {
    return tl::unexpected(std::move(refusal.error));
}

std::optional<Board> shapeFromText(std::u32string_view rows)
{
    const text::Lines lines = text::splitAt(rows, U"/");
    std::vector<std::string> bits;
    for (const text::Line &line : lines) {
        if (!text::consistsOf(line.text, U"01") || line.width() != lines.front().width())
            return std::nullopt;
        bits.emplace_back(line.cells.begin(), line.cells.end());
    }
    return bits.empty() ? std::nullopt : std::optional(Board::fromRows(bits));
}

bool fitsInRows(const Puzzle &puzzle)
{
    const auto hasPlainName = [](const Switch &each) {
        const std::u32string name(each.name.begin(), each.name.end());
        const auto isPlain = [](char32_t c) { return text::isLetter(c) || text::isDigit(c) || c == ' '; };
        return std::ranges::all_of(name, isPlain) && text::isLetter(name.front()) && name.back() != ' '
               && name == text::excerpt(name) && !text::Notes::isSettingName(name)
               && text::fromFirstCode(name + U':').empty();
    };
    return puzzle.rules.locked.empty() && !puzzle.rules.hasLinks() && puzzle.goal != Goal::Picture
           && std::ranges::all_of(*puzzle.rules.switches, hasPlainName);
}

std::string writeRows(const Puzzle &puzzle, std::string_view remark)
{
    const Rules &rules = puzzle.rules;
    std::string lines = "Flipwise rule=";
    lines.append(keyword(rules.rule)).append(" goal=").append(keyword(puzzle.goal));
    // Where the states are given, '_' is a hole even beside only one digit.
    if (rules.states != 2 || puzzle.board.hasHoles())
        lines += " states=" + std::to_string(rules.states);
    if (rules.wrap)
        lines += " wrap=true";
    if (rules.hasShape())
        lines += " shape=" + text::joinedRows(rules.shape, '/');
    if (rules.tiles != Tiles::Square)
        lines.append(" tiles=").append(keyword(rules.tiles));
    lines.append(remark.empty() ? "" : " ").append(remark);
    lines += '\n' + text::joinedRows(puzzle.board, '\n') + '\n';
    const std::vector<Cell> lamps = rules.switches->empty() ? std::vector<Cell>() : puzzle.board.cells();
    for (const Switch &each : *rules.switches) {
        lines += each.name + ':';
        for (const Flip &flip : each.flips)
            lines += ' ' + std::to_string(std::ranges::lower_bound(lamps, flip.cell) - lamps.begin() + 1)
                     + (flip.step == 1 ? "" : '(' + std::to_string(flip.step) + ')');
        lines += '\n';
    }
    return lines;
}

} // namespace flipwise
