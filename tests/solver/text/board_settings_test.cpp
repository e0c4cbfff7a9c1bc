#include "tests/solver/text/reading.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::test;

class BoardSettingsTest : public QObject
{
    Q_OBJECT

    const Board m_board = Board::fromRows({"110", "010", "001"});

private slots:
    void readsSettingsAsPeopleWriteThem_data()
    {
        QTest::addColumn<QByteArray>("heading");
        QTest::addColumn<QByteArray>("header");
        const auto words = [](const char *heading, const char *header) {
            QTest::newRow(QByteArray(heading).simplified()) << QByteArray(heading) << QByteArray(header);
        };
        words("Rule: Trio", "rule=trio goal=off");
        words("Rule: Trio. Goal: on.", "rule=trio goal=on");
        words("**Rule:** lines, **Goal:** all alike", "rule=lines goal=same");
        words("rule,trio,\ngoal,on,", "rule=trio goal=on");
        words("Goal: turn every light off", "rule=plus goal=off");
        words("Goal: light them all", "rule=plus goal=on");
        words("goal=on seed=0", "rule=plus goal=on");
        words("Flipwise rule=trio goal=on best-found=9 at-least=3 seed=7", "rule=trio goal=on");
        words("n = 3, author = Bo", "rule=plus goal=on");
        words("1 = on, 0 = off", "rule=plus goal=on");
        words("=== Mood: calm ===", "rule=plus goal=on");
        words("https://example.org/?q=3", "rule=plus goal=on");
        words("\x1b[1mGoal\x1b[0m: off", "rule=plus goal=off");
        words("Not a torus\nwrap=false", "rule=plus goal=on");
        words("tiles=hex", "rule=plus goal=on tiles=hex");
        words("colors=3", "rule=plus goal=on states=3");
        words("Colours: 4", "rule=plus goal=on states=4");
        words("wrap-around: yes", "rule=plus goal=on wrap=true");
        words("Wrap;TRUE;", "rule=plus goal=on wrap=true");
        words("torus: no", "rule=plus goal=on");
        words("title: A wrap party", "rule=plus goal=on");
        words("shape: 101/010/101", "rule=custom goal=on shape=101/010/101");
    }

    void readsSettingsAsPeopleWriteThem()
    {
        QFETCH(QByteArray, heading);
        QFETCH(QByteArray, header);
        const Puzzle puzzle = puzzleIn(heading.toStdString() + "\n110\n010\n001");
        QCOMPARE(puzzle.board, m_board);
        QCOMPARE(QByteArray::fromStdString(writeRows(puzzle)), "Flipwise " + header + "\n110\n010\n001\n");
    }

    void settingsMayStandInCodeOrBelow()
    {
        const Puzzle expected{{.rule = Rule::Trio, .wrap = true}, Goal::On, m_board};
        QCOMPARE(puzzleIn("{'rule': 'trio', 'rows': ['110', '010', '001'], 'goal': 'on', 'wrap': True}"),
                 expected);
        QCOMPARE(puzzleIn("rule=trio\n110\n010\n001\ngoal=on wrap=1"), expected);
    }

    void choicesWinOverTheText()
    {
        const ReadOptions options{.chosen = {Rule::Plus, Goal::Off}};
        for (const char *heading : {"rule=trio goal=on\n", "shape=111\n", "rule=odd goal=odder\n"})
            QCOMPARE(puzzleIn(heading + std::string("110\n010\n001"), options),
                     (Puzzle{{Rule::Plus}, Goal::Off, m_board}));
        QVERIFY(!boardsIn("10\n01")->front().hasRule);
        QVERIFY(boardsIn("10\n01", options)->front().hasGoal);
    }

    void rowsUnderTheWordGoalAreAPicture()
    {
        const Puzzle expected{{}, Goal::Picture, m_board, m_board.mirrored()};
        for (const char *text : {"Start:\n110\n010\n001\nGoal:\n011\n010\n100",
                                 "target = ['011', '010', '100']\nboard = ['110', '010', '001']"}) {
            QCOMPARE(boardsIn(text).value().size(), 1U);
            QCOMPARE(puzzleIn(text), expected);
        }
    }

    void aSettingHoldsUntilItIsStatedAnew()
    {
        const auto boards = boardsIn("wrap=true\n10\n01\n\n11\n01\nwrap=false\n11\n00").value();
        QVERIFY(boards.at(0).puzzle.rules.wrap && boards.at(1).puzzle.rules.wrap
                && !boards.at(2).puzzle.rules.wrap);
    }

    void switchesStandBelowTheRows()
    {
        const Puzzle puzzle = puzzleIn("rule=switches states=6\n2_\n04\nÄußerer Ring: 3, 1(2)\nN: 2(-1)\n");
        const std::vector<Switch> expected{{"Äußerer Ring", {{{0, 0}, 2}, {{1, 1}}}}, {"N", {{{1, 0}, -1}}}};
        QVERIFY(*puzzle.rules.switches == expected);
    }

    void settingsBesideACodeAreObeyed()
    {
        const std::string code = shareCode({{Rule::Plus}, Goal::On, m_board});
        QCOMPARE(puzzleIn("Goal: off\n" + code).goal, Goal::Off);
        QVERIFY(puzzleIn(code + "\nwrap=true").rules.wrap);
        QCOMPARE(reading("warp=true\n" + code), refusal(Cause::UnknownName, 1, 1));
    }

    void readsBackWhatItWrites()
    {
        Random random(5);
        std::vector<Puzzle> puzzles;
        for (const Size size :
             {Size{1, 1}, {1, 2}, {2, 1}, {1, 4}, {4, 1}, {2, 2}, {3, 2}, {1, 9}, {10, 1}}) {
            for (int round = 0; round < 60; ++round) {
                const int states = 2 + round % 8;
                puzzles.push_back({{.states = states}, Goal::On, drawBoard(size, [&](Cell cell) {
                                       return cell == Cell{} ? random.below(states)
                                                             : random.below(states + 1) - 1;
                                   })});
                puzzles.push_back({{}, Goal::Off, randomBoard(size, random)});
                if (const Puzzle member = randomFamilyPuzzle({3, 4}, states, random); fitsInRows(member))
                    puzzles.push_back(member);
            }
        }
        std::string all;
        for (const Puzzle &puzzle : puzzles) {
            const std::string text = writeRows(puzzle, "par=1 seed=101");
            QVERIFY2(puzzleIn(text) == puzzle, text.c_str());
            all += text;
        }
        const Boards boards = boardsIn(all);
        QVERIFY2(boards, qPrintable(refusal(boards.error())));
        QVERIFY(std::ranges::equal(*boards, puzzles, {}, &BoardText::puzzle));
    }
};

FLIPWISE_TEST(BoardSettingsTest)
#include "board_settings_test.moc"
