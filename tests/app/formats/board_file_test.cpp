#include "tests/support/suite.h"

#include "app/formats/board_file.h"
#include "app/formats/puzzle_json.h"
#include "app/wording/read_wording.h"
#include "tests/support/family.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

class BoardFileTest : public QObject
{
    Q_OBJECT

    static QString complaintAbout(const QString &text)
    {
        const Boards boards = BoardFile::boards(text);
        return boards ? QString() : ReadWording::message(boards.error());
    }

private slots:
    void everyPuzzleAndItsMovesReadBack()
    {
        Random random(8);
        for (int round = 0; round < 200; ++round) {
            const Puzzle puzzle =
                randomFamilyPuzzle({2 + random.below(4), 2 + random.below(4)}, 2 + round % 8, random);
            QCOMPARE(puzzleFromJson(puzzleToJson(puzzle)).value(), puzzle);
            QCOMPARE(movesFromJson(puzzle, movesToJson(puzzle, puzzle.moves())), puzzle.moves());
            QCOMPARE(BoardFile::boards(BoardFile::write(puzzle)).value().front().puzzle, puzzle);
            QCOMPARE(BoardFile::write(puzzle).startsWith(u'{'), !fitsInRows(puzzle));
        }
    }

    void theCodecNamesTheKeyAtFault()
    {
        const QJsonObject sound =
            QJsonDocument::fromJson(R"({"rule":"plus","goal":"on","board":["10"]})").object();
        for (const char *json :
             {R"({"rule":1})", R"({"goal":"up"})", R"({"goal":["1"]})", R"({"board":["10","1"]})",
              R"({"board":["12"]})", R"({"states":2.5})", R"({"wrap":1})", R"({"shape":[]})",
              R"({"taps":[{"at":[1,1]}]})", R"({"locked":[[0,1]]})", R"({"locked":[[1,3]]})"}) {
            const QJsonObject change = QJsonDocument::fromJson(json).object();
            QJsonObject object = sound;
            object[change.begin().key()] = change.begin().value();
            QCOMPARE(QString::fromUtf8(puzzleFromJson(object).error().field), change.begin().key());
        }
    }

    void jsonMayUseOtherProgramsWords()
    {
        const Puzzle expected{
            {.states = 3, .wrap = true, .locked = {{0, 1}}}, Goal::Off, Board::fromRows({"12", "00"})};
        const QString object =
            uR"({"name":"Two","grid":[[1,2],[0,0]],"colors":3,"torus":true,"goal":"all off","locked":[[1,2]]})"_s;
        for (const QString &text : {u"[%1,\n%1]"_s.arg(object), u"%1\r\n\r\n%1\r\n"_s.arg(object),
                                    u"Try:\n```json\n{\"levels\":[%1,%1]}\n```"_s.arg(object)}) {
            const std::vector<BoardText> boards = BoardFile::boards(text).value();
            QCOMPARE(boards.size(), 2U);
            QCOMPARE(boards.back().puzzle, expected);
            QVERIFY(boards.back().title == U"Two" && boards.back().hasGoal && !boards.back().hasRule);
        }
    }

    void badJsonIsRefusedWithItsCause()
    {
        QVERIFY(complaintAbout(uR"({"board":["10"],"locked":[[2,2]]})"_s).contains(u"row 2, column 2"));
        QVERIFY(complaintAbout(uR"({"board":["10"],"taps":[1]})"_s).contains(u"“taps”"));
        QVERIFY(complaintAbout(uR"({"board":["10"],"locked":[[1,2]],})"_s).contains(u"line 1, column 34"));
        QVERIFY(
            complaintAbout(u"{\"board\":[\"10\"],\n \"warp\":true}"_s).contains(u"line 2, column 2: “warp”"));
        QVERIFY(complaintAbout(uR"({"board":["10"],"options":{"wrap":true}})"_s).contains(u"“options”"));
        QVERIFY(complaintAbout(uR"({"board":["10"],"states":2.5})"_s).contains(u"“states”"));
        QVERIFY(
            complaintAbout(uR"({"board":["10"],"switches":[{"flips":[],"step":2}]})"_s).contains(u"“step”"));
        QVERIFY(
            complaintAbout(uR"({"board":["10"],"switches":[{"flips":[[1,1],[1,1]]}]})"_s).contains(u"step"));
        QVERIFY(complaintAbout(uR"({"board":["10"]})"
                               "\n"
                               R"({"board":["10"],"rule":"x"})"_s)
                    .startsWith(u"At line 2"));
    }

