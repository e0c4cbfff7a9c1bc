#include "tests/solver/text/reading.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

void form(const char *name, const std::string &text, const QString &rows = u"1101/0010/0111"_s)
{
    QTest::newRow(name) << QByteArray::fromStdString(text) << rows;
}

void addCellForms()
{
    form("digits", "1101\n0010\n0111\n");
    form("every line end", "\uFEFF1101\r\n0010\r0111\u2028");
    form("spaces of every kind", " 1\u00A01 0\t1\n0\u30000 1 0 \n0\u202F1 \u200B1 1");
    form("quoted fields", "\"1\",\"1\",\"0\",\"1\"\n“0”,“0”,“1”,“0”\n'0','1','1','1'");
    form("offset table", ";;;;;\n;1;1;0;1;\n;0;0;1;0;\n;0;1;1;1;\n;;;;;");
    form("true and false", "true,True,FALSE,TRUE\nfalse,false,true,false\nFalse,true,true,true");
    form("a German spreadsheet", "WAHR;WAHR;FALSCH;WAHR\nFALSCH;FALSCH;WAHR;FALSCH\nFALSCH;WAHR;WAHR;WAHR");
    form("a Spanish spreadsheet", "VERDADERO;FALSO\nFALSO;FALSO", u"10/00"_s);
    form("listed symbols", "symbols=RGB\nRGB\nBRG", u"012/201"_s);
    form("decimal points", "1.0,1.0,0.0,1.0\n0. 0. 1. 0.\n0.000e+00 1.000e+00 1E+00 1");
    form("decimal points that count", "0. 1. 1.\n1. 0. 1.", u"011/101"_s);
    form("decimal commas", "1,0;1,0;0,0;1,0\n0,0;0,0;1,0;0,0\n0,0;1,0;1,0;1,0");
    form("full width", "１，１，０，１\n0,0,1,0\n０，１，１，１");
    form("dots", "@@.@\n..@.\n.@@@");
    form("dashes", "o o - o\n- - o -\n- o o o");
    form("blocks", "██.█\n..█.\n.███");
    form("variation selectors", "⬜\uFE0F⬜.⬜\n..⬜\uFE0E.\n.⬜⬜⬜");
    form("keycaps", "1\uFE0F\u20E3101\n0010\n0111");
    form("terminal colours", "\x1b[1;33m11\x1b[0m01\n0010\n0111");
    form("on and off", "On,on,OFF,on\noff,off,on,off\noff,on,on,on");
    form("yes and no", "yes yes no yes\nno no yes no\nno yes yes yes");
    form("holes", "_10\n1_1", u"_10/1_1"_s);
    form("holes among symbols", "_ # .\n# _ #", u"_10/1_1"_s);
    form("mostly holes", "___1\n0___", u"___1/0___"_s);
    form("all dark", "...\n...", u"000/000"_s);
    form("all lit", "11\n11", u"11/11"_s);
    form("three cells, not a decimal", "1.1\n.1.", u"101/010"_s);
}

void addLayouts()
{
    form("slashes", "1101/0010/0111");
    form("bars", "|xx-x|--x-|-xxx|");
    form("dark bars", "---|---", u"000/000"_s);
    form("semicolons between rows", "1 1 0 1; 0 0 1 0; 0 1 1 1");
    form("semicolons between cells", "1;0;1", u"101"_s);
    form("one cell", "1", u"1"_s);
    form("one column", "1\n0\n0", u"1/0/0"_s);
    form("framed rows", "|xx-x|\n|----|\n|-xxx|", u"1101/0000/0111"_s);
    form("a bracket for each cell", "[1][1][0][1]\n[0][0][1][0]\n[0][1][1][1]");
    form("double spacing", "1101\n\n0010\n \n0111");
    form("unequal blocks", "1101\n0010\n\n0111");
    form("Markdown table", "| a | b | c | d |\n|---|:-:|---|--:|\n| 1 | 1 | 0 | 1 |\n|0|0|1|0|\n|0|1|1|1|");
    form("Markdown table without a head", "| 1 | 0 |\n|---|---|\n| 0 | 0 |", u"10/00"_s);
    form("short table rule", "|a|b|c|\n|-|:-|-|\n|1|1|1|\n|1|1|1|", u"111/111"_s);
    form("a dark row in a table", "|x|x|\n|-|-|\n|x|x|", u"11/00/11"_s);
    form("a box", "+---+---+\n| 1 | 0 |\n+---+---+\n| 0 | 0 |\n+---+---+", u"10/00"_s);
    form("a box of lines", "┌─┬─┐\n│#│.│\n├─┼─┤\n│.│.│\n└─┴─┘", u"10/00"_s);
    form("a margin that the first row lost", "1101\n    0010\n    0111");
    form("tilde fence", "~~~text\n1101\n0010\n0111\n~~~");
    form("tildes as cells", "~~~\n...\n~~~", u"111/000/111"_s);
    form("fence", "Try this one:\n```c\n1101\n0010\n0111\n```\nGood luck!");
    form("a chat's fence", "```xx.x\n..x.\n.xxx```");
}

