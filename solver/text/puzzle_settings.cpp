#include "solver/text/puzzle_settings.h"

#include "solver/text/steps.h"

#include <algorithm>

namespace flipwise {

namespace text {
namespace {

/// The last kind changes the puzzle in ways that only JSON can state.
enum class Key { Rule, Goal, States, Wrap, Shape, Other };

/// Words with a space between them, and what each of them means.
template <typename Value, std::size_t Count>
using Vocabulary = std::array<std::pair<std::string_view, Value>, Count>;

constexpr Vocabulary<Key, 6> keyWords{{
    {"rule variant neighborhood neighbourhood neighbors neighbours", Key::Rule},
    {"goal target objective aim", Key::Goal},
    {"states colors colours modulus modulo mod numstates numcolors nstates ncolors", Key::States},
    {"wrap wraps wrapping wraparound torus toroidal cyclic circular periodic", Key::Wrap},
    {"shape kernel stencil", Key::Shape},
    {"locked locks holes diagonal diagonals", Key::Other},
}};
constexpr Vocabulary<Rule, 4> ruleWords{
    {{"plus", Rule::Plus}, {"trio", Rule::Trio}, {"lines", Rule::Lines}, {"custom", Rule::Custom}}};
/// The first that occurs in a phrase decides: "every light off" is not "light them all".
constexpr Vocabulary<std::optional<Goal>, 4> goalWords{{
    {"no not none but except only 1", std::nullopt},
    {"same alike equal", Goal::Same},
    {"off out dark unlit clear 0 0s zero zeros", Goal::Off},
    {"on lit light", Goal::On},
}};
constexpr Vocabulary<bool, 2> truthWords{
    {{"true yes on 1 both", true}, {"false no not non without off 0 none null", false}}};
/// As in "# = lit".
constexpr Vocabulary<bool, 2> legendWords{
    {{"on lit light 1", true}, {"off out dark unlit empty hole 0", false}}};
/// Names that leave the puzzle as it is. Of a name such as "best-found", the last word counts.
constexpr std::string_view remarkWords =
    "par seed found least best moves solution score time date title name author "
    "source id level puzzle difficulty version comment note sep encoding n m";
constexpr std::string_view sizeWords = "size rows cols columns width height";
/// Starts the line that writeRows() writes.
constexpr Span ownHeader = U"Flipwise rule=";

Span takeWord(Span &text)
{
    takeWhile(text, std::not_fn(isInWord));
    return takeWhile(text, isInWord);
}

/// Whether any word of the phrase is one of these.
bool isAmong(Span phrase, std::string_view words)
{
    while (!phrase.empty()) {
        const Span word = takeWord(phrase);
        for (std::size_t start = 0, end = 0; end < words.size(); start = end + 1) {
            end = std::min(words.find(' ', start), words.size());
            if (isWord(word, words.substr(start, end - start)))
                return true;
        }
    }
    return false;
}

/// The first meaning that any word of the phrase has.
template <typename Value, std::size_t Count>
std::optional<Value> meaningOf(Span phrase, const Vocabulary<Value, Count> &vocabulary)
{
    for (const auto &[words, meaning] : vocabulary) {
        if (isAmong(phrase, words))
            return meaning;
    }
    return std::nullopt;
}

bool isPadding(char32_t c)
{
    return c == ' ' || c == '*' || c == invisible || contains(quotes, c);
}

/// A value runs to the end of its sentence or field, or up to the next name.
Span valueAt(Span text)
{
    takeWhile(text, [](char32_t c) { return isPadding(c) || c == '\t'; });
    const Span value = text.substr(0, text.find_first_of(U".,;\t|()}#=:"));
    const bool endsInName = after(text, value).find_first_of(U"=:") == 0;
    return endsInName ? value.substr(0, value.find_last_of(U' ', value.find_last_not_of(U' ')) + 1) : value;
}

/// What a name in a line of words may say.
struct Statement
{
    Span value;
    /// "=" or ":", or the end of a table's first field. Without one, it may be mere prose.
    bool hasSign = false;
};

/// Removes what follows a name. Prose counts only in forms such as "goal off", "3 colours" and "with wrap".
std::optional<Statement> takeStatement(Span &line, Key key, Span previousWord)
{
    if (Span rest = line; takeOneOf(rest, U" -_") && isWord(takeWhile(rest, isLetter), "around"))
        line = rest;
    takeWhile(line, isPadding);
    const bool isOneWord = line.starts_with('=') && key != Key::Wrap;
    const bool hasSign = takeOneOf(line, U"=:") || (previousWord.empty() && takeOneOf(line, delimiters));
    if (!hasSign && !previousWord.empty() && key != Key::States && key != Key::Wrap)
        return std::nullopt;
    const Span value = valueAt(line);
    // A name may follow the value in "rule=trio wrap", but not in "wrap=no wrap".
    line = after(line, isOneWord ? value.substr(0, value.find(' ')) : value);
    // NumPy's "shape=(5, 5)" is a size.
    if (key == Key::Shape && line.starts_with('('))
        return std::nullopt;
    if (hasSign || !value.empty())
        return Statement{value, hasSign};
    return Statement{key != Key::Wrap || isAmong(previousWord, "no not non without") ? previousWord
                                                                                     : U"true"};
}

/// Whether "name=value" is a setting, or is known to leave the puzzle as it is. Only wrap needs no value.
bool isKnown(Span name, Span value)
{
    // A legend must agree with the usual meaning of its symbol.
    if (const std::optional<bool> isLit = meaningOf(value, legendWords); isLit && name.size() == 1)
        return !containsAny(name, *isLit ? U"0.-" : U"1");
    const Span word = name.substr(name.find_last_of(U"-_.#%") + 1);
    const std::optional<Key> key = meaningOf(isWord(word, "around") ? name : word, keyWords);
    return value.empty() ? key == Key::Wrap : key || isAmong(word, remarkWords) || isAmong(word, sizeWords);
}

} // namespace

void checkNames(Span line)
{
    const auto takeName = [&line] {
        takeWhile(line, isSeparator);
        return takeWhile(line, [](char32_t c) { return c != '=' && !isSeparator(c); });
    };
    const bool hasProse = !line.starts_with(ownHeader);
    // In a link, "=" says nothing about the puzzle.
    line = hasProse ? line.substr(0, line.find(U"://")) : line.substr(line.find(' '));
    while (!line.empty()) {
        const Span name = takeName();
        takeWhile(line, isPadding);
        const Span value = takeOneOf(line, U"=") ? takeName() : Span();
        // Rulers, arrows and MATLAB's "A =" have no value.
        const bool isStatement =
            !consistsOf(value, U">") || (!hasProse && std::ranges::any_of(name, isLetter));
        if (!name.empty() && isStatement && !isKnown(name, value))
            refuse(name, {.cause = Cause::UnknownSetting, .text = excerpt(name)});
    }
}

bool namesSize(Span line)
{
    return isAmong(line, sizeWords);
}

std::optional<Line::Role> scanSettings(Span line, PuzzleSettings &settings, const PuzzleSettings &chosen)
{
    // Flipwise's own header states them all.
    if (line.starts_with(ownHeader))
        settings = {.wrap = false};
    std::optional<Line::Role> role;
    Span previous;
    for (Span name = takeWord(line); !name.empty(); previous = name, name = takeWord(line)) {
        const std::optional<Key> key = name.size() > 2 ? meaningOf(name, keyWords) : std::nullopt;
        const std::optional<Statement> statement = key ? takeStatement(line, *key, previous) : std::nullopt;
        if (!statement)
            continue;
        const auto [value, hasSign] = *statement;
        if (hasSign && key == Key::Goal && value.empty() && isBlank(line))
            return Line::Role::GoalHeading;
        if (settings.set(name, value, hasSign ? chosen : PuzzleSettings()))
            role = Line::Role::Setting;
        else if (hasSign)
            refuse(name, {.cause = Cause::BadSetting, .text = excerpt(name)});
    }
    return role;
}

} // namespace text

PuzzleSettings PuzzleSettings::over(const PuzzleSettings &weaker) const
{
    const auto either = [](const auto &first, const auto &second) { return first ? first : second; };
    const bool replacesRule = shape || (rule && rule != Rule::Custom);
    return {replacesRule ? rule : either(rule, weaker.rule), either(goal, weaker.goal),
            either(states, weaker.states), either(wrap, weaker.wrap), replacesRule ? shape : weaker.shape};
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
    }
    rules.states = states.value_or(rules.states);
    rules.wrap = wrap.value_or(rules.wrap);
    if (goal) {
        puzzle.goal = *goal;
        puzzle.picture = {};
    }
    if (const std::optional<Flaw> flaw = flawOf(puzzle))
        return tl::unexpected(
            ReadError{.cause = ReadError::Cause::Flawed, .flaw = *flaw, .puzzle = std::move(puzzle)});
    return puzzle;
}

