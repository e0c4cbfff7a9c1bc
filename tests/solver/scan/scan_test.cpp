#include "tests/support/suite.h"

#include "solver/scan/pyramid.h"
#include "solver/search/random.h"
#include "tests/support/drawn_game.h"

namespace flipwise::test {

class ScanTest : public QObject
{
    Q_OBJECT

    /// As a camera sees it whose picture has the board's corners at these points.
    static DrawnGame photoOf(const DrawnGame &game, const scan::Corners &corners)
    {
        DrawnGame photo{std::vector<std::uint32_t>(std::size_t{300} * 300), 300, 300, corners};
        const scan::Point from = game.corners[0];
        const scan::Point to = game.corners[2];
        constexpr int steps = 400;
        for (int step = 0; step < steps * steps; ++step) {
            const auto [row, column] = Size{steps, steps}.cellAt(step);
            const scan::Point unit{(column + 0.5) / steps, (row + 0.5) / steps};
            const scan::Point point = scan::project(corners, unit);
            photo.values[static_cast<int>(point.y) * 300 + static_cast<int>(point.x)] =
                game.values[static_cast<int>(from.y + unit.y * (to.y - from.y)) * game.width
                            + static_cast<int>(from.x + unit.x * (to.x - from.x))];
        }
        return photo;
    }

private slots:
    void readsRandomStylesAndIsNeverSureOfAWrongReading()
    {
        constexpr int count = 60;
        int right = 0;
        int sure = 0;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const Size size{3 + random.below(6), 3 + random.below(6)};
            const int states = seed % 3 == 0 ? 2 + random.below(std::min(8, size.cellCount() / 3)) : 2;
            const Board board = boardOfLooks(size, states, seed);
            const DrawnGame game = drawGame(board, seed);
            const std::optional<scan::Reading> reading = scan::readBoard(game.pixels());
            const bool isRight = reading && isRenamed(reading->board, board);
            right += isRight;
            if (!reading || !reading->isSure)
                continue;
            ++sure;
            QVERIFY2(isRight, qPrintable(QString::number(seed)));
            const double pitch = (game.corners[2].x - game.corners[0].x) / size.columns;
            QVERIFY(std::abs(reading->corners[2].x - game.corners[2].x) < pitch / 4);
            QVERIFY(std::abs(reading->corners[0].y - game.corners[0].y) < pitch / 4);
        }
        QVERIFY2(right >= count * 9 / 10, qPrintable(QString::number(right)));
        QVERIFY2(sure >= count * 2 / 3, qPrintable(QString::number(sure)));
    }

    void readsTheLargestBoardWithNineLooks()
    {
        const Board board = boardOfLooks({20, 20}, 9, 1);
        const auto reading = scan::readBoard(drawGame(board, 1).pixels());
        QVERIFY(reading && isRenamed(reading->board, board));
        QCOMPARE(reading->looks, 9);
    }

    void takesBarePlacesForHolesWithoutBeingSure()
    {
        const Board board = Board::fromRows({"_101_", "10011", "01_10", "11001", "_010_"});
        const auto reading = scan::readBoard(drawGame(board, 2).pixels());
        QVERIFY(reading && isRenamed(reading->board, board));
        QVERIFY(!reading->isSure);
    }

    void isNotSureOfABoardThatThePictureCutsOff()
    {
        for (int seed = 0; seed < 10; ++seed) {
            DrawnGame game = drawGame(boardOfLooks({6, 6}, 2, seed), seed);
            game.height = static_cast<int>(game.corners[2].y - (game.corners[2].y - game.corners[0].y) / 12);
            game.values.resize(game.width * game.height);
            const auto reading = scan::readBoard(game.pixels());
            QVERIFY2(!reading || !reading->isSure, qPrintable(QString::number(seed)));
        }
    }

    void isNotSureOfWhatLiesUnderABanner()
    {
        for (const int seed : {0, 1, 2, 3, 4, 8, 9, 10, 12, 15, 96, 121, 167}) {
            const Board board = boardOfLooks({5, 5}, 2, seed);
            DrawnGame game = drawGame(board, seed);
            const double pitch = (game.corners[2].y - game.corners[0].y) / 5;
            const auto covered = static_cast<int>(game.corners[0].y + 0.6 * pitch);
            std::ranges::fill_n(game.values.begin(), covered * game.width, game.values.back());
            for (const scan::Given &given : {scan::Given(), scan::Given{game.corners, board.size()}}) {
                const auto reading = scan::readBoard(game.pixels(), given);
                QVERIFY2(!reading || !reading->isSure || isRenamed(reading->board, board),
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void isNotSureWhichOfTwoBoardsIsMeant()
    {
        DrawnGame game = drawGame(boardOfLooks({5, 5}, 2, 1), 4);
        QVERIFY(scan::readBoard(game.pixels())->isSure);
        std::ranges::copy(drawGame(boardOfLooks({5, 5}, 2, 2), 4).values, std::back_inserter(game.values));
        game.height *= 2;
        QVERIFY(!scan::readBoard(game.pixels())->isSure);
    }

    void findsNoBoardInClutterOrInAPixel()
    {
        for (int seed = 0; seed < 10; ++seed)
            QVERIFY(!scan::readBoard(drawGame({}, seed).pixels()));
        const std::array<std::uint32_t, 1> pixel{};
        QVERIFY(!scan::readBoard({pixel, 1, 1}));
    }

    void readsATiltedPhotoBetweenItsCorners()
    {
        const scan::Corners corners{{{80, 30}, {240, 50}, {285, 270}, {15, 240}}};
        for (int seed = 0; seed < 4; ++seed) {
            const Board board = boardOfLooks({5, 6}, 2, seed);
            const DrawnGame photo = photoOf(drawGame(board, seed), corners);
            QVERIFY(isRenamed(scan::readBoard(photo.pixels(), {corners, board.size(), 2})->board, board));
            const auto unsized = scan::readBoard(photo.pixels(), {.corners = corners, .mostLooks = 2});
            QVERIFY(unsized && isRenamed(unsized->board, board));
        }
    }

    void projectsTheMiddleOntoTheCrossingOfTheDiagonals()
    {
        const scan::Point middle = scan::project({{{2, 0}, {4, 0}, {6, 8}, {0, 8}}}, {0.5, 0.5});
        QCOMPARE(middle.x, 3.0);
        QCOMPARE(middle.y, 2.0);
    }

    void keepsToTheSizeAndTheLooksThatAreGiven()
    {
        const DrawnGame game = drawGame(boardOfLooks({6, 6}, 4, 3), 3);
        const auto fewer = scan::readBoard(game.pixels(), {.mostLooks = 2});
        QCOMPARE(fewer->looks, 2);
        QVERIFY(!fewer->isSure);
        const auto smaller = scan::readBoard(game.pixels(), {.size = Size{4, 5}});
        QVERIFY(smaller->board.size() == (Size{4, 5}));
        QVERIFY(!smaller->isSure);
    }
};

FLIPWISE_TEST(ScanTest)

} // namespace flipwise::test

#include "scan_test.moc"