void addHeadings()
{
    form("title", "Level 1 of 10 (easy :)\n\n1101\n0010\n0111");
    form("title as wide as a row", "Moon\n====\u00A0=\n1101\n0010\n0111");
    form("title over a lone line", "Level [1]\n1101/0010/0111");
    form("title over a tiny table", "Level 1\n1,0\n0,0", u"10/00"_s);
    form("comments over hashes", "# Saved: 2031-01-10\n# By: me\n##.#\n..#.\n.###");
    form("spreadsheet head", "sep=;\nMy board;;;\n;;;\nA;B;C;D\n1;1;0;1\n0;0;1;0\n0;1;1;1");
    form("size", "3 4\n1101\n0010\n0111");
    form("size with a sign", "Cross\n3 × 4\nxx.x\n..x.\n.xxx");
    form("size as wide as a row", "2 2\n* *\n. .", u"11/00"_s);
    form("size with a sign as wide as a row", "2x2\n**\n..", u"11/00"_s);
    form("side", "2\n10\n11", u"10/11"_s);
    form("judge's count", "1\n3 4\n1101\n0010\n0111");
    form("judge's count above a side", "1\n3\n101\n010\n111", u"101/010/111"_s);
    form("size of ones", "1 1\n0", u"0"_s);
    form("size over a literal", "3x4\n[[1,1,0,1],[0,0,1,0],[0,1,1,1]]");
    form("a row that could be a size", "1 1\n0 1", u"11/01"_s);
}

void addLabels()
{
    form("pandas CSV", ",0,1,2,3\n0,1,1,0,1\n1,0,0,1,0\n2,0,1,1,1");
    form("pandas CSV without an index", "states=2\n0,1,2,3\n1,1,0,1\n0,0,1,0\n0,1,1,1");
    form("pandas' print",
         "   0  1  2  3\n0  1  1  0  1\n1  0  0  1  0\n2  0  1  1  1\n\n[3 rows x 4 columns]");
    form("pandas with names", ",left,mid,right\n0,1,1,0\n1,0,0,1\n2,0,1,1", u"110/001/011"_s);
    form("pandas' smallest", ",0,1\n0,True,False\n1,False,False", u"10/00"_s);
    form("R's print", "     [,1] [,2] [,3] [,4]\n[1,]    1    1    0    1\n[2,]    0    0    1    0\n[3,]    "
                      "0    1    1    1");
    form("R's CSV", "\"\",\"V1\",\"V2\"\n\"1\",1,0\n\"2\",0,0", u"10/00"_s);
    form("a spreadsheet's", "\tA\tB\tC\tD\n1\t1\t1\t0\t1\n2\t0\t0\t1\t0\n3\t0\t1\t1\t1");
    form("lettered rows", "  1 2 3 4\nA x x . x\nB . . x .\nC . x x x");
    form("a named corner", "| row | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | 1 | 1 | 0 |\n| 2 | 0 | 0 | 1 |",
         u"110/001"_s);
    form("numbered rows", "Row 1: 1101\nRow 2: 0010\nRow 3: 0111");
    form("labels over three states", "colours: 3\n,0,1,2\n0,2,1,0\n1,0,1,2", u"210/012"_s);
    form("three states that count", "colours: 3\n0,1,2\n1,1,0\n2,1,0", u"012/110/210"_s);
}