bool PuzzleSettings::set(std::u32string_view name, std::u32string_view value, const PuzzleSettings &chosen)
{
    using namespace text;
    const auto store = [](auto &setting, const auto &meaning) {
        if (meaning)
            setting = meaning;
        return meaning.has_value();
    };
    Span rest = value;
    Span word = takeWord(rest);
    const std::optional<Key> key = meaningOf(name, keyWords);
    if (!key)
        return true;
    switch (*key) {
    case Key::Rule:
        return store(rule, meaningOf(word, ruleWords)) || chosen.rule || chosen.shape;
    case Key::Goal:
        return store(goal, meaningOf(value, goalWords).value_or(std::nullopt)) || chosen.goal;
    case Key::States:
        return store(states, takeNumber(word)) || chosen.states;
    case Key::Wrap:
        return store(wrap, meaningOf(word, truthWords)) || chosen.wrap;
    case Key::Shape:
        return store(shape, shapeFromText(takeWhile(value, [](char32_t c) { return !isPadding(c); })))
               || store(rule, meaningOf(word, ruleWords)) || chosen.rule || chosen.shape;
    case Key::Other:
        break;
    }
    return meaningOf(word, truthWords) == false;
}

std::string_view examplesOfSetting(std::u32string_view name)
{
    using namespace text;
    constexpr std::array<std::string_view, 6> byKey{"plus, trio, lines",
                                                    "on, off, same",
                                                    "2 … 9",
                                                    "true, false",
                                                    R"(111/101/111, JSON: ["111","101","111"])",
                                                    R"(false, JSON: {"board":["1_1"],"locked":[[1,1]]})"};
    return byKey.at(static_cast<std::size_t>(meaningOf(name, keyWords).value_or(Key::Other)));
}

std::optional<Board> shapeFromText(std::u32string_view rows)
{
    std::vector<std::string> digits(1);
    for (const char32_t c : rows) {
        if (c == '/')
            digits.emplace_back();
        else if (c == '0' || c == '1')
            digits.back() += static_cast<char>(c);
        else
            return std::nullopt;
    }
    const auto isRow = [&](const std::string &row) {
        return !row.empty() && row.size() == digits.front().size();
    };
    return std::ranges::all_of(digits, isRow) ? std::optional(Board::fromRows(digits)) : std::nullopt;
}

} // namespace flipwise
