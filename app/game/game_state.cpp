#include "app/game/game_state.h"

namespace flipwise {

std::vector<Move> GameState::moves() const
{
    std::vector<Move> moves;
    for (const HistoryEntry &entry : std::span(history).first(applied)) {
        if (entry.isRestart())
            moves.clear();
        moves.insert(moves.end(), entry.moves.begin(), entry.moves.end());
    }
    return moves;
}

} // namespace flipwise