void addLists()
{
    const QString two = u"110/001 011/100"_s;
    form("blocks", "110\n001\n\n011\n100", two);
    form("blocks of two widths", "110\n001\n\n\n01\n10\n11", u"110/001 01/10/11"_s);
    form("rulers", "110\n001\n-----\n011\n100", two);
    form("titles", "one\n##.\n..#\ntwo\n.##\n#..\nend", two);
    form("numbered titles", "Level 1\n110\n001\nLevel 2\n011\n100", two);
    form("keys for titles", R"({"a": [[1,1,0],[0,0,1]], "b": [[0,1,1],[1,0,0]]})", two);
    form("a count", "2\n1 1 0\n0 0 1\n0 1 1\n1 0 0", two);
    form("a count and gaps", "2\n\n110\n001\n\n011\n100", two);
    form("a count and sizes", "2\n2 3\n110\n001\n2 2\n01\n10", u"110/001 01/10"_s);
    form("a count and sides", "2\n2\n*.\n..\n3\n***\n...\n*.*", u"10/00 111/000/101"_s);
    form("sizes that seem to count", "colors=3\n2 3\n1 0 0\n2 0 1\n3 2\n0 1\n1 0\n2 2",
         u"100/201 01/10/22"_s);
    form("sizes up to zeros", "2 3\n110\n001\n2 3\n011\n100\n0 0", two);
    form("one in each line", "110/001\n011/100", two);
    form("literals", "a = [[1,1,0],[0,0,1]]\nb = [[0,1,1],[1,0,0]]", two);
    form("a list of literals", "[[[1,1,0],[0,0,1]],[[0,1,1],[1,0,0]]]", two);
    form("a list of lists of strings", "[['110','001'],['011','100']]", two);
    form("fences", "Easy:\n```\n110\n001\n```\nHard:\n```\n011\n100\n```", two);
    form("labelled tables", ",0,1,2\n0,1,1,0\n1,0,0,1\n,0,1,2\n0,0,1,1\n1,1,0,0", two);
    form("two numbered rows each", "Row 1: 110\nRow 2: 001\n\nRow 1: 011\nRow 2: 100", two);
    form("a count over literals", "2\na = ['110', '001']\nb = ['011', '100']", two);
    form("flat under its sides", "rows=2 cols=3\n110001", u"110/001"_s);
    form("flat under its size", "2 3\n110001", u"110/001"_s);
}

void addLiterals()
{
    form("Python", "import numpy as np\nn = 10\nb = np.array([[1, 1, 0, 1],  # top row\n [0, 0, 1, 0],\n"
                   " [0, 1, 1, 1]], dtype=np.uint8)\nprint(b[0][1])\n");
    form("tuples", "((True, True, False, True), (False, False, True, False), (False, True, True, True))");
    form("strings", "rows = ['##.#', '..#.',\n '.###']");
    form("one string", "board = \"1101/0010/0111\";");
    form("triple quotes", "board = \"\"\"\n1101\n0010\n0111\n\"\"\"");
    form("C", "int main() {\n  int b[3][4] = { // it's [1\n {1,1,0,1}, /* 1 */ {0,0,1,0},\n {0,1,1,1}};\n "
              "return 0;\n}");
    form("C++", "std::array<std::array<int, 4>, 3> b{{{1,1,0,1}, {0,0,1,0}, {0,1,1,1}}};");
    form("Java", "char[][] b = new char[][] {{'x','x','.','x'},{'.','.','x','.'},{'.','x','x','x'}};");
    form("MATLAB", "A = logical([1 1 0 1; 0 0 1 0 % more\n 0 1 1 1]);");
    form("MATLAB column", "[1; 0; 0]", u"1/0/0"_s);
    form("NumPy's print", "[[1. 1. 0. 1.]\n [0. 0. 1. 0.]\n [0. 1. 1. 1.]]");
    form("indented JSON", "{\"cells\": [\n [\n  1,\n  0\n ],\n [\n  0,\n  0\n ]\n]}", u"10/00"_s);
    form("rows without the outer brackets", "[1,1,0,1],\n[0,0,1,0],\n[0,1,1,1],");
    form("a flat array", "int b[2][3] = {1, 1, 0, 0, 0, 1};", u"110/001"_s);
    form("an indented flat list", "size = 2\nb = [\n 1,\n 0,\n 0,\n 0\n]", u"10/00"_s);
    form("one row", "row = [1, 0, 1]", u"101"_s);
}

} // namespace

class BoardFormsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryForm_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rows");
        addCellForms();
        addLayouts();
        addHeadings();
        addLabels();
        addLists();
        addLiterals();
    }

    void readsEveryForm()
    {
        QFETCH(QByteArray, text);
        QTEST(reading(text.toStdString()), "rows");
    }

    void asksWhichSymbolIsLit()
    {
        const std::string_view text = "🟨⬛\uFE0F⬛\uFE0F\n⬛\uFE0F🟨⬛\uFE0F";
        const ReadError question = boardsIn(text).error();
        QCOMPARE(question.cause, Cause::WhichIsLit);
        QCOMPARE(reading(text, {.lit = question.symbols.substr(0, 1)}), u"011/101"_s);
        QCOMPARE(reading(text, {.lit = question.symbols.substr(1)}), u"100/010"_s);
        QCOMPARE(reading(text, {.lit = U"⬛\uFE0F"}), u"011/101"_s);
        QCOMPARE(reading(text, {.lit = U"x"}), refusal(Cause::StraySymbol));
    }

    void asksAboutALoneSymbol()
    {
        const ReadError question = boardsIn("##\n##").error();
        QCOMPARE(reading("##\n##", {.lit = question.symbols.substr(0, 1)}), u"11/11"_s);
        QCOMPARE(reading("##\n##", {.lit = question.symbols.substr(1)}), u"00/00"_s);
    }

    void minusOneIsOneCell()
    {
        QCOMPARE(reading("1 -1\n-1 1"), refusal(Cause::WhichIsLit));
        QCOMPARE(reading("1 -1\n-1 1", {.lit = U"1"}), u"10/01"_s);
        QCOMPARE(reading("1 -1\n-1 1", {.lit = U"-1"}), u"01/10"_s);
        QCOMPARE(reading("1 2\n2 1\n1 1", {.lit = U"2"}), u"01/10/00"_s);
    }

    void theLitSymbolOverridesTheUsualOne()
    {
        QCOMPARE(reading("110", {.lit = U"0"}), u"001"_s);
        QCOMPARE(reading("##.", {.lit = U"."}), u"001"_s);
        QCOMPARE(reading("true false", {.lit = U"false"}), u"01"_s);
    }

    void theSizeCutsFlatTextAndRowsThatRunOn()
    {
        const ReadOptions sized{.size = Size{2, 3}};
        for (const char *text :
             {"110001\n011100", "1,1,0,0,0,1\n0,1,1,1,0,0", "110 001\n011 100", "110\n001\n011\n100"})
            QCOMPARE(reading(text, sized), u"110/001 011/100"_s);
        QCOMPARE(reading("int b[2][3] = {1, 1, 0, 0, 0, 1};", sized), u"110/001"_s);
        QCOMPARE(reading("110\n001\n011", sized), refusal(Cause::SizeMismatch, 1, 1));
        QCOMPARE(reading("101010101", {.size = Size{1, 9}}), u"101010101"_s);
        QCOMPARE(reading("((1, 0), (0, 0))", {.size = Size{2, 2}}), u"10/00"_s);
    }

    void keepsACleanTitle()
    {
        const auto titleOf = [](const char *text) {
            return QString::fromStdU32String(boardsIn(text).value().back().title);
        };
        QCOMPARE(titleOf("# Größe\u00A0五\t\x1b[0m\a,,\n101\n010"), u"Größe 五"_s);
        QCOMPARE(titleOf("A \x1b]b\x07 title\n101"), u"A \uFFFD]b\uFFFD title"_s);
        QCOMPARE(titleOf("Heart\n[[1,0],[0,1]]"), u"Heart"_s);
        QCOMPARE(titleOf("Heart (easy)\n[[1,0],[0,1]]"), u"Heart (easy)"_s);
        QCOMPARE(titleOf("Heart\n10\n01\nStar\n11\n01"), u"Star"_s);
        QCOMPARE(titleOf("import numpy\nb = [[1,0],[0,1]]"), QString());
        QCOMPARE(titleOf("Flipwise rule=trio goal=on\n10\n01"), QString());
    }
};

FLIPWISE_TEST(BoardFormsTest)
#include "board_forms_test.moc"