    void aKeyMayStandTwiceOnlyWithOneValue()
    {
        QVERIFY(complaintAbout(u"{\"board\":[\"10\"],\n \"board\":[\"01\"]}"_s)
                    .contains(u"line 2, column 2: “board” is stated twice"));
        QVERIFY(complaintAbout(u"{\"wrap\":true,\"board\":[\"10\"],\"wr\\u0061p\":false}"_s)
                    .contains(u"“wrap” is stated twice"));
        QVERIFY(complaintAbout(uR"({"board":["10"],"switches":[{"flips":[[1,1]],"flips":[[1,2]]}]})"_s)
                    .contains(u"“flips” is stated twice"));
        for (const QString &text : {uR"({"board":["10"],"states":3,"board": [ "10" ],"states":3.0})"_s,
                                    uR"([{"board":["10"]},{"board":["01"]}])"_s,
                                    u"{\"title\":\"\\\",\\\"board\\\":{[\\\\\",\"board\":[\"10\"]}"_s})
            QCOMPARE(complaintAbout(text), QString());
    }

    void aTitleMayNameTheSizeOfItsOwnBoard()
    {
        for (const QString &text :
             {u"2x3 puzzle\n101\n010"_s, u"My 3 x 2 puzzle\n101\n010"_s, u"title: 5x5 puzzle\n101\n010"_s,
              u"2x3 puzzle\n101\n010\n\n11\n01"_s, u"101\n010\n\nNext comes a 5x5 puzzle"_s})
            QCOMPARE(complaintAbout(text), QString());
    }

    void aStatedSizeCutsAFlatList()
    {
        QCOMPARE(BoardFile::boards(u"{\"size\": [2, 3], \"board\": [\n1,\n1,\n0,\n0,\n0,\n1]}"_s)
                     .value()
                     .front()
                     .puzzle.board,
                 Board::fromRows({"110", "001"}));
    }

    void eachAnswerSettlesItsError()
    {
        for (const QString &text :
             {u"xo\nox"_s, u"##\n##"_s, u"10110010001110100011"_s, u"012\n120"_s, u"((1,0),(0,0))"_s,
              u"412\n123"_s, u"0,1,2\n1,1,0"_s, u"10\n01\n\n11\n00\n01"_s, u"Not a torus\n10\n01"_s,
              uR"({"board":["10"],"warp":[1]})"_s}) {
            const auto answers = ReadWording::answers(BoardFile::boards(text).error(), {});
            QVERIFY2(!answers.empty(), qPrintable(text));
            for (const ReadWording::Answer &answer : answers)
                QVERIFY2(BoardFile::boards(text, answer.options), qPrintable(text + answer.label));
        }
        QVERIFY(ReadWording::answers(BoardFile::boards(u"101\n01"_s).error(), {}).empty());
    }

    void onlyUnicodeTextIsTaken()
    {
        const QString text = u"Größe\n10\n01"_s;
        QCOMPARE(BoardFile::decode(text.toUtf8()).value(), text);
        QCOMPARE(
            BoardFile::decode(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text))
                .value(),
            text);
        QVERIFY(BoardFile::decode(text.toLatin1()).error().contains(u"not Unicode"));
        QVERIFY(BoardFile::decode(QStringEncoder(QStringEncoder::Utf16LE)(u"10\n01"))
                    .error()
                    .contains(u"not Unicode"));
        for (const QByteArray &picture :
             {"\x89PNG\r\n\x1a\n\0\0"_ba, "\xFF\xD8\xFF\xE0\0"_ba, "<svg width='1'/>"_ba})
            QVERIFY(BoardFile::decode(picture).error().contains(u"picture"));
    }
};

FLIPWISE_TEST(BoardFileTest)
#include "board_file_test.moc"
