#include "app/formats/game_state.h"

#include <map>

namespace flipwise {

void Course::add(const HistoryEntry &entry)
{
    switch (entry.kind) {
    case HistoryEntry::Kind::Play:
        played.insert(played.end(), entry.moves.begin(), entry.moves.end());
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

std::vector<Move> Course::standing(int states) const
{
    std::map<Move, int> gone;
    for (const Move move : played)
        ++gone[move];
    for (auto &[move, times] : gone)
        times -= times % states;
    std::vector<Move> moves;
    for (const Move move : played) {
        if (gone[move]-- <= 0)
            moves.push_back(move);
    }
    return moves;
}

Course GameState::course() const
{
    Course course;
    for (const HistoryEntry &entry : std::span(history).first(applied))
        course.add(entry);
    return course;
}

bool GameState::isFinished() const
{
    return position().isSolved() && (isTouched() || !holdsWork());
}

} // namespace flipwise
