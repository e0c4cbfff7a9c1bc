#include "app/formats/game_file.h"
#include "app/game/game.h"
#include "app/storage/record_file.h"
#include "tests/fuzz/fuzzing.h"

using namespace flipwise;
using namespace flipwise::fuzz;

/// Whatever opens must load, undo and redo to both ends, and save as itself.
int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes = QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
    if (const auto records = decodeRecords(bytes))
        require(decodeRecords(encodeRecords(*records)).value_or(Records()) == *records, "records read back");

    const auto state = decodeGame(bytes);
    if (!state)
        return 0;
    OwnedGame game;
    game.load(*state);
    require(game.position() == state->position(), "a game is its start and its history");
    require(decodeGame(encodeGame(*state)).value().plan == state->plan, "a plan reads back");
    const auto again = decodeGame(encodeGame(game.state()));
    require(again && again->start == state->start && again->history == state->history
                && again->applied == state->applied && again->hadHelp == game.hadHelp()
                && again->origin == state->origin && again->time == state->time,
            "a game reads back");
    while (game.canRedo())
        game.redo();
    while (game.canUndo())
        game.undo();
    require(game.position() == state->start && game.crosses().empty(), "undo leads to the start");
    return 0;
}
