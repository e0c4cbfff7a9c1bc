#include "app/game/game_state.h"

namespace flipwise {

void Trail::add(const HistoryEntry &entry)
{
    switch (entry.kind) {
    case HistoryEntry::Kind::Play:
        moves.insert(moves.end(), entry.moves.begin(), entry.moves.end());
        break;
    case HistoryEntry::Kind::Restart:
        *this = {};
        break;
    case HistoryEntry::Kind::Cross:
        for (const Move move : entry.moves) {
            if (crosses.erase(move) == 0)
                crosses.insert(move);
        }
        break;
    }
}

Trail GameState::trail() const
{
    Trail trail;
    for (const HistoryEntry &entry : std::span(history).first(applied))
        trail.add(entry);
    return trail;
}

bool GameState::isFinished() const
{
    return position().isSolved() && (isTouched() || !holdsWork());
}

} // namespace flipwise
