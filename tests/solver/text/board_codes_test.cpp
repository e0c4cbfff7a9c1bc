#include "tests/solver/text/reading.h"
#include "tests/support/boards.h"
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

    void shareCodesReadBack()
    {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            const Size size =
                round == 0 ? Size{maxSide, 3} : Size{1 + random.below(12), 1 + random.below(12)};
            const Puzzle puzzle{
                {mainRules.at(random.below(2))}, plainGoals.at(random.below(2)), randomBoard(size, random)};
            QCOMPARE(readBoard(shareCode(puzzle))->toPuzzle(), puzzle);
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
            QVERIFY(!readBoard(code.substr(0, at)));
            QVERIFY(!readBoard(std::string(code).erase(at, 1)));
            for (const char typed : std::string_view("0123456789ABCDEFGHJKMNPQRSTUVWXYZ")) {
                std::string mistyped = code;
                mistyped[at] = typed;
                QCOMPARE(readBoard(mistyped).has_value(), mistyped == code);
            }
        }
        QCOMPARE(reading(code + '0'), refusal(Cause::DamagedShareCode, 1, 1));
        QCOMPARE(reading(" FW2" + code.substr(3)), refusal(Cause::NewerShareCode, 1, 2));
    }

    void aCodeIsOneBoardWithinTheLimit()
    {
        const std::string code = shareCode(m_puzzle);
        QCOMPARE(reading(code + '\n' + m_flipId), refusal(Cause::SeveralBoards, 2, 1));
        QCOMPARE(reading(code + "\n101\n010"), refusal(Cause::RowOutside, 2, 1));
        QCOMPARE(reading(code, {.longestSide = 3}), refusal(Cause::TooLarge, 1, 1));
        QCOMPARE(reading(m_flipId, {.longestSide = 2}), refusal(Cause::TooLarge, 1, 1));
    }

    void flipIdsGiveTheWidthFirstAndAreCleared()
    {
        const Puzzle puzzle{{Rule::Plus}, Goal::Off, Board::fromRows({"110", "001"})};
        QCOMPARE(readBoard(m_flipId)->toPuzzle(), puzzle);
        QCOMPARE(readBoard("Game ID: " + m_flipId + '\n')->toPuzzle(), puzzle);
        QCOMPARE(readBoard("puzzles/js/flip.html#" + m_flipId)->toPuzzle(), puzzle);
    }

    void otherFlipGamesAreRefused()
    {
        QCOMPARE(reading("3x2:d3a6665cf,c4"), refusal(Cause::FlipShapes, 1, 1));
        QCOMPARE(reading("3x2:d3a6665cb,c"), refusal(Cause::DamagedFlipId, 1, 1));
        QCOMPARE(reading("3x2:d3a6665c"), refusal(Cause::DamagedFlipId, 1, 1));
        QCOMPARE(reading("1000x1000:f,f"), refusal(Cause::DamagedFlipId, 1, 1));
        QCOMPARE(reading("5x5c#123456789012345"), refusal(Cause::FlipSeed, 1, 1));
    }
};

FLIPWISE_TEST(BoardCodesTest)
#include "board_codes_test.moc"
