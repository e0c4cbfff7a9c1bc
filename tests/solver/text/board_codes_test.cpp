#include "tests/solver/text/reading.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

class BoardCodesTest : public QObject
{
    Q_OBJECT

    const Puzzle m_puzzle{{Rule::Trio}, Goal::On, Board::fromRows({"1101", "0010", "0111"})};
    const QString m_rows = u"1101/0010/0111"_s;
    /// Three wide and two high: the taps flip 110100, 111010, 011001, 100110, 010111 and 001011.
    const std::string m_flipId = "3x2:d3a6665cb,c4";

private slots:
    void codesThatWereSharedKeepTheirMeaning() { QCOMPARE(shareCode(m_puzzle), "FW1-G0G0YJEA345HY"); }

    void aCodeOfTheFamilyKeepsItsMeaning()
    {
        const Puzzle puzzle{{.states = 3, .wrap = true, .locked = {{1, 1}}},
                            Goal::Off,
                            Board::fromRows({"11_2", "0210", "2001"})};
        QCOMPARE(shareCode(puzzle), "FW2-20406FA6YEP0G0ENTCER");
    }

    void shareCodesReadBack()
    {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            const Size size =
                round == 0 ? Size{maxSide, 3} : Size{2 + random.below(11), 2 + random.below(11)};
            const Puzzle plain{
                {mainRules.at(random.below(2))}, plainGoals.at(random.below(2)), randomBoard(size, random)};
            QVERIFY(shareCode(plain).starts_with("FW1-"));
            QCOMPARE(puzzleIn(shareCode(plain)), plain);
            const Puzzle member =
                randomFamilyPuzzle({2 + random.below(5), 2 + random.below(5)}, 2 + round % 8, random);
            QCOMPARE(puzzleIn(shareCode(member)), member);
        }
    }

    void shareCodesSurviveAChat()
    {
        const std::string code = shareCode(m_puzzle);
        QCOMPARE(reading("\n \u00A0" + code + "\u200B\r\n"), m_rows);
        QCOMPARE(reading("Can you beat `" + code + "`? I took 4 moves."), m_rows);
        QCOMPARE(reading(code.substr(0, 9) + "\n  " + code.substr(9)), m_rows);
        QCOMPARE(reading(QByteArray::fromStdString(code).toLower().replace('0', 'o').toStdString()), m_rows);
    }

    void damagedShareCodesAreRefused()
    {
        const std::string code = shareCode(m_puzzle);
        for (std::size_t at = 0; at < code.size(); ++at) {
            QVERIFY(!boardsIn(code.substr(0, at)));
            QVERIFY(!boardsIn(std::string(code).erase(at, 1)));
            for (const char typed : std::string_view("0123456789ABCDEFGHJKMNPQRSTUVWXYZ")) {
                std::string mistyped = code;
                mistyped[at] = typed;
                QCOMPARE(boardsIn(mistyped).has_value(), mistyped == code);
            }
        }
        QCOMPARE(reading(code + '0'), refusal(Cause::DamagedShareCode, 1, 1));
        QCOMPARE(reading(" FW4" + code.substr(3)), refusal(Cause::NewerShareCode, 1, 2));
        QCOMPARE(reading("FW2" + code.substr(3)), refusal(Cause::DamagedShareCode, 1, 1));
    }

    void eachCodeIsABoardWithinTheLimit()
    {
        const std::string code = shareCode(m_puzzle);
        QCOMPARE(reading(code + '\n' + m_flipId), m_rows + u" 001/110"_s);
        QCOMPARE(reading(code + "\n101\n010"), refusal(Cause::RowOutside, 2, 1));
        QCOMPARE(reading(shareCode({{}, Goal::On, Board({101, 2})}), {.isForPlay = true}),
                 refusal(Cause::TooLarge, 1, 1));
    }

    void flipIdsReadAsFlipShowsThem()
    {
        const Puzzle puzzle{{Rule::Plus}, Goal::On, Board::fromRows({"001", "110"})};
        QCOMPARE(puzzleIn(m_flipId), puzzle);
        QCOMPARE(puzzleIn("Game ID: " + m_flipId + '\n'), puzzle);
        QCOMPARE(puzzleIn("puzzles/js/flip.html#" + m_flipId), puzzle);
        QCOMPARE(puzzleIn("flip.html#3x2%3Ad3a6665cb%2cc4"), puzzle);
    }

    void flipsOtherShapesBecomeLinks()
    {
        const Puzzle puzzle = puzzleIn("3x2:d3a6665cf,c4");
        QCOMPARE(puzzle.rule(), Rule::Custom);
        QCOMPARE(puzzle.changedBy(puzzle.layout().moveAt({{1, 2}})),
                 (std::vector<Cell>{{0, 2}, {1, 0}, {1, 1}, {1, 2}}));
        QCOMPARE(puzzle.changedBy(puzzle.layout().moveAt({{1, 0}})),
                 (std::vector<Cell>{{0, 0}, {1, 0}, {1, 1}}));
    }

    void aSaveOfFlipReadsAsFarAsItWasPlayed()
    {
        const auto save = [](int position, const std::string &last = "M0,1") {
            return "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\r\nGAME    :4:Flip\r\nCPARAMS "
                   ":4:3x2c\r\n"
                   "DESC    :12:d3a6665cb,c4\r\nSTATEPOS:1:"
                   + std::to_string(position)
                   + "\r\nMOVE    :4:M2,0\r\nSOLVE   :7:S100000\r\nRESTART :12:d3a6665cb,c4\r\nMOVE    :4:"
                   + last;
        };
        QCOMPARE(reading(save(1)), u"001/110"_s);
        QCOMPARE(reading(save(3)), u"010/111"_s);
        QCOMPARE(reading(save(5)), u"101/000"_s);
        for (const std::string &damaged : {save(6), save(0), save(5, "M0,2"), save(5, "M0")})
            QCOMPARE(reading(damaged), refusal(Cause::DamagedFlipGame, 1, 1));
    }

    void otherFlipGamesAreRefused()
    {
        QCOMPARE(reading("flip.html#5x5r%2342"), refusal(Cause::FlipSeed, 1, 11));
        QCOMPARE(reading("3x2:d3a6665cb,c"), refusal(Cause::DamagedFlipGame, 1, 1));
        QCOMPARE(reading("3x2:d3a6665c"), refusal(Cause::DamagedFlipGame, 1, 1));
        QCOMPARE(reading("1000x1000:f,f"), refusal(Cause::DamagedFlipGame, 1, 1));
        QCOMPARE(reading("5x5c#123456789012345"), refusal(Cause::FlipSeed, 1, 1));
    }
};

FLIPWISE_TEST(BoardCodesTest)
#include "board_codes_test.moc"
