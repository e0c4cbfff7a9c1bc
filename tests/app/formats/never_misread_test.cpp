#include "app/formats/board_file.h"
#include "app/formats/puzzle_json.h"
#include "tests/support/family.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int formCount = 6;

/// Writes puzzles as people and programs might.
class Scribe
{
public:
    explicit Scribe(Random &random) : m_random(random) {}

    QString write(const Puzzle &puzzle)
    {
        const int form = m_random.below(formCount + 2);
        if (form == formCount)
            return json(puzzle);
        return title()
               + (form > formCount ? QString::fromStdString(shareCode(puzzle))
                                   : settings(puzzle) + rows(puzzle, form));
    }

private:
    QString anyOf(const QString &choices)
    {
        const QStringList all = choices.split(u'|');
        return all.at(m_random.below(static_cast<int>(all.size())));
    }

    /// Words that are much like settings or rows, and mean neither.
    QString title()
    {
        QStringList words;
        for (int count = m_random.below(4); count > 0; --count)
            words << anyOf(u"Level|Level "
                           u"12:|The|cellar|Heart|Not|no|a|Torus|Wrap|(easy)|Trio|Lines|Colors|Mod|dark|"
                           u"Lights Out|Goal|on|"
                           "Same|Circular|Rule|#7|Größe|by Ann,|Hex|Moon|Part II|off|v2"_s);
        return words.isEmpty() ? QString() : words.join(u' ') + anyOf(u"\n|\n\n"_s);
    }

    QString settings(const Puzzle &puzzle)
    {
        const QString sign = anyOf(u"=| = |: "_s);
        QStringList all;
        if (puzzle.rule() != Rule::Plus)
            all << anyOf(u"rule|Variant"_s) + sign + QString::fromUtf8(keyword(puzzle.rule()));
        if (puzzle.goal != usualGoal(puzzle.rule()))
            all << anyOf(u"goal|Target"_s) + sign + anyOf(u"|all "_s)
                       + QString::fromUtf8(keyword(puzzle.goal));
        if (puzzle.states() > 2)
            all << anyOf(u"states|Colours|mod"_s) + sign + QString::number(puzzle.states());
        if (puzzle.rules.wrap)
            all << anyOf(u"wrap|Torus"_s) + sign + anyOf(u"true|yes"_s);
        return all.isEmpty() ? QString() : all.join(anyOf(u"\n|, |. "_s)) + u'\n';
    }

    QString rows(const Puzzle &puzzle, int form)
    {
        const bool isPacked = form < 2;
        const QString spelling =
            isPacked ? anyOf(u"0 1|. #|- x"_s) : anyOf(u"0 1|0.0 1.0|False True|FALSCH WAHR|. *"_s);
        const QString comma = form == 2 ? anyOf(u" |,|;|\t"_s) : u","_s;
        QStringList lines;
        for (const std::string &digits : puzzle.board.toRows()) {
            QStringList cells;
            for (const char digit : digits)
                cells << (puzzle.states() == 2 ? spelling.section(u' ', digit - '0', digit - '0')
                                               : QString(QLatin1Char(digit)));
            lines << (form == 5 ? QString::number(lines.size()) + u',' : QString())
                         + cells.join(isPacked ? QString() : comma);
        }
        QString head;
        for (int column = 0; column < puzzle.size().columns; ++column)
            head += u',' + QString::number(column);
        const QString size = u"%1 %2\n"_s.arg(puzzle.size().rows).arg(puzzle.size().columns);
        const std::array<QString, formCount> forms{
            anyOf(u'|' + size) + lines.join(u'\n'), lines.join(u'/'),
            lines.join(anyOf(u"\n|\r\n|\n\n"_s)),   u"board = [[%1]]"_s.arg(lines.join(u"],\n  ["_s)),
            u"size="_s + size + lines.join(u','),   head + u'\n' + lines.join(u'\n')};
        return forms.at(form);
    }

    QString json(const Puzzle &puzzle)
    {
        QJsonObject object = puzzleToJson(puzzle);
        object[anyOf(u"title|comment"_s)] = title();
        return QString::fromUtf8(QJsonDocument(object).toJson());
    }

    Random &m_random;
};

/// Its first switch, if it has any, gets a name that may be hard to write.
Puzzle oddlyNamedPuzzle(Random &random)
{
    Puzzle puzzle =
        randomWiredPuzzle({2 + random.below(3), 2 + random.below(3)}, 2 + random.below(8), random);
    const std::array<std::string, 6> names{"A", "Left lever", "Goal", "a: 1", "门", "x\n<b>"};
    if (std::vector<Switch> switches = *puzzle.rules.switches; !switches.empty()) {
        switches.front().name = names.at(random.below(6));
        puzzle.rules.switches = switches;
    }
    return puzzle;
}

} // namespace

class NeverMisreadTest : public QObject
{
    Q_OBJECT

private slots:
    void aPuzzleIsReadAsMeantOrRefused()
    {
        constexpr int rounds = 1500;
        Random random(17);
        Scribe scribe(random);
        int read = 0;
        for (int round = 0; round < rounds; ++round) {
            const Rules rules{allRules.at(random.below(3)), std::max(2, random.below(6)),
                              random.below(3) == 0};
            const Puzzle puzzle{rules, namedGoals.at(random.below(3)),
                                drawBoard({3 + random.below(4), 3 + random.below(4)},
                                          [&](Cell) { return random.below(rules.states); })};
            const QString text = scribe.write(puzzle);
            // Ignoring a title must not change the puzzle either.
            const Boards boards = BoardFile::boards(text, {.ignoresUnknown = round % 2 == 0});
            QVERIFY2(!boards || (boards->size() == 1 && boards->front().puzzle == puzzle), qPrintable(text));
            read += boards ? 1 : 0;
        }
        QVERIFY2(read > rounds * 3 / 4, qPrintable(QString::number(read)));
    }

    void switchesStepsAndHexagonsReadBack()
    {
        Random random(18);
        for (int round = 0; round < 200; ++round) {
            const Puzzle puzzle = oddlyNamedPuzzle(random);
            const QString code = QString::fromStdString(shareCode(puzzle));
            QVERIFY(puzzle.rule() != Rule::Switches || code.startsWith(u"FW3-"));
            for (const QString &text : {code, BoardFile::write(puzzle)}) {
                const Boards boards = BoardFile::boards(text);
                QVERIFY2(boards && boards->front().puzzle == puzzle, qPrintable(text));
            }
            QCOMPARE(puzzleFromJson(puzzleToJson(puzzle)).value(), puzzle);
            QVERIFY(movesFromJson(puzzle, movesToJson(puzzle, puzzle.moves())) == puzzle.moves());
        }
    }
};

FLIPWISE_TEST(NeverMisreadTest)
#include "never_misread_test.moc"
