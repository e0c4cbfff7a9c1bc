#include "tests/bench/window_inputs.h"

#include "app/storage/game_store.h"
#include "tests/bench/family_boards.h"
#include "tests/bench/measures.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"

#include <QDir>

namespace flipwise::bench {

namespace {

GameState afterRandomMoves(const Puzzle &start, int count)
{
    Random random(2);
    const std::vector<Move> moves = start.moves();
    GameState game{.start = start, .applied = count};
    for (int made = 0; made < count; ++made)
        game.history.push_back({{moves[random.below(static_cast<int>(moves.size()))]}});
    return game;
}

Puzzle drawnPuzzle(Rule rule, int side, bool (*isLit)(Cell, int side))
{
    return {{rule}, Goal::Off, drawBoard({side, side}, [&](Cell cell) { return isLit(cell, side); })};
}

bool isOnFrame(Cell cell, int side)
{
    return cell.row % (side - 1) == 0 || cell.column % (side - 1) == 0;
}

bool isBlackSquare(Cell cell, int /*side*/)
{
    return (cell.row + cell.column) % 2 == 0;
}

Puzzle lockedPicture()
{
    Random random(1);
    const Board picture = drawnPuzzle(Rule::Plus, 100, isBlackSquare).board;
    Puzzle puzzle{{}, Goal::Picture, picture, picture};
    for (const Cell cell : test::randomBoard(puzzle.size(), random, 30).litCells())
        puzzle.rules.locked.insert(cell);
    return test::madeSolvable(puzzle, random, 50);
}

} // namespace

std::vector<NamedGame> gamesToTime()
{
    std::vector<NamedGame> games;
    const auto add = [&](const std::string &name, int side, const auto &makeStart, int moveCount = 0) {
        games.push_back({name + "/" + nameOf({side, side}),
                         [=] { return afterRandomMoves(makeStart(side), moveCount); }});
    };
    const auto family = [](const char *rules) { return [=](int side) { return familyBoard(rules, side); }; };

    for (const int side : {5, 32, 100})
        add("plain", side, family("plain"));
    for (const int side : {10, 100})
        add("trio-frame", side, [](int length) { return drawnPuzzle(Rule::Trio, length, isOnFrame); });
    add("trio-chess", 100, [](int side) { return drawnPuzzle(Rule::Trio, side, isBlackSquare); });
    add("sparse", 100, [](int side) { return familyBoard("plain", side, 1); });
    for (const int moveCount : {1'000, 10'000})
        add("history-" + std::to_string(moveCount), 20, family("plain"), moveCount);
    for (const char *rules : {"holes", "wrap", "5-states", "knight", "lines", "random-shapes", "trio-3"})
        add(rules, 100, family(rules));
    add("locked-picture", 100, [](int /*side*/) { return lockedPicture(); });
    return games;
}

void storeGames(const QString &dataFolder, int count)
{
    const QString folder = dataFolder + QStringLiteral("/games");
    QDir().mkpath(folder);
    const GameStore store(folder);
    const GameState small = afterRandomMoves(familyBoard("plain", 7), 20);
    const GameState large = afterRandomMoves(familyBoard("plain", 100), 500);
    for (int number = 1; number <= count; ++number) {
        GameState game = number % 50 == 0 ? large : small;
        game.playedAt = QDateTime::currentDateTimeUtc().addDays(-number);
        const QUuid id = QUuid::createUuid();
        if (number == 1)
            store.setLastPlayed(id);
        QFile file(store.pathOf(id));
        if (writeGame(file.fileName(), game) || !file.open(QIODevice::Append)
            || !file.setFileTime(game.playedAt, QFile::FileModificationTime))
            qFatal("Cannot store a game");
    }
}

} // namespace flipwise::bench
