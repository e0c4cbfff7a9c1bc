// Every name and value that the reader knows is in the lists below. They are compared without case, spaces,
// hyphens and underscores. No meaning is taken from any other words: those can only raise a doubt.

#include "solver/text/reader.h"

#include <utility>

namespace flipwise::text {

namespace {

using Key = Notes::Key;

struct KeyWords
{
    Key key;
    Span names;
    /// A title with one of these, or with a name, may mean the setting.
    Span hints;
    std::string_view example;
};

constexpr std::array<KeyWords, 11> keyWords{{
    {Key::Rule, U"rule variant neighborhood neighbourhood neighbors neighbours",
     U"rules trio lines switches knight regel regla 规则", "rule=plus, rule=trio, rule=lines, rule=switches"},
    {Key::Goal, U"goal target objective aim", U"off unlit alike same all every ziel objetivo 目标",
     "goal=on, goal=off, goal=same"},
    {Key::States, U"states colors colours modulus modulo mod numstates numcolors nstates ncolors",
     U"state color colour zustände farben estados colores 状态", "states=2 … states=9"},
    {Key::Wrap, U"wrap wraps wrapping wraparound torus toroidal cyclic circular periodic",
     U"wrapped joined ring cylinder toro", "wrap=true, wrap=false"},
    {Key::Shape, U"shape kernel stencil", U"diagonal diagonals diagonally", "shape=111/101/111"},
    {Key::Tiles, U"tiles tiling", U"hex hexagon hexagons hexagonal", "tiles=square, tiles=hex"},
    {Key::Symbols, U"symbols", U"legend inverted", "symbols=10, symbols=RGB"},
    {Key::Size, U"size gridsize boardsize", U"reshape", "size=4x5"},
    {Key::Rows, U"rows height", {}, "rows=4"},
    {Key::Columns, U"columns cols width", {}, "columns=5"},
    {Key::Wiring, U"locked locks holes taps", U"lock hole buttons wiring toggles adjacency mask walls",
     R"(JSON: {"board":["1_1"],"locked":[[1,1]]})"},
}};

template <typename Value, std::size_t Count>
using Vocabulary = std::array<std::pair<Span, Value>, Count>;

constexpr Vocabulary<Goal, 3> goalWords{
    {{U"on lit allon alllit alllightson lightall lightthemall turnallon turnthemallon", Goal::On},
     {U"off out dark unlit clear 0 alloff allout alldark allzeros lightsout alllightsoff alllightsout "
      U"turnalloff "
      U"turnthemalloff turneverylightoff",
      Goal::Off},
     {U"same alike equal allsame allthesame allalike allequal makethemallalike", Goal::Same}}};
constexpr Vocabulary<bool, 2> truthWords{
    {{U"true yes on 1 wahr verdadero", true}, {U"false no off 0 none null falsch falso", false}}};
constexpr Vocabulary<bool, 2> legendWords{{{U"on lit light", true}, {U"off out dark unlit hole", false}}};

constexpr Span titleNames = U"title name";
/// These leave the puzzle as it is.
constexpr Span harmlessNames =
    U"par seed bestfound atleast lowerbound best moves solution score time date day daily author source id "
    U"level "
    U"stage puzzle number grade difficulty version comment note description sure sep encoding n m";
/// Of a literal that is the board. They would raise a doubt otherwise.
constexpr Span boardNames = U"state initialstate startstate boardstate rows tiles";

std::u32string folded(Span text)
{
    std::u32string word(text);
    std::erase_if(word, [](char32_t c) { return contains(U" -_", c); });
    return word;
}

template <typename Value, std::size_t Count>
std::optional<Value> meaningOf(Span value, const Vocabulary<Value, Count> &vocabulary)
{
    const std::u32string word = folded(value);
    const auto found =
        std::ranges::find_if(vocabulary, [&](const auto &row) { return isAmong(word, row.first); });
    return found == vocabulary.end() ? std::nullopt : std::optional(found->second);
}

auto keywordIn(Span value, const auto &values)
{
    std::string word;
    std::ranges::transform(value, std::back_inserter(word),
                           [](char32_t c) { return isLetter(c) ? static_cast<char>(toLower(c)) : '?'; });
    return fromKeyword(values, word);
}

/// Whether a legend such as "# = on" calls its symbol lit.
std::optional<bool> legendOf(Span symbol, Span value)
{
    return symbol.size() == 1 ? meaningOf(value, legendWords) : std::nullopt;
}

std::optional<Key> keyNamed(Span name)
{
    const std::u32string word = folded(name);
    const auto *found =
        std::ranges::find_if(keyWords, [&](const auto &row) { return isAmong(word, row.names); });
    return found == keyWords.end() ? std::nullopt : std::optional(found->key);
}

[[noreturn]] void refuseWord(Cause cause, Span word, Key key)
{
    refuse(word, {.cause = cause,
                  .text = excerpt(word),
                  .example = std::ranges::find(keyWords, key, &KeyWords::key)->example});
}

/// Without separators and the marks of comments, emphasis and sentences. One alone may be a cell's symbol.
Span trimmed(Span text)
{
    const auto isPadding = [&](char32_t c) {
        return isSeparator(c) || (contains(U"#%*.!-<>\uFFFD", c) && text.size() > 1);
    };
    while (!text.empty() && isSeparator(text.back()))
        text.remove_suffix(1);
    while (!text.empty() && isPadding(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isPadding(text.back()))
        text.remove_suffix(1);
    return text;
}

Span lastWord(Span text)
{
    text = text.substr(0, text.find_last_not_of(U' ') + 1);
    return text.substr(text.rfind(' ') + 1);
}

/// Removes the text up to the end of a sentence or a field, or a link, whose signs say nothing of the puzzle.
Span takeClause(Span &line)
{
    const Span field = line.substr(0, line.find_first_of(delimiters));
    std::size_t end = 1;
    while ((end = field.find(U". ", end)) != Span::npos && field[end - 1] == ' ')
        ++end;
    const Span clause = field.substr(0, std::min(end, field.find(U"://")));
    line = after(line, clause);
    takeUntil(line, line.starts_with(':') ? Span(U" ") : line.substr(0, 1));
    return clause;
}

/// Adds each size in the words that is written with a sign, as in "My 4 x 5 puzzle".
void findSizes(Span words, std::vector<Span> &sizes)
{
    const auto isSpace = [](char32_t c) { return c == ' '; };
    while (takeWhile(words, std::not_fn(isDigit)), !words.empty()) {
        const Span whole = words;
        takeNumber(words);
        takeWhile(words, isSpace);
        if (!takeOneOf(words, U"xX×"))
            continue;
        takeWhile(words, isSpace);
        takeNumber(words);
        if (const auto size = sizeIn(before(whole, words)); size && size->longerSide() <= maxSide)
            sizes.push_back(before(whole, words));
    }
}

std::optional<int> wholeNumber(Span text)
{
    const std::optional<int> number = takeNumber(text);
    return consistsOf(text, U".0") && !text.starts_with('0') ? number : std::nullopt;
}

} // namespace

/// A name and its value, or without a sign, mere prose in `value`.
struct Notes::Statement
{
    Span name;
    Span value;
    char32_t sign = 0;
};

std::vector<Notes::Statement> Notes::statementsOf(Span line)
{
    constexpr std::size_t mostStatements = 10'000;
    std::vector<Statement> found;
    const auto add = [&found](const Statement &statement) {
        if (!statement.name.empty() || !statement.value.empty())
            found.push_back(statement);
        if (found.size() > mostStatements)
            refuse({}, {Cause::NoBoard});
    };
    while (!line.empty()) {
        const Span clause = takeClause(line);
        const Span bare = trimmed(clause);
        if (found.empty() && keyNamed(bare) && !isBlank(line) && Line(line).fieldCount <= 3
            && !containsAny(line, U"=:"))
            return {{bare, trimmed(line), '='}};
        Span piece = clause.substr(0, clause.find_first_of(U"=:"));
        Statement open;
        for (Span rest = after(clause, piece); !rest.empty();) {
            const char32_t sign = rest.front();
            // Before a colon, as in "Old goal: on", all words count.
            const Span name = sign == ':' && open.sign == 0 ? piece : lastWord(piece);
            open.value = trimmed(before(piece, name));
            add(std::exchange(open, {name, {}, sign}));
            takeWhile(rest, [](char32_t c) { return c == '=' || c == ':' || c == '\t'; });
            piece = rest.substr(0, rest.find_first_of(U"=:"));
            rest = after(rest, piece);
        }
        // A spreadsheet may have "Goal:" in one field, and its value in the next.
        if (open.sign != 0 && isBlank(piece) && !containsAny(line, U"=:"))
            piece = std::exchange(line, {});
        open.value = isAmong(trimmed(open.name), U"symbols") ? piece : trimmed(piece);
        add(open);
    }
    return found;
}

bool Notes::isSettingName(Span name)
{
    return keyNamed(name).has_value();
}

bool Notes::hasStatement(Span line)
{
    return std::ranges::any_of(statementsOf(line), [](const Statement &statement) {
        const Span name = trimmed(statement.name);
        return keyNamed(name) || isAmong(folded(name), harmlessNames) || isAmong(name, titleNames)
               || legendOf(name, statement.value)
               || (statement.sign == '=' && std::ranges::any_of(name, isLetter));
    });
}

bool Notes::takeLine(const Line &line)
{
    // Flipwise's own header states all settings.
    if (line.text.starts_with(ownHeader)) {
        m_stated = {.wrap = false};
        m_symbols.reset();
        m_isUnderOwnHeader = true;
        board.stated.clear();
    }
    board.namesPositions |= isAmong(line.cells, U"rowcol rowcolumn");
    Span rest = line.text;
    if (isAmong(trimmed(takeUntil(rest, U"=:")), titleNames) && !isBlank(rest) && !contains(rest, '=')) {
        board.title = excerpt(trimmed(rest));
        return false;
    }
    std::optional<Statement> setting;
    for (const Statement &statement : statementsOf(line.text)) {
        // As in "Goal: all on, except the corners".
        if (setting && statement.sign == 0)
            refuseWord(Cause::BadSetting, trimmed(setting->name), *keyNamed(trimmed(setting->name)));
        if (take(statement, line.role == Line::Role::Outside))
            setting = statement;
    }
    // Code has no title, and nor do the names of columns make one.
    if (line.role == Line::Role::Outside && contains(line.text, '='))
        board.title.clear();
    Span title = line.text.substr(0, line.text.find_last_not_of(U" \t,;\":\uFFFD\u200C") + 1);
    takeWhile(title, [](char32_t c) { return contains(U" \t,;\"#%/\u200C", c); });
    if (board.title.empty() && !setting && !containsAny(title, U"=`;\t|")
        && std::ranges::count(title, U',') < 2)
        board.title = excerpt(title);
    return setting.has_value();
}

void Notes::takeSetting(Span name, Span value)
{
    // An empty value says nothing, but its name must still be known.
    if (!value.empty() || !(keyNamed(name) || isAmong(name, titleNames)))
        take({name, value.empty() ? U"?" : value, '='}, false);
}

/// Returns whether it is a setting.
bool Notes::take(const Statement &statement, bool isCode)
{
    // The brackets in "int board[4][5] =" state a size.
    const Span name = trimmed(statement.name.substr(0, statement.name.find('[', 1)));
    if (const Span sides = after(statement.name, name);
        statement.sign == '=' && sides.starts_with('[') && Line(sides).fieldCount == 2 && sizeIn(sides))
        set(Key::Size, name, sides);
    const Span value = statement.value;
    const std::optional<Key> key = keyNamed(name);
    if (value.empty() && isAmong(folded(name), boardNames))
        return false;
    if (key == Key::Goal && value.empty()) {
        board.pictureName = name;
        return false;
    }
    if (key) {
        if (!set(*key, name, value) && !isSettled(*key, m_options->chosen))
            refuseWord(Cause::BadSetting, name, *key);
        return true;
    }
    if (isAmong(name, titleNames)) {
        board.title = excerpt(value);
        return false;
    }
    if (const std::optional<bool> isLit = legendOf(name, value)) {
        if (containsAny(name, U"0.-_") == *isLit)
            board.doubts.emplace(Key::Symbols, name);
        return false;
    }
    if (isAmong(name, U"author source id"))
        return false;
    // A title such as "Mood: calm" has words, and a setting a number or a truth.
    const bool isData =
        (Line(value).isDigits() && !contains(value, '/')) || meaningOf(value, truthWords).has_value();
    const bool isSetting = (statement.sign == '=' && !isCode) || (isData && !containsAny(name, digits));
    if (!name.empty() && !value.empty() && isSetting && !isAmong(folded(name), harmlessNames)
        && !m_options->ignoresUnknown)
        refuse(name, {.cause = Cause::UnknownName, .text = excerpt(name)});
    takeProse(name);
    takeProse(value);
    return false;
}

/// Returns whether the value is understood.
bool Notes::set(Key key, Span name, Span value)
{
    const auto store = [&](auto &setting, const auto &meaning) {
        if (!meaning)
            return false;
        const auto &stated = *meaning;
        if (!board.stated.insert(key).second && setting != stated)
            refuse(name, {.cause = Cause::StatedTwice, .text = excerpt(name)});
        setting = stated;
        return true;
    };
    switch (key) {
    case Key::Rule:
        if (!board.stated.contains(Key::Shape))
            m_stated.shape.reset();
        return store(m_stated.rule, keywordIn(value, allRules));
    case Key::Goal:
        return store(m_stated.goal, meaningOf(value, goalWords));
    case Key::States:
        return store(m_stated.states, wholeNumber(value));
    case Key::Wrap:
        return store(m_stated.wrap, meaningOf(value, truthWords));
    case Key::Shape:
        if (!board.stated.contains(Key::Rule))
            m_stated.rule.reset();
        return store(m_stated.shape, shapeFromText(value));
    case Key::Tiles:
        return store(m_stated.tiles, keywordIn(value, allTiles));
    case Key::Symbols:
        return store(m_symbols, std::optional(std::u32string(value)));
    case Key::Size:
        board.sizePlace = name;
        return store(board.size, sizeIn(value));
    case Key::Rows:
        board.sizePlace = name;
        return store(board.size.rows, wholeNumber(value));
    case Key::Columns:
        board.sizePlace = name;
        return store(board.size.columns, wholeNumber(value));
    case Key::Wiring:
        break;
    }
    return meaningOf(value, truthWords) == false;
}

void Notes::takeProse(Span prose)
{
    findSizes(prose, board.titleSizes);
    const auto isInWord = [](char32_t c) {
        return isLetter(c) || (c >= U'À' && c != U'×' && !isSeparator(c));
    };
    while (takeWhile(prose, std::not_fn(isInWord)), !prose.empty()) {
        // A capital begins a new word in "stateCount".
        std::size_t length = 1;
        while (
            length < prose.size() && isInWord(prose[length])
            && (prose[length] == toLower(prose[length]) || prose[length - 1] != toLower(prose[length - 1])))
            ++length;
        const Span word = prose.substr(0, length);
        prose.remove_prefix(length);
        for (const KeyWords &row : keyWords) {
            const bool isCommon = isAmong(word, U"shape tiles taps size rows height columns cols width");
            if (isAmong(word, row.hints) || (isAmong(word, row.names) && !isCommon))
                board.doubts.emplace(row.key, word);
        }
    }
}

bool Notes::isSettled(Key key, const PuzzleSettings &by) const
{
    return (key == Key::Rule && (by.rule || by.shape))
           || (key == Key::Shape && (by.shape || m_options->chosen.rule)) || (key == Key::Goal && by.goal)
           || (key == Key::States && by.states) || (key == Key::Wrap && by.wrap)
           || (key == Key::Size && m_options->size) || (key == Key::Tiles && by.tiles)
           || (key == Key::Symbols && (symbols() || m_options->lit));
}

void Notes::checkTitles() const
{
    for (const auto &[key, word] : board.doubts) {
        if (!isSettled(key, settings()) && !m_isUnderOwnHeader && !m_options->ignoresUnknown)
            refuseWord(Cause::MayBeSetting, word, key);
    }
}

void Notes::checkTitleSizes(Size size) const
{
    const std::vector<Span> &named = board.titleSizes;
    const auto fits = [size](Span text) { return sizeIn(text) == size || sizeIn(text) == size.transposed(); };
    if (!named.empty() && std::ranges::none_of(named, fits) && !m_options->ignoresUnknown)
        refuse(named.front(),
               {.cause = Cause::SizeMismatch, .statedSize = *sizeIn(named.front()), .actualSize = size});
}

std::optional<std::u32string> Notes::symbols() const
{
    const std::optional<std::u32string> &listed = m_options->symbols ? m_options->symbols : m_symbols;
    return listed ? std::optional(Line(plainText(*listed)).cells) : std::nullopt;
}

PuzzleSettings Notes::settings() const
{
    PuzzleSettings settings = m_options->chosen.over(m_stated);
    // The user's symbols win over the text's states.
    if (const auto listed = symbols();
        listed && (!settings.states || (m_options->symbols && !m_options->chosen.states)))
        settings.states = static_cast<int>(listed->size());
    return settings;
}

} // namespace flipwise::text
